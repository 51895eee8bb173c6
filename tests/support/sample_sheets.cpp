#include "support/sample_sheets.h"

#include "base/files.h"
#include "image/png.h"
#include "sheets/generate.h"
#include "sheets/template_sheet.h"
#include "support/folders.h"

#include <fmt/core.h>

#include <random>

namespace ghostline::test {
namespace {

struct Listed {
    const char* file;
    const char* layout;
    int tile = 0;
    bool dual_grid = false;
};

constexpr std::array listed_sheets{
    Listed{"blob47-godot-12x4/pixel_frog_treasure_hunters_corners_and_sides.png",
           "blob47_godot_12x4", 32},
    Listed{"blob47-godot-12x4/template_corners_and_sides.png", "blob47_godot_12x4", 64},
    Listed{"blob47-godot-12x4/miniout.png", "blob47_godot_12x4", 16},
    Listed{"blob47-godot-12x4/grass4x4plusout.png", "blob47_godot_12x4", 16},
    Listed{"blob47-gamemaker/gms.png", "blob47_gamemaker_12x4", 16},
    Listed{"blob47-cr31-7x7/wangblob.png", "blob47_cr31_7x7", 32},
    Listed{"edge16/pixel_frog_treasure_hunters_sides.png", "edge16_4x4", 32},
    Listed{"edge16/template_sides.png", "edge16_4x4", 64},
    Listed{"edge16/4x4.png", "edge16_4x4", 16},
    Listed{"corner16/pixel_frog_treasure_hunters_corners.png", "corner16_4x4", 32},
    Listed{"corner16/template_corners.png", "corner16_4x4", 64},
    Listed{"corner16/DemoGrassTiles.png", "corner16_4x4", 16, true},
    Listed{"corner16/DemoDirtTiles.png", "corner16_4x4", 16, true},
    Listed{"box-3x3/kenney_5x3.png", "corner15_5x3", 18},
    Listed{"box-3x3/template_corners_alt.png", "corner15_5x3", 64},
    Listed{"box-3x3/kenney_3x3.png", "box_3x3", 18},
    Listed{"rpgmaker-a2/grassrpgmaker.png", "rpgmaker_a2_2x3", 16},
    Listed{"rpgmaker-a2/mountainsrpgmaker.png", "rpgmaker_a2_2x3", 16},
    Listed{"rpgmaker-a2/template_rpg_maker.png", "rpgmaker_a2_2x3", 32},
};

std::string name_in_words(const sheets::Format& format) {
    return fmt::format("{} ({})", format.layout->name, name_of(format.kind));
}

} // namespace

sheets::Format format_of(std::string_view layout, int tile, bool dual_grid) {
    const sheets::Layout& named = sheets::layout_named(layout);
    return {&named, dual_grid ? AutotileKind::dual_grid : named.kind, {{tile, tile}}};
}

std::vector<sheets::Format> every_format(int tile) {
    std::vector<sheets::Format> formats;
    for (const sheets::Layout& layout : sheets::layouts()) {
        for (const AutotileKind kind : kinds_of(layout)) {
            formats.push_back({&layout, kind, {{tile, tile}}});
        }
    }
    return formats;
}

SampleSheet template_sheet(const sheets::Format& format) {
    return {fmt::format("template {} at {} px", name_in_words(format), format.geometry.tile.width),
            draw_template(format), format};
}

std::vector<SampleSheet> starter_sheets() {
    const Image art = decode_image(read_file(source_path("resources/starter/art/tiles.png")));
    return {{"starter solid", cropped(art, {0, 0, 192, 64}), {}},
            {"starter wall", cropped(art, {0, 64, 192, 64}), {}}};
}

std::vector<SampleSheet> public_sheets() {
    std::vector<SampleSheet> found;
    if (const auto folder = shared_data("public/sheets")) {
        for (const Listed& each : listed_sheets) {
            found.push_back({each.file, decode_image(read_file(*folder / each.file)),
                             format_of(each.layout, each.tile, each.dual_grid)});
        }
    }
    return found;
}

SampleSheet converted(const SampleSheet& sheet, const sheets::Format& to) {
    sheets::Generated made =
        generate(sheet.image, sheet.format, *to.layout, to.kind == AutotileKind::dual_grid);
    return {sheet.name + " as " + name_in_words(to), std::move(made.image), made.format};
}

SampleSheet rescaled(const SampleSheet& sheet, int tile) {
    sheets::Format format = sheet.format;
    format.geometry = {{tile, tile}};
    Image image(format.sheet_size());
    const int old_tile = sheet.format.geometry.tile.width;
    for_each_point(image.bounds(), [&](Point pixel) {
        image.at(pixel) = sheet.image.at((pixel * 2 + Point{1, 1}) * old_tile / (2 * tile));
    });
    return {fmt::format("{} rescaled to {} px", sheet.name, tile), image, format};
}

SampleSheet recolored(SampleSheet sheet) {
    for_each_point(sheet.image.bounds(), [&](Point pixel) {
        Color& color = sheet.image.at(pixel);
        color = {color.blue, static_cast<std::uint8_t>(255 - color.red), color.green, color.alpha};
    });
    sheet.name += " recoloured";
    return sheet;
}

SampleSheet grainy(SampleSheet sheet, int amount) {
    std::mt19937 random;
    for_each_point(sheet.image.bounds(), [&](Point pixel) {
        const int change = static_cast<int>(random() % (2 * amount + 1)) - amount;
        const auto changed = [&](int channel) {
            return static_cast<std::uint8_t>(std::clamp(channel + change, 0, 255));
        };
        Color& color = sheet.image.at(pixel);
        color = {changed(color.red), changed(color.green), changed(color.blue), color.alpha};
    });
    sheet.name += fmt::format(" with a grain of {}", amount);
    return sheet;
}

SampleSheet on_background(SampleSheet sheet, Color background) {
    for_each_point(sheet.image.bounds(), [&](Point pixel) {
        Color& color = sheet.image.at(pixel);
        color = color.alpha < 128 ? background : Color{color.red, color.green, color.blue, 255};
    });
    sheet.name += " on a background";
    return sheet;
}

SampleSheet with_gutters(const SampleSheet& sheet, int margin, int spacing, Color color) {
    sheets::Format format = sheet.format;
    format.geometry = {format.geometry.tile, margin, spacing};
    Image image(format.sheet_size(), color);
    for_each_point(rect_at({}, format.layout->cells), [&](Point cell) {
        sheets::copy_pixels(sheet.image, sheet.format.geometry.source(cell), image,
                            format.geometry.source(cell).origin());
    });
    return {fmt::format("{} with margin {} and spacing {}", sheet.name, margin, spacing), image,
            format};
}

std::vector<SampleSheet> disguises_of(const SampleSheet& sheet) {
    return {sheet,
            recolored(sheet),
            grainy(sheet, 8),
            on_background(sheet, rgb(0x87ceeb)),
            rescaled(sheet, 2 * sheet.format.geometry.tile.width),
            with_gutters(sheet, 1, 1),
            with_gutters(sheet, 0, 2),
            with_gutters(sheet, 3, 0),
            with_gutters(sheet, 1, 2, rgb(0xff00ff))};
}

Rect tile_for(const SampleSheet& sheet, int mask) {
    const std::vector<AutotileTile> tiles = tiles_of(*sheet.format.layout);
    return sheet.format.geometry.source(std::ranges::find(tiles, mask, &AutotileTile::mask)->tile);
}

Image cropped(const Image& image, Rect part) {
    Image result({part.width, part.height});
    sheets::copy_pixels(image, part, result, {});
    return result;
}

void fill(Image& image, Rect part, Color color) {
    for_each_point(part, [&](Point pixel) { image.at(pixel) = color; });
}

} // namespace ghostline::test
