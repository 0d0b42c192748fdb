#pragma once

#include "core/sliding/search/ida/prover.h"
#include "core/sliding/search/pdb/click_database.h"

namespace clockslide::sliding {

using ClickTables = std::map<ClickPattern, std::shared_ptr<const ClickDatabase>>;

/// They serve boards within 5x5. Those of under 15 cells are proved at once without.
bool hasClickTables(Size size);

/// The tables that the problem's target needs, each once. The board must fit within 5x5.
std::vector<ClickPattern> clickPatternsFor(const Problem &problem);

/// Like Prover::ofClicks(), but far stronger. `tables` must hold all of clickPatternsFor() the problem.
std::unique_ptr<Prover> clickProverWith(const Problem &problem, const ClickTables &tables);

} // namespace clockslide::sliding
