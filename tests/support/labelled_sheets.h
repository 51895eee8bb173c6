// Other people's whole sheets, with model-labelled grids and sets, and how well they are read.
#pragma once

#include "whole_sheets/whole_sheet.h"

#include <string>
#include <vector>

namespace ghostline::test {

struct LabelledSet {
    Rect block;
    Rect with_inner_corners;
    /// Otherwise it is arguable: neither missed if absent, nor false if reported.
    bool is_clear = false;

    /// Whether a reported block is this set: they share half of what they cover together.
    bool matches(Rect reported) const;
};

struct LabelledSheet {
    std::string name;
    Image image;
    sheets::Geometry geometry;
    std::vector<LabelledSet> sets;
};

/// Empty when the shared data is not there.
std::vector<LabelledSheet> labelled_sheets();

struct ReadingScore {
    int grids = 0;
    int clear_sets = 0;
    int found = 0;
    int false_sets = 0;
    int confident_and_wrong = 0;

    void add(const LabelledSheet& sheet, const sheets::WholeSheet& reading);
};

} // namespace ghostline::test
