// Gives an imported area its collision and its entities, as the draft's subjects say.
#pragma once

#include "import/draft.h"

namespace ghostline {

void fill_area(Draft& draft, const DraftArea& source, Area& area);

} // namespace ghostline
