#include "cli/tileset_options.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "image/sheet_file.h"

#include <fmt/core.h>

namespace ghostline::cli {
namespace {

int parse_pixels(std::string_view text, int least, int most) {
    const std::optional<int> value = parse_number(text, least, most);
    if (!value) {
        throw Error(fmt::format("{} is not a number of pixels from {} to {}", in_quotes(text),
                                least, most));
    }
    return *value;
}

/// "16" or "16x24".
Size parse_tile_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const int width = parse_pixels(text.substr(0, cross), 1, 8192);
    return {width, cross == std::string_view::npos ? width
                                                   : parse_pixels(text.substr(cross + 1), 1, 8192)};
}

std::optional<int> parse_gutter(const std::string& flag, const std::optional<std::string>& text) {
    if (!text) {
        return std::nullopt;
    }
    return within(flag, [&] { return parse_pixels(*text, 0, 1024); });
}

} // namespace

void GeometryOptions::describe(Parser& command) {
    command.optional("--tile", tile, "The size of a tile in px, such as 16 or 16x24");
    command.optional("--margin", margin, "The px before the first column and row");
    command.optional("--spacing", spacing, "The px between tiles");
}

sheets::KnownGeometry GeometryOptions::known() const {
    sheets::KnownGeometry known{.margin = parse_gutter("--margin", margin),
                                .spacing = parse_gutter("--spacing", spacing)};
    if (tile) {
        known.tile = within("--tile", [&] { return parse_tile_size(*tile); });
    }
    return known;
}

void SheetOptions::describe(Parser& command) {
    command.required("SHEET", sheet, "A PNG or Aseprite file");
    GeometryOptions::describe(command);
}

void LaidOutOptions::describe(Parser& command, const std::string& layout_flag) {
    SheetOptions::describe(command);
    command.required(layout_flag, layout, layout_help("The sheet's layout"));
    command.optional("--grid", grid, "What a corner set is drawn for: plain or dual");
}

const sheets::Layout& parse_layout(const std::string& flag, const std::string& name) {
    return *within(flag, [&] { return &sheets::layout_named(name); });
}

std::string layout_help(std::string_view what) {
    std::vector<std::string> choices;
    for (const sheets::Layout& layout : sheets::layouts()) {
        choices.emplace_back(layout.name);
    }
    return fmt::format("{}: {}", what, join(choices, ", "));
}

std::optional<AutotileKind> parse_grid(const std::string& flag,
                                       const std::optional<std::string>& grid,
                                       const sheets::Layout& layout) {
    if (!grid) {
        return std::nullopt;
    }
    if (layout.kind != AutotileKind::corner) {
        throw Error(flag, fmt::format("only corner layouts have a choice, not {}", layout.name));
    }
    return sheets::kinds_of(
        layout)[within(flag, [&] { return index_of_name(names("plain", "dual"), *grid); })];
}

Image read_first_frame(const std::string& path, Output& output) {
    const std::string bytes = read_file(path);
    SheetFile file = within(path, [&] { return decode_sheet(bytes); });
    for (const std::string& warning : file.warnings) {
        output.warn(fmt::format("{}: {}", path, warning));
    }
    if (file.frames.size() > 1) {
        output.warn(
            fmt::format("{}: only the first of its {} frames is used", path, file.frames.size()));
    }
    return std::move(file.frames.front().image);
}

OpenSheet open_sheet(const LaidOutOptions& options, const std::string& flag, Output& output) {
    const sheets::Layout& layout = parse_layout(flag, options.layout);
    const std::optional<AutotileKind> kind = parse_grid("--grid", options.grid, layout);
    const sheets::KnownGeometry known = options.known();
    Image image = read_first_frame(options.sheet, output);
    sheets::Format format =
        within(options.sheet, [&] { return detect_format(image, layout, known); });
    format.kind = kind.value_or(format.kind);
    const Size used = format.sheet_size();
    const int slack = format.geometry.spacing;
    if (used.width + slack < image.size().width || used.height + slack < image.size().height) {
        output.warn(fmt::format("{}: only its top left {} x {} px are used", options.sheet,
                                used.width, used.height));
    }
    return {std::move(image), format};
}

} // namespace ghostline::cli
