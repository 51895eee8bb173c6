// Autotile sheets whose formats are known, and ways to disguise them.
#pragma once

#include "sheets/layouts.h"

#include <string>

namespace ghostline::test {

struct SampleSheet {
    std::string name;
    Image image;
    sheets::Format format;
};

sheets::Format format_of(std::string_view layout, int tile, bool dual_grid = false);

/// Every layout, and each corner layout for both grids.
std::vector<sheets::Format> every_format(int tile);

SampleSheet template_sheet(const sheets::Format& format);

/// The solid and wall sets of the built-in art.
std::vector<SampleSheet> starter_sheets();

/// Other people's sheets. Empty when the shared data is not there.
std::vector<SampleSheet> public_sheets();

SampleSheet converted(const SampleSheet& sheet, const sheets::Format& to);

/// With tiles of another size, by the nearest pixel.
SampleSheet rescaled(const SampleSheet& sheet, int tile);

/// With its channels exchanged and inverted.
SampleSheet recolored(SampleSheet sheet);

/// With every pixel made lighter or darker at random, by up to `amount`, so no two tiles agree.
SampleSheet grainy(SampleSheet sheet, int amount);

SampleSheet on_background(SampleSheet sheet, Color background);
SampleSheet with_gutters(const SampleSheet& sheet, int margin, int spacing, Color color = {});

/// The sheet itself, and each of the above done to it.
std::vector<SampleSheet> disguises_of(const SampleSheet& sheet);

/// The pixels of the tile for a mask.
Rect tile_for(const SampleSheet& sheet, int mask);

Image cropped(const Image& image, Rect part);
void fill(Image& image, Rect part, Color color);

} // namespace ghostline::test
