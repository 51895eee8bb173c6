// The dialogs that bring a sheet in, start one from a template, or write one out.
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "sheets/detect.h"
#include "tileset_studio/tileset_edits.h"
#include "tilesets/studio_panes.h"
#include "view/area_picture.h"
#include "widgets/canvas_frame.h"
#include "widgets/ink.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

/// Ends with the new terrain on the brush, unless there is marking or drawing to do first.
void finish_import(const SheetImporter& importer, const SheetImport& sheet,
                   const std::optional<fs::path>& original) {
    const std::optional<TerrainPlace> place =
        accept_sheet(importer.workspace, importer.studio, sheet);
    if (original) {
        follow_original(importer.workspace, importer.art_watcher, sheet.path, *original);
    }
    if (place) {
        importer.tools.use_terrain({place->layer, static_cast<CellValue>(place->value)});
    }
    importer.studio.preview = PreviewKind::cases;
    if (sheet.layout == nullptr || !original) {
        importer.studio.tool = original ? SheetTool::mark : SheetTool::pencil;
        importer.navigator.page = Page::studio;
    } else if (importer.navigator.page != Page::studio) {
        importer.commands.toasts.add("It is on the brush. Paint with it.");
    }
}

void choose_replaced_terrain(const Workspace& workspace, SheetImport& sheet) {
    const Area& area = workspace.area();
    ValueList<std::optional<TerrainPlace>> list;
    list.add(std::nullopt, "A new terrain");
    for (const Brush& brush : terrain_brushes(area)) {
        const TerrainPlace place{brush.layer, brush.terrain};
        list.add(place, "New art for " + find_terrain(area, place)->name);
    }
    list.choose("Use as", sheet.replaces, {"What this tileset draws"}, property("Use as"));
}

/// The sheet with its tiles outlined, beside what it would paint.
void preview_import(const Workspace& workspace, Painter& painter, const SheetImport& sheet) {
    const RectF room =
        reserve(free_width(), std::min(px(220), 0.26F * ImGui::GetIO().DisplaySize.y));
    const Size half{rounded(room.width / 2 - px(4)), rounded(room.height)};
    const Rect bounds = sheet.image.picture()->bounds();
    DrawList left = blank_canvas(view_around(to_real(bounds), half));
    left.fill(to_real(bounds), theme::hovered);
    left.draw(sheet.image.picture(), bounds, to_real(bounds));
    std::vector<RectF> tiles;
    constexpr int most_outlined = 48;
    const Size fitting{std::min(most_outlined, bounds.width / sheet.geometry.tile.width),
                       std::min(most_outlined, bounds.height / sheet.geometry.tile.height)};
    for_each_point(
        rect_at({}, sheet.layout != nullptr ? sheet.layout->cells : fitting), [&](Point cell) {
            tiles.push_back(
                to_real(left.to_output(to_real(sheet.geometry.source(cell).clipped(bounds))))
                    .moved(room.origin()));
        });
    show_scene(std::move(left), room.origin());
    std::ranges::for_each(tiles,
                          [](const RectF& tile) { ink::outline(tile, theme::accent.faded(0.35)); });

    Project project = workspace.project();
    add_tileset(project, Id{1ULL << 62}, sheet);
    const Tileset& tileset = *project.tilesets.back();
    const Area board = cases_board(tileset, tileset.autotiles.front().name);
    DrawList right(view_around(to_real(board.bounds), half));
    right.fill(right.view().visible().grown(1), board.settings.background);
    draw_area(right, painter, project, board, {});
    show_scene(std::move(right), {room.right() - half.width, room.y});
}

/// The square tile nearest `usual` that the sheet is a whole number of, if there is one.
Size dividing_tile(Size sheet, Size usual) {
    for (int distance = 0; distance <= usual.width / 2; ++distance) {
        for (const int side : {usual.width + distance, usual.width - distance}) {
            if (sheet.width % side == 0 && sheet.height % side == 0) {
                return {side, side};
            }
        }
    }
    return usual;
}

class NewTilesetDialog {
public:
    NewTilesetDialog(SheetImport sheet, fs::path file)
        : sheet_(std::move(sheet)), file_(std::move(file)) {
        try {
            const sheets::Guess guess = sheets::detect(*sheet_.image.picture()).front();
            sheet_.read_as(guess.format);
            verdict_ = guess.is_confident ? "This looks like:"
                                          : "It is the right size for this, but check the preview:";
        } catch (const Error& error) {
            sheet_.geometry.tile =
                dividing_tile(sheet_.image.picture()->size(), sheet_.geometry.tile);
            verdict_ = fmt::format("No layout fits: {}. You can still mark its tiles by hand.",
                                   error.what());
        }
    }

    bool draw(const SheetImporter& importer) {
        paragraph(verdict_, theme::quiet);
        choose_layout();
        preview_import(importer.workspace, importer.painter, sheet_);
        const Project& project = importer.workspace.project();
        Tileset measures{.name = sheet_.name,
                         .tile_size = sheet_.geometry.tile,
                         .margin = sheet_.geometry.margin,
                         .spacing = sheet_.geometry.spacing};
        for_each_field<Tileset>([&](const auto& each) {
            if (each.info.key != "offset") {
                inspect_if_shown(project, each, measures);
            }
        });
        sheet_.name = measures.name;
        sheet_.geometry = sheets::geometry_of(measures);
        choose_replaced_terrain(importer.workspace, sheet_);
        choose_options();
        return answer_buttons(
            importer.commands,
            {{"Cancel"}, {"Accept", Emphasis::primary, [importer, sheet = sheet_, file = file_] {
                              finish_import(importer, sheet, file);
                          }}});
    }

private:
    void choose_layout() {
        std::vector<Choice> choices = layout_choices();
        choices.push_back({"Something else: I will mark its tiles"});
        const std::span<const sheets::Layout> all = sheets::layouts();
        int chosen = static_cast<int>(sheet_.layout != nullptr ? sheet_.layout - all.data()
                                                               : std::ssize(all));
        if (!dropdown("Layout", choices, chosen, {"How the tiles are arranged on the sheet"})) {
            return;
        }
        if (chosen == std::ssize(all)) {
            sheet_.layout = nullptr;
            return;
        }
        try {
            sheet_.read_as(sheets::detect_format(*sheet_.image.picture(), all[chosen]));
            verdict_ = "Read as:";
        } catch (const Error& error) {
            sheet_.read_as({&all[chosen], all[chosen].kind, sheet_.geometry});
            verdict_ = fmt::format("That does not fit the whole sheet: {}.", error.what());
        }
    }

    void choose_options() {
        if (sheet_.layout == nullptr || sheet_.layout->kind == AutotileKind::blob) {
            return;
        }
        property("");
        checkbox("Generate all 47 tiles", sheet_.generates,
                 {"Builds the tiles that the sheet lacks from its quarters"});
        if (bool is_dual = sheet_.kind == AutotileKind::dual_grid;
            sheet_.layout->kind == AutotileKind::corner) {
            ImGui::SameLine(0, px(12));
            checkbox("Drawn for a dual grid", is_dual,
                     {"Its edges run through the middle of its tiles"});
            sheet_.kind = is_dual ? AutotileKind::dual_grid : AutotileKind::corner;
        }
    }

    SheetImport sheet_;
    fs::path file_;
    std::string verdict_;
};

/// Empty, with the reason shown, if it cannot be read.
std::optional<ImageFile> read_sheet(Commands& commands, const fs::path& file) {
    std::optional<ImageFile> image;
    std::vector<std::string> warnings;
    or_explain(commands, "That image could not be read",
               [&] { image = decode_image_file(file.string(), read_file(file), warnings); });
    std::ranges::for_each(warnings,
                          [&](const std::string& warning) { commands.toasts.add(warning); });
    return image;
}

void offer_image(const SheetImporter& importer, const fs::path& file, const ImageFile& image) {
    NewTilesetDialog dialog(
        {label_of(file.stem().string()), place_for_image(importer.workspace, file), image}, file);
    importer.commands.dialogs.open(
        {"Add a tileset", 720, [importer, dialog]() mutable { return dialog.draw(importer); }});
}

} // namespace

void follow_original(const Workspace& workspace, ArtWatcher& art, const ProjectPath& path,
                     const fs::path& original) {
    std::error_code ignored;
    const ProjectFolder* folder = workspace.folder();
    if (folder == nullptr || !fs::equivalent(original, folder->path() / path.path, ignored)) {
        art.link(path, original);
    }
}

void browse_for_image(const Workspace& workspace, Commands& commands, std::string name,
                      const ImageChosen& then) {
    const auto read = [&commands, then](const fs::path& file) {
        if (const std::optional<ImageFile> image = read_sheet(commands, file)) {
            then(file, *image);
        }
    };
    browse(commands, workspace,
           {.title = std::move(name),
            .verb = "Open",
            .is_choice = is_sheet_file,
            .help = "A PNG or an Aseprite file."},
           read);
}

void offer_sheet(const SheetImporter& importer, const fs::path& file) {
    if (const std::optional<ImageFile> image = read_sheet(importer.commands, file)) {
        offer_image(importer, file, *image);
    }
}

void browse_for_sheet(const SheetImporter& importer) {
    browse_for_image(importer.workspace, importer.commands, "Choose a sheet",
                     [importer](const fs::path& file, const ImageFile& image) {
                         offer_image(importer, file, image);
                     });
}

void browse_for_replacement(const SheetImporter& importer) {
    const auto replace = [importer](const fs::path& file, const ImageFile& image) {
        const ProjectPath path = place_for_image(importer.workspace, file);
        replace_sheet(importer.workspace, importer.studio.tileset, path, image);
        follow_original(importer.workspace, importer.art_watcher, path, file);
    };
    browse_for_image(importer.workspace, importer.commands, "Replace the image", replace);
}

void ask_for_template(const SheetImporter& importer) {
    const int cell = cell_size(importer.workspace.area());
    sheets::Format format{&sheets::layout_named("rpgmaker_a2_2x3")};
    format.geometry.tile = {std::max(cell, 8), std::max(cell, 8)};
    auto draw = [importer, format, sheet = template_import(importer.workspace, format)]() mutable {
        hint("Start from a template and paint over it. The fewer its pieces, the "
             "more is generated for you.");
        int layout = static_cast<int>(format.layout - sheets::layouts().data());
        bool changed = dropdown("Layout", layout_choices(), layout, {"Which pieces you will draw"});
        preview_import(importer.workspace, importer.painter, sheet);
        int size = format.geometry.tile.width;
        changed |= number_field("Tile size", size, {{}, "The side of a tile", Unit::pixels, 8, 128},
                                property("Tile size"));
        choose_replaced_terrain(importer.workspace, sheet);
        if (changed) {
            format = {&sheets::layouts()[layout], sheets::layouts()[layout].kind, {{size, size}}};
            const std::optional<TerrainPlace> replaces = sheet.replaces;
            sheet = template_import(importer.workspace, format);
            sheet.replaces = replaces;
        }
        return answer_buttons(importer.commands,
                              {{"Cancel"}, {"Create", Emphasis::primary, [importer, sheet] {
                                                finish_import(importer, sheet, std::nullopt);
                                            }}});
    };
    importer.commands.dialogs.open({"New tileset", 640, std::move(draw)});
}

void ask_to_export(const Workspace& workspace, const TilesetStudio& studio, Commands& commands,
                   const sheets::Layout& layout) {
    const Project& project = workspace.project();
    const Tileset tileset = *studio.tileset_in(project);
    const Autotile autotile = *studio.autotile_in(project);
    const auto write = [&commands, project, tileset, autotile, &layout](const fs::path& file) {
        or_explain(commands, "The sheet was not written", [&] {
            const auto [png, improvised] = export_set(project, tileset, autotile, layout);
            write_file(file, png);
            commands.toasts.add(fmt::format(
                "Wrote {}{}", file.string(),
                improvised > 0 ? ", with " + counted(improvised, "improvised piece") : ""));
        });
    };
    browse(commands, workspace,
           {.title = "Export the set",
            .verb = "Export",
            .new_name = plain_file_name(tileset.name + " " + std::string(layout.name)) + ".png",
            .is_choice = is_sheet_file,
            .help = std::string(layout.label)},
           write);
}

} // namespace ghostline
