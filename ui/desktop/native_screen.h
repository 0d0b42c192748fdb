#pragma once

namespace clockslide::ui::native {

// What Qt does not offer. The system's headers stay in here, as their names clash with ours.

/// Whether other programs' windows may be seen. On macOS, the first call also asks the user.
bool askToRecordScreen();

/// Whether Windows or macOS has been told to show less motion. False elsewhere.
bool reducesMotion();

#ifdef _WIN32
/// Copies a rectangle of the desktop, in its own pixels, to rows of 32-bit pixels from the top down. Their alpha is
/// undefined. Qt's own copy uses CAPTUREBLT, which hides the pointer for a moment each time.
bool copyScreen(int x, int y, int width, int height, void *pixels);
#endif

} // namespace clockslide::ui::native
