#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/area_options.h"
#include "cli/command_table.h"
#include "cli/tileset_options.h"
#include "formats/value_json.h"
#include "image/png.h"
#include "sheets/generate.h"
#include "sheets/seams.h"
#include "sheets/template_sheet.h"
#include "whole_sheets/whole_sheet.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ghostline::cli {
namespace {

using sheets::Format;
using sheets::Layout;

struct GenerateOptions : LaidOutOptions {
    std::string to;
    std::optional<std::string> to_grid;
    std::string file;

    void describe(Parser& command) {
        LaidOutOptions::describe(command, "--from");
        command.required("--to", to, "The layout to make");
        command.optional("--to-grid", to_grid, "What to make a corner set for: plain or dual");
        command.required("-o,--output", file, "The PNG to write");
    }
};

struct CheckSheetOptions : LaidOutOptions {
    void describe(Parser& command) { LaidOutOptions::describe(command, "--layout"); }
};

struct TemplateOptions : GeometryOptions {
    std::optional<std::string> layout;
    std::optional<std::string> grid;
    std::string file;
    bool force = false;

    void describe(Parser& command) {
        command.optional("--layout", layout, layout_help("The layout, by default the first of"));
        command.optional("--grid", grid, "What to draw a corner set for: plain or dual");
        GeometryOptions::describe(command);
        command.required("-o,--output", file, "The PNG to write");
        command.flag("--force", force, "Replace a file that is not an untouched template");
    }
};

std::string geometry_in_words(const sheets::Geometry& geometry) {
    const auto [tile, margin, spacing] = geometry;
    std::string text = fmt::format("tiles of {} x {} px", tile.width, tile.height);
    if (margin > 0 || spacing > 0) {
        text += fmt::format(", margin {}, spacing {}", margin, spacing);
    }
    return text;
}

std::string format_in_words(const Format& format) {
    std::string text =
        fmt::format("{}, {}", format.layout->name, geometry_in_words(format.geometry));
    if (format.layout->kind == AutotileKind::corner) {
        text += format.kind == AutotileKind::dual_grid ? ", dual grid" : ", plain grid";
    }
    return text;
}

Json geometry_as_json(const sheets::Geometry& geometry) {
    return {{"tile", geometry.tile.width},
            {"tile_height", geometry.tile.height},
            {"margin", geometry.margin},
            {"spacing", geometry.spacing}};
}

Json format_as_json(const Format& format) {
    Json json{{"layout", format.layout->name}, {"kind", name_of(format.kind)}};
    json.update(geometry_as_json(format.geometry));
    return json;
}

Json found_set_as_json(const sheets::FoundSet& set) {
    Json tiles = Json::array();
    for (const AutotileTile& tile : set.tiles) {
        tiles.push_back({{"mask", tile.mask}, {"tile", write_value(tile.tile)}});
    }
    Json slopes = Json::array();
    for (const SlopeTile& slope : set.slopes) {
        slopes.push_back({{"shape", name_of(slope.form)},
                          {"rises_left", slope.flips.has(Flip::x)},
                          {"tile", write_value(slope.tile)}});
    }
    return {{"layout", set.layout},
            {"kind", name_of(set.kind)},
            {"rect", Json::array({set.rect.x, set.rect.y, set.rect.width, set.rect.height})},
            {"confident", set.is_confident},
            {"tiles", tiles},
            {"slopes", slopes}};
}

Json whole_sheet_as_json(const sheets::WholeSheet& sheet) {
    Json json{{"layout", nullptr}, {"kind", nullptr}};
    if (!sheet.sets.empty()) {
        json = {{"layout", sheet.sets.front().layout}, {"kind", name_of(sheet.sets.front().kind)}};
    }
    json.update(geometry_as_json(sheet.geometry));
    json["grid_confident"] = sheet.is_grid_confident;
    json["confident"] = !sheet.sets.empty() && sheet.sets.front().is_confident;
    json["guesses"] = Json::array();
    for (const sheets::Guess& guess : sheet.guesses) {
        json["guesses"].push_back(format_as_json(guess.format));
        json["guesses"].back()["score"] = rounded(100 * guess.score) / 100.0;
    }
    json["sets"] = Json::array();
    for (const sheets::FoundSet& set : sheet.sets) {
        json["sets"].push_back(found_set_as_json(set));
    }
    return json;
}

std::string whole_sheet_in_words(const sheets::WholeSheet& sheet) {
    if (!sheet.guesses.empty()) {
        std::vector<std::string> lines(sheet.guesses.size());
        std::ranges::transform(sheet.guesses, lines.begin(), [](const sheets::Guess& each) {
            return format_in_words(each.format);
        });
        return join(lines, "\n  less likely: ");
    }
    std::string text =
        fmt::format("{}, {}", counted(sheet.sets.size(), "set"), geometry_in_words(sheet.geometry));
    for (const sheets::FoundSet& set : sheet.sets) {
        text += fmt::format("\n  {} at ({}, {}), {} x {}: {}{}", set.layout, set.rect.x, set.rect.y,
                            set.rect.width, set.rect.height, counted(set.tiles.size(), "tile"),
                            set.is_confident ? "" : ", a guess");
    }
    return text;
}

ExitCode run_detect(const SheetOptions& options, Output& output) {
    const sheets::KnownGeometry known = options.known();
    const Image image = read_first_frame(options.sheet, output);
    const auto sheet = within(options.sheet, [&] { return read_whole_sheet(image, known); });
    if (!sheet.is_grid_confident) {
        output.warn(options.sheet + ": this is a doubtful guess" +
                    (known.tile ? "" : "; give --tile if you know the size of its tiles"));
    }
    output.result(whole_sheet_as_json(sheet), whole_sheet_in_words(sheet));
    return ExitCode::yes;
}

Json write_sheet(const std::string& file, const Image& image, const Format& format) {
    write_file(file, encode_png(image));
    Json json = format_as_json(format);
    json["file"] = file;
    json["width"] = image.size().width;
    json["height"] = image.size().height;
    return json;
}

ExitCode run_generate(const GenerateOptions& options, Output& output) {
    check_png_name(options.file);
    check_not_a_source(options.file, {options.sheet});
    const Layout& to = parse_layout("--to", options.to);
    const std::optional<AutotileKind> kind = parse_grid("--to-grid", options.to_grid, to);
    const auto [image, from] = open_sheet(options, "--from", output);
    if (const std::vector<int> blank = blank_masks(image, from); !blank.empty()) {
        output.warn(fmt::format("{}: the tiles for these masks are blank: {}", options.sheet,
                                fmt::join(blank, ", ")));
    }
    const sheets::Generated made =
        generate(image, from, to, kind.value_or(from.kind) == AutotileKind::dual_grid);

    Json json = write_sheet(options.file, made.image, made.format);
    json["improvised"] = Json::array();
    std::string text = fmt::format("Wrote {}: {}", options.file, format_in_words(made.format));
    for (const sheets::Improvised& each : made.improvised) {
        Json tiles = Json::array();
        std::ranges::for_each(each.tiles, [&](Point tile) { tiles.push_back(write_value(tile)); });
        json["improvised"].push_back({{"corner", name_of(each.piece.corner)},
                                      {"shape", name_of(each.piece.shape)},
                                      {"from", tiles}});
        text += "\nImprovised " + describe(each);
    }
    output.result(json, made.improvised.empty() ? text + "\nNothing was improvised" : text);
    return ExitCode::yes;
}

Json seam_as_json(const sheets::Seam& seam, Point blamed) {
    return {{"a", write_value(seam.a)},     {"b", write_value(seam.b)},
            {"side", name_of(seam.side)},   {"between_halves", seam.is_between_halves},
            {"fault", name_of(seam.fault)}, {"pixels", seam.positions},
            {"blame", write_value(blamed)}};
}

std::string finding_in_words(const sheets::Finding& finding) {
    constexpr std::size_t shown = 3;
    std::string text = fmt::format("Tile ({}, {}) has {}:", finding.tile.x, finding.tile.y,
                                   counted(finding.seams.size(), "seam"));
    for (std::size_t index = 0; index < std::min(shown, finding.seams.size()); ++index) {
        const sheets::Seam& seam = finding.seams[index];
        const bool beside = seam.side == sheets::Side::east;
        text += fmt::format("\n  ({}, {}) {} ({}, {}){}: {} at {} = {}", seam.a.x, seam.a.y,
                            beside ? "left of" : "above", seam.b.x, seam.b.y,
                            seam.is_between_halves ? ", half of each" : "",
                            seam.fault == sheets::Fault::outline ? "the outline steps"
                                                                 : "a colour breaks off",
                            beside ? "y" : "x", fmt::join(seam.positions, ", "));
    }
    if (finding.seams.size() > shown) {
        text += fmt::format("\n  and {} more", finding.seams.size() - shown);
    }
    return text;
}

ExitCode run_check_sheet(const CheckSheetOptions& options, Output& output) {
    const auto [image, format] = open_sheet(options, "--layout", output);
    const sheets::SeamReport report = check_sheet(image, format);

    Json json = format_as_json(format);
    json["ok"] = report.is_clean();
    json["missing"] = report.missing;
    json["seams"] = Json::array();
    std::vector<std::string> lines{format_in_words(format)};
    if (!report.missing.empty()) {
        lines.push_back(fmt::format("Missing masks: {}", fmt::join(report.missing, ", ")));
    }
    for (const sheets::Finding& finding : report.findings) {
        lines.push_back(finding_in_words(finding));
        for (const sheets::Seam& seam : finding.seams) {
            json["seams"].push_back(seam_as_json(seam, finding.tile));
        }
    }
    if (report.is_clean()) {
        lines.emplace_back("No seams and no missing tiles");
    }
    output.result(json, join(lines, "\n"));
    return report.is_clean() ? ExitCode::yes : ExitCode::no;
}

bool is_template_in(const Image& image, Format format) {
    return std::ranges::any_of(kinds_of(*format.layout), [&](AutotileKind kind) {
        format.kind = kind;
        return draw_template(format) == image;
    });
}

/// Whether the file holds `wanted` already, or another template that nobody has painted on.
bool is_untouched_template(std::string_view bytes, const Image& wanted) {
    try {
        const Image image = decode_image(bytes);
        return image == wanted ||
               std::ranges::any_of(sheets::detect(image), [&](const sheets::Guess& guess) {
                   return is_template_in(image, guess.format);
               });
    } catch (const Error&) {
        return false;
    }
}

void check_no_art_is_lost(const std::string& file, const Image& wanted) {
    const std::string bytes = is_file(file) ? read_file(file) : "";
    if (!bytes.empty() && !is_untouched_template(bytes, wanted)) {
        throw Error(file, "the file exists and is not an untouched template; "
                          "use --force to replace it anyway");
    }
}

ExitCode run_template(const TemplateOptions& options, Output& output) {
    check_png_name(options.file);
    const Layout& layout =
        options.layout ? parse_layout("--layout", *options.layout) : sheets::full_layout();
    const sheets::KnownGeometry known = options.known();
    const Format format{&layout, parse_grid("--grid", options.grid, layout).value_or(layout.kind),
                        known.geometry_with(known.tile.value_or(Size{16, 16}))};
    const Image image = within(options.file, [&] { return draw_template(format); });
    if (!options.force) {
        check_no_art_is_lost(options.file, image);
    }
    output.result(write_sheet(options.file, image, format),
                  fmt::format("Wrote {}: {}", options.file, format_in_words(format)));
    return ExitCode::yes;
}

struct NoOptions {
    void describe(Parser&) {}
};

} // namespace

void add_tileset_commands(CommandTable& commands) {
    Parser tileset = commands.program().command("tileset", "Work on a sheet of autotiles");
    commands.add<SheetOptions>(
        tileset.command("detect", "Find a sheet's grid and its terrain sets"), run_detect);
    commands.add<GenerateOptions>(
        tileset.command("generate", "Build a sheet in one layout from another"), run_generate);
    commands.add<CheckSheetOptions>(tileset.command("check", "Find missing tiles and seams"),
                                    run_check_sheet);
    commands.add<TemplateOptions>(tileset.command("template", "Draw a sheet to paint over"),
                                  run_template);
    add_learn_command(commands, tileset);
    // Last, so that it runs only when none of its commands was named.
    commands.add<NoOptions>(tileset, [](const NoOptions&, Output&) -> ExitCode {
        throw Error("tileset", "name a command: detect, generate, check, template or learn");
    });
}

} // namespace ghostline::cli
