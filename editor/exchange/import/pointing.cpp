#include "import/pointing.h"

#include "base/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::size_t most_places = 4000;

class TargetFinder {
public:
    TargetFinder(const Draft& draft, std::size_t area)
        : draft_(draft), area_(*draft.project.areas[area]), source_(draft.areas[area]) {}

    Target of_subject(std::size_t index) const {
        const Subject& subject = draft_.subjects[index];
        const std::string name = in_quotes(subject.name);
        const std::array labels{"All cells of " + name, "The layer " + name, "All tiles of " + name,
                                subject.count > 1 ? fmt::format("All {} of {}", subject.count, name)
                                                  : name};
        Target target{labels[index_of(subject.kind)],
                      {subject.name, subject.guess.meaning, subject.kind},
                      subject.is_exported};
        add_objects(target, [&](const DraftObject& each) { return each.subject == index; });
        add_tiles(target, [&](const DraftTileLayer& layer, Point cell, TileKey key) {
            return layer.subject == index || own_subject(layer, cell, key) == index;
        });
        for (const Layer& layer : area_.layers) {
            if (const auto* painted = std::get_if<CellsLayer>(&layer.kind);
                painted != nullptr && subject.kind == SubjectKind::cells) {
                for_each_filled(painted->cells, [&](Point cell, int value) {
                    if (cells_subject(layer, value) == index) {
                        add_place(target, layer.pixels_of(rect_at(cell, {1, 1})));
                    }
                });
            }
        }
        return target;
    }

    /// What matters to the hero comes before scenery, and otherwise what is small or in front.
    std::vector<Target> at(Point point, int reach) const {
        std::vector<std::vector<Target>> things;
        if (const DraftObject* object = object_at(point, reach)) {
            things.push_back(of_object(*object));
        }
        for (auto layer = area_.layers.rbegin(); layer != area_.layers.rend(); ++layer) {
            if (std::vector<Target> found = of_cell(*layer, point); !found.empty()) {
                things.push_back(std::move(found));
            }
        }
        const auto matters = [&](const std::vector<Target>& thing) {
            const Target& first = thing.front();
            const auto is_small = [&](Rect place) {
                return place.contains(point) &&
                       std::max(place.width, place.height) <= 4 * draft_.tile_size;
            };
            return first.correction.meaning > Meaning::scenery ||
                   (first.correction.kind == SubjectKind::objects &&
                    std::ranges::any_of(first.places, is_small));
        };
        std::stable_partition(things.begin(), things.end(), matters);
        std::vector<Target> targets;
        for (std::vector<Target>& thing : things) {
            std::ranges::move(thing, std::back_inserter(targets));
        }
        return targets;
    }

private:
    static void add_place(Target& target, Rect place) {
        if (target.places.size() < most_places) {
            target.places.push_back(place);
        }
    }

    void add_objects(Target& target,
                     const std::function<bool(const DraftObject&)>& is_meant) const {
        for (const DraftObject& object : source_.objects) {
            if (is_meant(object)) {
                add_place(target, bounds_of(object.entity));
            }
        }
    }

    static TileKey key_of(const TilesLayer& placed, std::uint32_t packed) {
        const PlacedTile tile = PlacedTile::unpack(packed);
        return {placed.tilesets[tile.sheet].id, tile.tile};
    }

    void
    add_tiles(Target& target,
              const std::function<bool(const DraftTileLayer&, Point, TileKey)>& is_meant) const {
        const SubjectKind kind = *target.correction.kind;
        if (kind != SubjectKind::layer && kind != SubjectKind::tiles) {
            return;
        }
        for (const DraftTileLayer& source : source_.tile_layers) {
            const Layer& layer = *find_layer(area_, source.layer);
            const auto& placed = std::get<TilesLayer>(layer.kind);
            for (const auto& plane : placed.planes) {
                for_each_filled(plane, [&](Point cell, std::uint32_t packed) {
                    if (target.places.size() < most_places &&
                        is_meant(source, cell, key_of(placed, packed))) {
                        add_place(target, layer.pixels_of(rect_at(cell, {1, 1})));
                    }
                });
            }
        }
    }

    std::optional<std::size_t> own_subject(const DraftTileLayer& layer, Point cell,
                                           TileKey key) const {
        if (const auto picked = layer.picked.find(cell); picked != layer.picked.end()) {
            return picked->second;
        }
        const auto found = draft_.tiles.find(key);
        return found != draft_.tiles.end() ? std::optional(found->second.subject) : std::nullopt;
    }

    std::optional<std::size_t> cells_subject(const Layer& layer, int value) const {
        const auto found = draft_.terrains.find({layer.id, value});
        return found != draft_.terrains.end() ? std::optional(found->second) : std::nullopt;
    }

    const DraftObject* object_at(Point point, int reach) const {
        const auto size = [](const DraftObject& object) {
            const Rect box = bounds_of(object.entity);
            return 1.0 * box.width * box.height;
        };
        const DraftObject* best = nullptr;
        for (const DraftObject& object : source_.objects) {
            if (bounds_of(object.entity).grown(reach).contains(point) &&
                (best == nullptr || size(object) <= size(*best))) {
                best = &object;
            }
        }
        return best;
    }

    std::vector<Target> of_object(const DraftObject& object) const {
        constexpr SubjectKind kind = SubjectKind::objects;
        const Subject& subject = draft_.subjects[object.subject];
        const Meaning meaning = subject.guess.meaning;
        std::vector<Target> targets{of_subject(object.subject)};
        if (subject.count > 1) {
            const Target one{"Only this one",
                             {name_of_object(area_, object), meaning, kind},
                             false,
                             {bounds_of(object.entity)}};
            // Of many doors, one is the way in and one the way out.
            const bool is_an_end = meaning == Meaning::spawn || meaning == Meaning::exit;
            targets.insert(is_an_end ? targets.begin() : targets.end(), one);
        }
        Target layer{"All objects on " + in_quotes(object.layer),
                     {std::string(object_layer_prefix) + object.layer, meaning, kind}};
        add_objects(layer, [&](const DraftObject& each) { return each.layer == object.layer; });
        if (layer.places.size() > subject.count) {
            targets.push_back(std::move(layer));
        }
        return targets;
    }

    std::vector<Target> of_cell(const Layer& layer, Point point) const {
        const Point cell = floor_div(point - layer.offset, layer.grid);
        if (const auto* painted = std::get_if<CellsLayer>(&layer.kind)) {
            const std::optional<std::size_t> subject =
                cells_subject(layer, painted->cells.at(cell));
            return subject ? std::vector{of_subject(*subject)} : std::vector<Target>{};
        }
        const auto source =
            std::ranges::find(source_.tile_layers, layer.id, &DraftTileLayer::layer);
        if (source == source_.tile_layers.end() || layer.parallax != Vec2{1, 1}) {
            return {};
        }
        const auto& placed = std::get<TilesLayer>(layer.kind);
        for (auto plane = placed.planes.rbegin(); plane != placed.planes.rend(); ++plane) {
            if (plane->at(cell) != 0) {
                return of_tile(layer, *source, cell, key_of(placed, plane->at(cell)));
            }
        }
        return {};
    }

    std::vector<Target> of_tile(const Layer& layer, const DraftTileLayer& source, Point cell,
                                TileKey key) const {
        constexpr SubjectKind kind = SubjectKind::tiles;
        const std::optional<std::size_t> own = own_subject(source, cell, key);
        const Meaning of_layer = draft_.subjects[source.subject].guess.meaning;
        const Meaning said = own ? draft_.subjects[*own].guess.meaning : Meaning::deferred;
        const Meaning meaning = said == Meaning::deferred ? of_layer : said;
        Target alike{"Every tile like this", {name_of_tile(draft_, key), meaning, kind}};
        add_tiles(alike, [&](const DraftTileLayer&, Point, TileKey other) { return other == key; });
        std::vector<Target> targets{std::move(alike),
                                    {"Only this tile",
                                     {name_of_cell(area_, layer, cell), meaning, kind},
                                     false,
                                     {layer.pixels_of(rect_at(cell, {1, 1}))}}};
        if (own && !draft_.subjects[*own].guess.is_said) {
            targets.push_back(of_subject(*own));
        }
        // On a layer that does nothing, it is the layer that was misread.
        targets.insert(meaning <= Meaning::scenery ? targets.begin() : targets.end(),
                       of_subject(source.subject));
        return targets;
    }

    const Draft& draft_;
    const Area& area_;
    const DraftArea& source_;
};

} // namespace

std::vector<Target> targets_at(const Draft& draft, std::size_t area, Point at, int reach) {
    return TargetFinder(draft, area).at(at, reach);
}

Target target_of_subject(const Draft& draft, std::size_t area, std::size_t subject) {
    return TargetFinder(draft, area).of_subject(subject);
}

} // namespace ghostline
