#include "tiled_export/export.h"

#include "base/text.h"
#include "export/lasting_names.h"
#include "export/losses.h"
#include "formats/json_text.h"
#include "image/compositor.h"
#include "import/kind_fields.h"
#include "tiled/area_fields.h"
#include "tiled_export/objects.h"
#include "tiled_export/tile_layers.h"
#include "tiling/placed_shapes.h"
#include "view/entity_art.h"
#include "view/layer_view.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ghostline {
namespace tiled {
namespace {

/// What the maps of one export share.
struct ExportContext {
    const Project& project;
    Exported& exported;
    Ledger& ledger;
    SheetWriter sheets{project, exported, ledger};
    std::map<Id, std::string> files;
    /// By image, and by the height and offset that a backdrop was drawn with.
    std::map<std::tuple<ProjectPath, int, Point>, std::string> images;
};

std::string csv_of(const std::vector<Gid>& plane, std::size_t width) {
    std::string text;
    for (std::size_t index = 0; index < plane.size(); ++index) {
        text += index % width == 0 ? "\n" : "";
        text += fmt::format_int(plane[index]).c_str();
        text += index + 1 < plane.size() ? ',' : '\n';
    }
    return text;
}

class MapWriter {
public:
    MapWriter(const Area& area, ExportContext& all)
        : area_(area), all_(all), frame_(frame_of(area)), used_(page("gids")),
          objects_(all.project, area, frame_.origin(), all.files, all.sheets, used_,
                   page("objects")) {}

    std::string write() && {
        find_tiles();
        if (const std::size_t lost = objects_.reserve_sheets(); lost > 0) {
            all_.exported.warnings.push_back(
                fmt::format("{}: art that is outside its sheet is left off {}",
                            in_quotes(area_.name), counted(lost, "object")));
        }
        write_heading();
        bool owes_backdrop = true;
        for (const bool in_front : {false, true}) {
            for (const Layer& layer : area_.layers) {
                if (layer.in_front == in_front && layer.visible && layer.has_tile_art() &&
                    std::exchange(owes_backdrop, false)) {
                    write_objects("Backdrop", true, false);
                }
                if (layer.in_front == in_front) {
                    write_layer(layer);
                }
            }
            if (!in_front) {
                write_objects("Entities", std::exchange(owes_backdrop, false), true);
            }
        }
        std::ranges::for_each(area_.layers, [&](const Layer& layer) { write_values(layer); });
        map_.set("nextlayerid", page("layers").next_number(1))
            .set("nextobjectid", page("objects").next_number(1));
        return document_.text();
    }

private:
    LedgerPage& page(std::string_view what) const {
        return all_.ledger.page(fmt::format("map {} {}", to_string(area_.id), what));
    }

    /// The tilesets come first in the file, so all gids are worked out before it is begun.
    void find_tiles() {
        LayerWriter writer(all_.project, area_, all_.sheets, used_, all_.ledger);
        for (const Layer& layer : area_.layers) {
            if (layer.has_tile_art()) {
                art_[layer.id] = writer.art_of(layer);
            }
            if ((layer.collides() || layer.is_mask()) && layer.grid == frame_.grid) {
                values_[layer.id] = writer.values_of(layer);
            }
        }
        writer.finish(art_);
    }

    void write_heading() {
        map_.set("orientation", "orthogonal")
            .set("renderorder", replaced(name_of(frame_.order), '_', '-'))
            .set("width", frame_.cells.width)
            .set("height", frame_.cells.height)
            .set("tilewidth", frame_.grid)
            .set("tileheight", frame_.grid)
            .set("infinite", 0)
            .set("backgroundcolor", color_text(area_.settings.background));
        Properties properties = map_properties(all_.project, area_);
        if (view_height_ != CameraTuning{}.view_height) {
            set_property(properties,
                         {std::string(view_height_property), custom::Integer{view_height_}});
        }
        add_properties(map_, properties, objects_.numbers(), frame_.origin());
        for (const auto& [first, sheet] : used_.all()) {
            map_.add("tileset").set("firstgid", first).set("source", sheet->file);
        }
    }

    /// A `key` always gets the same id.
    Element add_layer(const char* element, const std::string& key, const Layer& layer) {
        const Vec2 parallax = layer.collides() ? Vec2{1, 1} : layer.parallax;
        const Rect pixels{0, 0, frame_.cells.width * frame_.grid,
                          frame_.cells.height * frame_.grid};
        const Point offset =
            layer.offset - parallax_shift(parallax, home_view_middle(pixels, view_height_));
        const Element added = map_.add(element)
                                  .set("id", page("layers").number(key, 1))
                                  .set("name", layer.name)
                                  .set_unless("visible", layer.visible ? 1 : 0, 1)
                                  .set_unless("locked", layer.locked ? 1 : 0, 0)
                                  .set_unless("opacity", layer.opacity, 1)
                                  .set_unless("offsetx", offset.x, 0)
                                  .set_unless("offsety", offset.y, 0)
                                  .set_unless("parallaxx", parallax.x, 1)
                                  .set_unless("parallaxy", parallax.y, 1);
        if (layer.tint != white) {
            added.set("tintcolor", color_text(layer.tint));
        }
        add_properties(added, layer.properties, objects_.numbers(), frame_.origin());
        return added;
    }

    void write_planes(const std::string& key, Layer layer, Planes& planes) {
        const std::size_t width = frame_.cells.width;
        if (planes.empty()) {
            planes.emplace_back(width * frame_.cells.height);
        }
        const std::string name = layer.name;
        for (std::size_t index = 0; index < planes.size(); ++index) {
            layer.name = index == 0 ? name : fmt::format("{} {}", name, index + 1);
            add_layer("layer", fmt::format("{} {}", key, index), layer)
                .set("width", frame_.cells.width)
                .set("height", frame_.cells.height)
                .add("data")
                .set("encoding", "csv")
                .set_text(csv_of(planes[index], width));
        }
    }

    void write_layer(Layer layer) {
        if (const auto* image = std::get_if<ImageLayer>(&layer.kind)) {
            write_image_layer(layer, *image);
        } else if (art_.contains(layer.id)) {
            layer.offset = is_carried_as_it_is(layer, frame_) ? layer.offset : Point{};
            // An import need not guess from the art what collides.
            const bool collides = is_carried_as_it_is(layer, frame_) && has_tile_shapes(layer);
            set_property(layer.properties, {"collision", custom::Switch{collides}});
            if (collides) {
                set_property(layer.properties, kind_mark(tiles_mark));
            }
            write_planes(to_string(layer.id), layer, art_.at(layer.id));
        }
    }

    void write_image_layer(Layer layer, const ImageLayer& image) {
        const Picture picture = picture_of(all_.project, image.image);
        const bool is_backdrop = image.fit == ImageFit::backdrop;
        const int bottom = area_.bounds.bottom() - frame_.origin().y;
        const bool is_redrawn = is_backdrop && bottom <= tallest_backdrop;
        layer.offset.x -= frame_.origin().x;
        std::string& file = all_.images[{image.image, is_redrawn ? bottom : 0,
                                         is_redrawn ? layer.offset : Point{}}];
        if (file.empty()) {
            const std::string key =
                is_redrawn ? fmt::format("backdrop {} {}", to_string(area_.id), to_string(layer.id))
                           : "image " + digest(image.image.path);
            file = all_.sheets.write_image(
                key, std::filesystem::path(image.image.path).stem().string(),
                is_redrawn ? backdrop_of(image, bottom, layer.offset) : *picture);
        }
        const bool across =
            is_backdrop || image.fit == ImageFit::repeat || image.fit == ImageFit::repeat_x;
        const bool down = image.fit == ImageFit::repeat || image.fit == ImageFit::repeat_y;
        layer.offset.y += is_backdrop ? bottom - picture->size().height : -frame_.origin().y;
        layer.offset = is_redrawn ? Point{} : layer.offset;
        add_layer("imagelayer", to_string(layer.id), layer)
            .set_unless("repeatx", across ? 1 : 0, 0)
            .set_unless("repeaty", down ? 1 : 0, 0)
            .add("image")
            .set("source", file);
    }

    /// One width of it, with its top row stretched up to the top of the map.
    Image backdrop_of(const ImageLayer& image, int height, Point offset) const {
        const Size size{picture_of(all_.project, image.image)->size().width, height};
        DrawList list({.size = size});
        Painter painter;
        draw_layer(list, painter, all_.project, {.bounds = rect_at({}, size)},
                   {.offset = offset, .kind = image});
        return composite(list);
    }

    /// Parallax and opacity belong to layers in Tiled, so objects are grouped by them.
    void write_objects(const std::string& name, bool are_backdrop, bool are_the_rest) {
        std::optional<Element> group;
        Layer last;
        int groups = 0;
        for (const Entity& entity : *area_.entities) {
            if (!(is_backdrop(entity) ? are_backdrop : are_the_rest)) {
                continue;
            }
            const Layer wanted{
                .name = name,
                .opacity = art_of(all_.project, entity).value_or(EntityArt{}).opacity,
                .parallax =
                    is_backdrop(entity) ? std::get<Custom>(entity.kind).parallax : Vec2{1, 1}};
            if (std::exchange(last, wanted) != wanted || !group) {
                group = add_layer("objectgroup", fmt::format("{} {}", name, groups++), wanted)
                            .set("draworder", "index");
            }
            objects_.add(*group, entity);
        }
    }

    bool has_tile_shapes(const Layer& layer) const {
        return !tile_shapes_on(all_.project, area_, layer).empty();
    }

    void write_values(const Layer& layer) {
        Layer hidden{.name = layer.name + " cells",
                     .visible = false,
                     .offset = values_.contains(layer.id) ? layer.offset : Point{},
                     .opacity = 0.5,
                     .properties = layer.is_mask() ? layer.properties : Properties{}};
        const std::string key = to_string(layer.id) + " cells";
        if (values_.contains(layer.id)) {
            set_property(hidden.properties, kind_mark(cells_mark));
            write_planes(key, hidden, values_.at(layer.id));
        } else if (layer.collides()) {
            objects_.add_collision(add_layer("objectgroup", key, hidden), layer);
        } else if (!is_carried_as_it_is(layer, frame_) && has_tile_shapes(layer)) {
            objects_.add_tile_shapes(add_layer("objectgroup", key, hidden), layer);
        } else if (layer.is_mask()) {
            all_.exported.warnings.push_back(
                fmt::format("{}: the mask {} is left out, as its grid is not the map's",
                            in_quotes(area_.name), in_quotes(layer.name)));
        }
    }

    static constexpr int tallest_backdrop = 8192;

    const Area& area_;
    ExportContext& all_;
    MapFrame frame_;
    MapSheets used_;
    ObjectWriter objects_;
    Document document_{"map"};
    Element map_ = document_.root();
    std::map<Id, Planes> art_;
    std::map<Id, Planes> values_;
    int view_height_ = tuning_of(all_.project, area_).camera.view_height;
};

void warn_of_losses(const Project& project, std::vector<std::string>& warnings) {
    const auto has_routes = [](const Shared<Area>& area) {
        return !area->routes.empty() || !area->promises.empty();
    };
    if (!project.rule_sets.empty()) {
        warnings.emplace_back("Decoration rules are exported as the tiles that they give");
    }
    if (std::ranges::any_of(project.areas, has_routes)) {
        warnings.emplace_back("Tiled has no place for routes and promises");
    }
    for (const std::string& system : lost_in_tiled(project)) {
        warnings.push_back("Tiled has no place for " + system);
    }
}

} // namespace
} // namespace tiled

Exported export_tiled(const Project& project, Ledger ledger) {
    Exported exported;
    tiled::ExportContext all{project, exported, ledger};
    Json maps = Json::array();
    // Areas that are no part of the world stand in a row to its right.
    int left = 0;
    for (const Shared<Area>& area : project.areas) {
        left =
            area->place ? std::max(left, world_bounds(*area).right() + 4 * cell_size(*area)) : left;
    }
    for (const Shared<Area>& area : project.areas) {
        all.files[area->id] =
            lasting_file_stem(ledger.page("files *.tmx"), to_string(area->id), area->name, "area") +
            ".tmx";
        const Point corner =
            area->place ? area->place->position + tiled::frame_of(*area).origin() : Point{left, 0};
        maps.push_back({{"fileName", all.files[area->id]},
                        {"x", corner.x},
                        {"y", corner.y},
                        {"width", area->bounds.width},
                        {"height", area->bounds.height}});
        left = area->place
                   ? left
                   : std::min(left + area->bounds.width + 4 * cell_size(*area), coordinate_limit);
    }
    for (const Shared<Area>& area : project.areas) {
        std::string text = tiled::MapWriter(*area, all).write();
        exported.files.push_back({all.files[area->id], std::move(text)});
    }
    const std::string world =
        lasting_file_stem(ledger.page("files *.world"), "world", project.name, "game");
    exported.files.push_back({world + ".world", format_json({{"type", "world"}, {"maps", maps}})});
    tiled::warn_of_losses(project, exported.warnings);
    exported.ledger = ledger.text();
    return exported;
}

} // namespace ghostline
