// The dialogs that choose an image, start a sheet from a template, or write one out.
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "tileset_studio/tileset_edits.h"
#include "tilesets/sheet_offer.h"
#include "widgets/fields.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

/// The template beside what it would paint.
void preview_template(const Workspace& workspace, Painter& painter, const SheetImport& sheet) {
    const RectF room =
        reserve(free_width(), std::min(px(220), 0.26F * ImGui::GetIO().DisplaySize.y));
    const double half = std::floor(room.width / 2 - px(4));
    show_offered_sheet(sheet, {room.x, room.y, half, room.height});
    const Project project = with_offered_sheet(workspace.project(), sheet);
    show_board(painter, project, cases_board(*project.tilesets.back(), sheet.sets.front().set.name),
               {room.right() - half, room.y, half, room.height});
}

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
        preview_template(importer.workspace, importer.painter, sheet);
        int size = format.geometry.tile.width;
        changed |= number_field("Tile size", size, {{}, "The side of a tile", Unit::pixels, 8, 128},
                                property("Tile size"));
        choose_use(importer.workspace.area(), sheet.sets.front(), property("Use as"));
        if (changed) {
            format = {&sheets::layouts()[layout], sheets::layouts()[layout].kind, {{size, size}}};
            const std::optional<TerrainPlace> replaces = sheet.sets.front().replaces;
            sheet = template_import(importer.workspace, format);
            sheet.sets.front().replaces = replaces;
        }
        return answer_buttons(importer.commands,
                              {{"Cancel"}, {"Create", Emphasis::primary, [importer, sheet] {
                                                accept_offered_sheet(importer, sheet, std::nullopt);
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
