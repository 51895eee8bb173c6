// One level: its bounds, layers, entities and kept routes.
#pragma once

#include "base/derived.h"
#include "base/shared.h"
#include "model/edges.h"
#include "model/entity.h"
#include "model/layer.h"
#include "model/lessons.h"
#include "model/promise.h"
#include "model/scenario.h"
#include "model/sounds.h"
#include "model/tuning.h"
#include "model/wave.h"
#include "model/world_place.h"
#include "movement/movesets.h"
#include "movement/packed_inputs.h"

#include <optional>

namespace ghostline {

/// A way through an area, kept as the buttons that were pressed.
struct Route {
    Id id;
    std::string name;
    /// Where the feet start, if not at the spawn.
    std::optional<Point> start;
    /// Whether it reached an exit when it was kept, and so must go on doing so.
    bool arrives = true;
    PackedInputs inputs;
    /// What the player had picked up before it began.
    Upgrades carried;
    Scenario scenario;
    HeadStart head_start;

    bool operator==(const Route&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Route::id, "id").required(),
            field(&Route::name, "name").required(),
            field(&Route::start, "start").in(Unit::pixels),
            field(&Route::carried, "carried"),
            field(&Route::arrives, "arrives"),
            field(&Route::scenario, "scenario"),
            field(&Route::head_start, "head_start"),
            field(&Route::inputs, "inputs").required(),
        };
    }
};

/// What an area inherits from the template, value by value, until it is given its own.
struct AreaSettings {
    Ref<Tileset> tileset;
    Color background = rgb(0x12142a);
    Moveset moveset = Moveset::dash_slide;
    Abilities abilities = dash_slide_abilities;
    Ref<Loadout> loadout;
    Ref<Weapon> weapon;
    Edges edges;
    RoomCamera camera = RoomCamera::slides;
    std::string music{name_of(Tune::rooftops)};

    bool operator==(const AreaSettings&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&AreaSettings::tileset, "tileset",
                  "The art of layers that name none of their own"),
            field(&AreaSettings::background, "background", "The colour behind every layer"),
            field(&AreaSettings::moveset, "moveset", "How the hero moves"),
            field(&AreaSettings::abilities, "abilities", "What the hero can do here"),
            field(&AreaSettings::loadout, "loadout",
                  "The upgrades that it is played and checked with, on top of its abilities"),
            field(&AreaSettings::weapon, "weapon",
                  "What the hero shoots. With none, a plain stream")
                .only_if([](const AreaSettings& each) { return flies(each.moveset); }),
            field(&AreaSettings::edges, "edges").uninspected(),
            field(&AreaSettings::camera, "camera",
                  "In the world: it keeps to this room and slides to the next, or scrolls on")
                .uninspected(),
            field(&AreaSettings::music, "music", "What plays here").uninspected(),
        };
    }
};

/// How often the random map uses a room.
enum class OnMap { any_number, once, never };

constexpr auto names_of(OnMap) {
    return names("any_number", "once", "never");
}

/// Ways out that are not the goal of a trip. Only `staged` fills this in, and it is never saved.
struct WrongWays {
    std::vector<Id> exits;
    /// The last wave, and the edges that are exits.
    bool has_every_ending = false;

    bool operator==(const WrongWays&) const = default;
};

/// A prefab as it was put down in an area. Its cells and entities are the area's own.
struct PrefabCopy {
    Id id;
    Ref<Area> prefab;
    /// From the prefab's pixels to the area's.
    Point shift;

    bool operator==(const PrefabCopy&) const = default;
    /// From the id of an entity of the prefab to that of its copy, and back.
    Id twin_of(Id entity) const { return {entity.bits ^ id.bits}; }
    static constexpr auto fields() {
        return FieldTable{field(&PrefabCopy::id, "id").required(),
                          field(&PrefabCopy::prefab, "prefab").required(),
                          field(&PrefabCopy::shift, "shift").in(Unit::pixels)};
    }
};

enum class DoubtTopic { level, spawn, exit, hero };

constexpr auto names_of(DoubtTopic) {
    return names("level", "spawn", "exit", "hero");
}

/// Something that an import had to guess, and that the area's verdicts rest on.
struct Doubt {
    DoubtTopic topic = DoubtTopic::level;
    /// Such as `"door" is the exit`.
    std::string text;

    bool operator==(const Doubt&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Doubt::topic, "about"), field(&Doubt::text, "text").required()};
    }
};

/// "a guess: ...", with the first few of them.
std::string describe(const std::vector<Doubt>& doubts);

struct Area {
    Id id;
    std::string name;
    /// In pixels. Growing leftwards or upwards moves the origin and nothing else.
    Rect bounds{0, 0, 640, 368};
    AreaSettings settings;
    TuningOverrides tuning;
    /// What a newcomer is expected to use here, besides jump and wall jump.
    Abilities teaches;
    Techniques techniques;
    /// Unfinished: the game skips it, and its problems are listed and not counted.
    bool is_draft = false;
    /// A place in each trap that the designer means to be there.
    std::vector<Point> accepted_traps;
    std::vector<Promise> promises;
    /// From back to front.
    std::vector<Layer> layers;
    /// In order of id, so that additions from two branches land on different lines of the file.
    Shared<std::vector<Entity>> entities;
    std::vector<Shared<Route>> routes;
    Properties properties;
    OnMap on_map = OnMap::any_number;
    std::vector<Wave> waves;
    WrongWays wrong_ways;
    /// Empty unless it is a room of the world.
    std::optional<WorldPlace> place;
    Derived<AdjoiningRooms> adjoining;
    /// Of a stamp: what is put down from it follows later edits to it.
    bool is_prefab = false;
    std::vector<PrefabCopy> copies;
    std::vector<Doubt> doubts;

    bool operator==(const Area&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&Area::id, "id").required(),
            field(&Area::name, "name").required(),
            field(&Area::bounds, "bounds").required(),
            field(&Area::place, "world"),
            field(&Area::is_prefab, "prefab"),
            field(&Area::settings, "settings"),
            field(&Area::tuning, "tuning"),
            field(&Area::on_map, "on_map"),
            field(&Area::is_draft, "draft"),
            field(&Area::teaches, "teaches"),
            field(&Area::techniques, "techniques"),
            field(&Area::accepted_traps, "accepted_traps").in(Unit::pixels),
            field(&Area::doubts, "guesses"),
            field(&Area::promises, "promises"),
            properties_field(&Area::properties),
            field(&Area::layers, "layers").required(),
            field(&Area::entities, "entities"),
            field(&Area::copies, "copies"),
            field(&Area::waves, "waves"),
            field(&Area::routes, "routes"),
        };
    }
};

/// For a room of the world.
inline Rect world_bounds(const Area& area) {
    return area.bounds.moved(area.place->position);
}

/// Each is null if the area has none.
const Opening* find_opening(const Area& area, Id id);
const Neighbour* find_neighbour(const Area& area, Id other);

const Layer* find_layer(const Area& area, Id id);
Layer* find_layer(Area& area, Id id);

/// Rules layers that read it go with it.
void remove_layer(Area& area, Id id);

/// The layer with no cells or placed tiles.
Layer emptied(Layer layer);

/// The frontmost layer that collides, whose grid entities snap to.
const Layer* main_layer(const Area& area);

/// The size of a cell of the main layer.
int cell_size(const Area& area);

/// The smallest cell with which a layer of this area stays within the limit of cells.
int finest_grid(const Area& area);

/// The largest width or height in pixels at which no layer passes the limit on cells.
int largest_extent(const Area& area);

const Entity* find_entity(const Area& area, Id id);
/// The entity, which must exist, for writing.
Entity& edit_entity(Area& area, Id id);
void add_entity(Area& area, Entity entity);

/// Gives each a new id, and keeps the links among them.
void renew_ids(std::vector<Entity>& entities, const std::function<Id(Id old)>& new_id);

template <class Kind>
const Entity* first_entity(const Area& area) {
    const auto found = std::ranges::find_if(*area.entities, [](const Entity& entity) {
        return std::holds_alternative<Kind>(entity.kind);
    });
    return found != area.entities->end() ? &*found : nullptr;
}

/// Sets the bounds and drops the cells outside them. Entities stay wherever they are.
void resize(Area& area, Rect bounds);

/// The item with this id in a list of shared records, or null.
template <class T>
const Shared<T>* find_shared(const std::vector<Shared<T>>& items, Id id) {
    const auto found = std::ranges::find(items, id, [](const Shared<T>& item) { return item->id; });
    return found != items.end() ? &*found : nullptr;
}

/// The same, for a caller that keeps no copy.
template <class T>
const T* find_record(const std::vector<Shared<T>>& items, Id id) {
    const Shared<T>* found = find_shared(items, id);
    return found != nullptr ? &**found : nullptr;
}

/// The record with this id, which must exist, for writing.
template <class T>
T& edit_shared(std::vector<Shared<T>>& items, Id id) {
    return items[find_shared(items, id) - items.data()].edit();
}

} // namespace ghostline
