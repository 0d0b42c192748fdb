#pragma once

namespace clockslide {

/// Call it first in main(). A full disk is then a failed write and not a fatal signal, and a cap on the address space
/// is not used up by threads that have hardly allocated.
void prepareProcess();

/// How many cores this process may use, within its affinity and its container's quota. At least 1.
int usableCores();

} // namespace clockslide
