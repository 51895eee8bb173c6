// The slips that artists make, planted at random in a clean sheet.
#pragma once

#include "support/sample_sheets.h"

#include <random>

namespace ghostline::test {

enum class Slip { shifted_rim, notch, recolored_band, swapped_tiles, wrong_tile, flipped_tile };

constexpr auto names_of(Slip) {
    return names("shifted rim", "notch", "recoloured band", "swapped tiles", "wrong tile",
                 "flipped tile");
}

struct Tally {
    int planted = 0;
    int found = 0;
    /// Those in which the first finding names a tile that was changed.
    int blamed = 0;
};

/// Plants one slip at a time and checks the sheet. A slip that leaves every shared border as it
/// was makes no seam, and is not counted.
void try_slips(Tally& tally, const SampleSheet& sheet, Slip slip, int tries, std::mt19937& random);

} // namespace ghostline::test
