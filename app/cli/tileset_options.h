// The options that the `tileset` commands share, and opening the sheet that they name.
#pragma once

#include "cli/output.h"
#include "cli/parser.h"
#include "sheets/detect.h"

namespace ghostline::cli {

struct GeometryOptions {
    std::optional<std::string> tile;
    std::optional<std::string> margin;
    std::optional<std::string> spacing;

    void describe(Parser& command);
    sheets::KnownGeometry known() const;
};

struct SheetOptions : GeometryOptions {
    std::string sheet;

    void describe(Parser& command);
};

/// A sheet whose layout is given.
struct LaidOutOptions : SheetOptions {
    std::string layout;
    std::optional<std::string> grid;

    void describe(Parser& command, const std::string& layout_flag);
};

/// `what`, followed by the name of every layout.
std::string layout_help(std::string_view what);

const sheets::Layout& parse_layout(const std::string& flag, const std::string& name);

/// The kind of a corner set, from `plain` or `dual`.
std::optional<AutotileKind> parse_grid(const std::string& flag,
                                       const std::optional<std::string>& grid,
                                       const sheets::Layout& layout);

Image read_first_frame(const std::string& path, Output& output);

struct OpenSheet {
    Image image;
    sheets::Format format;
};

/// Detects whatever the options leave unsaid. `flag` is the one that named the layout.
OpenSheet open_sheet(const LaidOutOptions& options, const std::string& flag, Output& output);

} // namespace ghostline::cli
