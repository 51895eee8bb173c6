#include "tileset_studio/tileset_edits.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "document/entity_types.h"
#include "document/lists.h"
#include "image/png.h"
#include "sheets/template_sheet.h"
#include "tileset_studio/terrain_edits.h"
#include "tiling/skin.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

/// The same name in every tileset lets any of them reskin an area's solid ground.
constexpr std::string_view usual_set_name = "solid";

std::string unused_tileset_name(const Project& project, std::string_view wanted) {
    return unused_name_among(project.tilesets, typed_or(wanted, "Tileset"));
}

Color average_color(const Image& image) {
    std::array<std::int64_t, 3> sums{};
    std::int64_t weight = 1;
    for_each_point(image.bounds(), [&](Point at) {
        const Color color = image.at(at);
        sums = {sums[0] + color.red * color.alpha, sums[1] + color.green * color.alpha,
                sums[2] + color.blue * color.alpha};
        weight += color.alpha;
    });
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(sums[index] / weight); };
    return {channel(0), channel(1), channel(2), 255};
}

bool layer_uses(const Layer& layer, Id tileset) {
    const Ref<Tileset> wanted{tileset};
    if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
        return painted->tileset == wanted ||
               std::ranges::count(painted->terrains, wanted, &Terrain::tileset) > 0;
    }
    if (const auto* placed = std::get_if<TilesLayer>(&layer.kind)) {
        return std::ranges::count(placed->tilesets, wanted) > 0;
    }
    const auto* rules = std::get_if<RulesLayer>(&layer.kind);
    return rules != nullptr && rules->tileset == wanted;
}

/// True for layouts that are only a source of pieces.
bool must_generate(const sheets::Layout& layout) {
    return layout.kind == AutotileKind::blob &&
           layout.masks.size() < sheets::masks_of(AutotileKind::blob).size();
}

} // namespace

ProjectPath unused_image_path(const Workspace& workspace, std::string_view name,
                              const std::string& extension) {
    const auto path_of_stem = [&](const std::string& stem) {
        return fmt::format("art/{}{}", stem, extension);
    };
    const auto is_taken = [&](const std::string& stem) {
        std::error_code ignored;
        return workspace.project().images->contains({path_of_stem(stem)}) ||
               (workspace.folder() != nullptr &&
                fs::exists(workspace.folder()->path() / path_of_stem(stem), ignored));
    };
    const std::string plain = plain_file_name(name);
    return {path_of_stem(free_name(plain.empty() ? "sheet" : plain, "-", is_taken))};
}

void SheetImport::read_as(const sheets::Format& format) {
    geometry = format.geometry;
    layout = format.layout;
    kind = format.kind;
    // Corners on a plain grid have no tile for anything one cell thick.
    generates = must_generate(*layout) || kind == AutotileKind::corner;
}

ProjectPath place_for_image(const Workspace& workspace, const fs::path& file) {
    std::error_code error;
    const std::string inside =
        workspace.folder() != nullptr
            ? fs::relative(file, workspace.folder()->path(), error).generic_string()
            : "";
    if (!error && stays_inside(inside)) {
        return {inside};
    }
    const std::string extension = lowercase(file.extension().string());
    return unused_image_path(workspace, file.stem().string(),
                             extension == ".png" ? extension : ".aseprite");
}

SheetImport template_import(const Workspace& workspace, const sheets::Format& format) {
    SheetImport sheet{.name = unused_tileset_name(workspace.project(), "My tiles")};
    sheet.path = unused_image_path(workspace, sheet.name, ".png");
    sheet.image.frames = {{std::make_shared<const Image>(sheets::draw_template(format))}};
    sheet.read_as(format);
    return sheet;
}

Autotile autotile_from(std::string name, const sheets::Layout& layout, AutotileKind kind,
                       Point origin, bool generates) {
    Autotile autotile{std::move(name), kind};
    if (generates || must_generate(layout)) {
        autotile.source = {std::string(layout.name), origin};
    } else {
        autotile.tiles = sheets::tiles_of(layout, origin);
    }
    return autotile;
}

void add_tileset(Project& project, Id id, const SheetImport& sheet) {
    const std::string name(usual_set_name);
    add_image(project, sheet.path, sheet.image);
    project.tilesets.emplace_back(Tileset{
        .id = id,
        .name = unused_tileset_name(project, sheet.name),
        .image = sheet.path,
        .tile_size = sheet.geometry.tile,
        .margin = sheet.geometry.margin,
        .spacing = sheet.geometry.spacing,
        .autotiles = {sheet.layout != nullptr
                          ? autotile_from(name, *sheet.layout, sheet.kind, {}, sheet.generates)
                          : Autotile{name}},
    });
}

std::optional<TerrainPlace> accept_sheet(Workspace& workspace, TilesetStudio& studio,
                                         const SheetImport& sheet) {
    const Id id = workspace.new_id();
    const Id layer =
        main_layer(workspace.area()) != nullptr ? main_layer(workspace.area())->id : Id{};
    std::optional<TerrainPlace> place = sheet.replaces;
    workspace.edit("Add tileset", [&](Project& project) {
        add_tileset(project, id, sheet);
        if (!place && layer) {
            place = add_terrain(project, layer, {.name = project.tilesets.back()->name});
        }
        if (place) {
            const Color color = average_color(*sheet.image.picture());
            change_terrain(project, *place, [&](Terrain& terrain) {
                terrain.tileset = {id};
                terrain.autotile = usual_set_name;
                terrain.color = color;
            });
        }
    });
    studio.open_tileset(workspace.project(), id);
    return place;
}

void duplicate_tileset(Workspace& workspace, TilesetStudio& studio) {
    Tileset copy = *studio.tileset_in(workspace.project());
    const ImageFile image{.frames = {{picture_of(workspace.project(), copy.image)}}};
    copy.id = workspace.new_id();
    copy.name = unused_tileset_name(workspace.project(), copy.name);
    copy.image = unused_image_path(workspace, copy.name, ".png");
    workspace.edit("Duplicate tileset", [&](Project& project) {
        project.images.edit()[copy.image] = image;
        project.tilesets.emplace_back(copy);
    });
    studio.open_tileset(workspace.project(), copy.id);
}

void replace_sheet(Workspace& workspace, Id tileset, const ProjectPath& path,
                   const ImageFile& image) {
    workspace.edit("Replace image", [&](Project& project) {
        project.images.edit()[path] = image;
        edit_shared(project.tilesets, tileset).image = path;
    });
}

std::vector<std::string> terrains_without_art(const Project& project, const Tileset& tileset) {
    std::vector<std::string> names;
    const auto note_if_bare = [&](const Terrain& terrain) {
        if (!terrain.tileset.id && !terrain.autotile.empty() &&
            std::ranges::count(tileset.autotiles, terrain.autotile, &Autotile::name) == 0 &&
            std::ranges::count(names, terrain.name) == 0) {
            names.push_back(terrain.name);
        }
    };
    for (const Shared<Area>& area : project.areas) {
        for (const Layer& layer : area->layers) {
            const auto* cells = std::get_if<CellsLayer>(&layer.kind);
            if (cells != nullptr && !cells->tileset.id) {
                std::ranges::for_each(cells->terrains, note_if_bare);
            }
        }
    }
    return names;
}

void reskin(Workspace& workspace, Id tileset) {
    workspace.edit("Reskin", [&](Project& project) {
        for_each_area(project,
                      [&](Shared<Area>& area) { area.edit().settings.tileset = {tileset}; });
    });
}

std::string user_of(const Project& project, Id tileset) {
    std::vector<Shared<Area>> areas = project.areas;
    areas.push_back(project.area_template);
    for (const Shared<Area>& area : areas) {
        if (area->settings.tileset.id == tileset) {
            return "the area " + in_quotes(area->name);
        }
        for (const Layer& layer : area->layers) {
            if (layer_uses(layer, tileset)) {
                return fmt::format("the layer {} of {}", in_quotes(layer.name),
                                   in_quotes(area->name));
            }
        }
    }
    return {};
}

void delete_tileset(Workspace& workspace, Id tileset) {
    if (const std::string user = user_of(workspace.project(), tileset); !user.empty()) {
        workspace.notify(fmt::format("This tileset cannot be deleted while {} uses it.", user));
        return;
    }
    if (is_entity_art(workspace.project(), tileset)) {
        workspace.notify("This tileset cannot be deleted while an entity is drawn with it.");
        return;
    }
    workspace.edit("Delete tileset", [&](Project& project) {
        std::erase_if(project.tilesets,
                      [&](const Shared<Tileset>& each) { return each->id == tileset; });
    });
}

std::pair<std::string, std::size_t> export_set(const Project& project, const Tileset& tileset,
                                               const Autotile& autotile,
                                               const sheets::Layout& layout) {
    const Skin skin = skin_of(project, tileset, autotile);
    if (skin.tiles.empty()) {
        throw Error(fmt::format("the set {} has no tiles yet", in_quotes(autotile.name)));
    }
    const LaidOut source = lay_out(skin);
    const sheets::Generated converted =
        sheets::generate(source.image, source.format, layout, skin.kind == AutotileKind::dual_grid);
    return {encode_png(converted.image), converted.improvised.size() + skin.improvised.size()};
}

} // namespace ghostline
