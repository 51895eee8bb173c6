#include "exchange/godot_playgrounds.h"

#include "support/levels.h"
#include "support/worlds.h"
#include "world/joining.h"

#include <fmt/core.h>

namespace ghostline::godot_test {
namespace {

class Furnisher {
public:
    explicit Furnisher(unsigned seed) : random_(seed) {}

    /// Runs of terrain over a floor with a gap in it. The spawn has room, and a floor.
    std::string sketch(Size cells, bool has_spawn = true) {
        constexpr std::string_view terrains = "####===//\\\\hh~~_<>%%";
        std::vector<std::string> rows(cells.height, std::string(cells.width, '.'));
        rows.back().assign(cells.width, '#');
        rows.back().replace(cells.width - 4, 2, "..");
        for (int run = 0; run < cells.width * cells.height / 16; ++run) {
            const char symbol = terrains[below(std::ssize(terrains))];
            const int rise = symbol == '/' ? -1 : 0;
            const Point step{symbol == 'h' ? 0 : 1, symbol == 'h' || symbol == '\\' ? 1 : rise};
            const Rect first{below(cells.width), below(cells.height), 1, symbol == '~' ? 3 : 1};
            for (int index = below(4); index >= 0; --index) {
                for_each_point(first.moved(step * index).clipped(rect_at({}, cells)),
                               [&](Point cell) { rows[cell.y][cell.x] = symbol; });
            }
        }
        rows[cells.height - 3].replace(1, 3, "...");
        rows[cells.height - 2].replace(1, 3, has_spawn ? ".S." : "...");
        rows.back().replace(1, 3, "###");
        std::string text;
        for (const std::string& row : rows) {
            text += "\n" + row;
        }
        return text;
    }

    void furnish(Project& project, Area& area, Moveset moveset) {
        choose_hero(area, moveset);
        const int cells = area.bounds.width * area.bounds.height / 256;
        cut_cells(area, cells / 16);
        place_shaped_tiles(project, area);
        for (int count = 0; count < cells / 60; ++count) {
            add(area, shape());
        }
        for (int count = 0; count < cells / 14; ++count) {
            add_device(area);
        }
    }

    void add_doors(Area& area) {
        for (Entity& entity : area.entities.edit()) {
            if (!is_one_of<Spawn>(entity) && one_in(3)) {
                entity.variation = {.chance = 0.5, .jitter = {below(9), below(9)}};
            }
        }
        const Rect room = area.bounds;
        const Lock lock{one_in(4) ? Until::signal : Until::not_locked};
        const Size size{8, room.height - 16};
        add_entity(area, {next_id(), {}, Door{size, Side::left}});
        add_entity(area, {next_id(), {room.right() - 8, 0}, Door{size, Side::right, {}, {}, lock}});
    }

private:
    int below(std::ptrdiff_t count) { return static_cast<int>(random_() % count); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool one_in(int count) { return below(count) == 0; }
    Id next_id() { return {std::uint64_t{random_()} << 16 | ++made_}; }
    std::string signal() { return one_in(2) ? "A" : "B"; }

    template <class Enum>
    Enum any() {
        return values_of<Enum>()[below(std::ssize(values_of<Enum>()))];
    }

    Point place_in(const Area& area) {
        return {below(area.bounds.width), below(area.bounds.height)};
    }
    void add(Area& area, EntityKind kind) {
        add_entity(area, {next_id(), place_in(area), std::move(kind)});
    }

    void choose_hero(Area& area, Moveset moveset) {
        area.settings.moveset = moveset;
        area.settings.abilities = {Ability::jump};
        for (const Ability ability :
             {Ability::wall_jump, Ability::dash, Ability::slide, Ability::double_jump,
              Ability::drop_through, Ability::climb}) {
            if (!one_in(3) && abilities_of(moveset).has(ability)) {
                area.settings.abilities.set(ability);
            }
        }
        const std::vector<std::string_view> groups = tuning_groups_of(moveset);
        for (const TuningValue& value : tuning_values()) {
            const bool is_choice = value.is_switch || !value.choices.empty();
            if (std::ranges::count(groups, value.group) == 0 || !one_in(is_choice ? 2 : 6)) {
                continue;
            }
            const double varied = is_choice ? below(rounded(value.info.max) + 1)
                                            : value.get({}) * between(70, 130) / 100;
            area.tuning[value.name] = std::clamp(value.whole ? std::round(varied) : varied,
                                                 value.info.min, value.info.max);
        }
        area.tuning["body.step_height"] = one_in(3) ? between(1, 6) : 0;
        area.tuning["physics.extra_width"] = one_in(3) ? 0.37 : 0;
        area.settings.edges.extends_terrain = one_in(2);
    }

    /// Any surface goes with any shape.
    void cut_cells(Area& area, int count) {
        auto& painted = std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind);
        const std::vector<Terrain> terrains = painted.terrains;
        for (int done = 0; done < count; ++done) {
            const Terrain& terrain = terrains[below(std::ssize(terrains))];
            const CellShape cut{any<CellForm>(), Flips::from_bits(one_in(2) ? below(8) : below(2))};
            const Point cell = floor_div(place_in(area), 16);
            if (terrain.piece_of == 0 && cell.x > 3 &&
                (terrain.collision != Collision::deadly || one_in(3))) {
                painted.cells.set(cell, shaped_terrain(painted, terrain.value, simplest(cut)));
            }
        }
    }

    void place_shaped_tiles(Project& project, Area& area) {
        Tileset& tileset = project.tilesets.front().edit();
        const Polygon square{{0, 0}, {16, 0}, {16, 16}, {0, 16}};
        tileset.tile_shapes = {
            {{0, 1}, {{{0, 16}, {16, 5.5}, {16, 16}}, true, Collision::solid, Finish::crumbling}},
            {{0, 1}, {{{0, 0}, {16, 0}}, false, Collision::one_way, Finish::crumbling}},
            {{1, 1}, {square, true, Collision::solid, Finish::ice}},
            {{2, 1}, {square, true, Collision::ladder}}};
        TilesLayer placed{{{tileset.id}}};
        for (int count = 0; count < 3; ++count) {
            const Point cell = floor_div(place_in(area), 16);
            place_tile(placed, {std::max(cell.x, 4), cell.y},
                       {0, {below(3), 1}, Flips::from_bits(below(8))}, false);
        }
        area.layers.push_back({.id = {0x52}, .name = "Rocks", .kind = placed});
    }

    FreeShape shape() {
        FreeShape made{
            {}, !one_in(3), one_in(2) ? Collision::solid : any<Collision>(), any<Finish>()};
        for (const Vec2 corner : {Vec2{0, 20}, Vec2{20, 0}, Vec2{50, 5}, Vec2{40, 30}}) {
            made.points.push_back(corner + Vec2{below(200) / 10.0, below(140) / 10.0});
        }
        made.points.resize(between(3, 4));
        return made;
    }

    Path path() {
        // The far ones go beyond what a 32-bit float holds exactly.
        const int reach = one_in(6) ? 400 : 60;
        const Point way{between(-reach, reach), between(-60, 60)};
        const Point bend{0, one_in(3) ? between(-20, 20) : 0};
        return {{{below(10), {}, any<Easing>(), bend}, {reach + below(40), way, any<Easing>()}},
                any<Repeat>(),
                between(reach / 2, reach),
                below(100)};
    }

    EntityKind device() {
        const Size wall{between(8, 16), between(16, 40)};
        const Ability ability = one_in(2) ? Ability::double_jump : Ability::dash;
        const Platform platform{
            {between(16, 64), between(6, 20)}, any<Solidity>(), {}, any<PathStart>(), one_in(2)};
        const std::vector<EntityKind> kinds{
            platform,
            platform,
            platform,
            Spring{{16, 8}, any<Direction>(), between(20, 140)},
            Refill{between(20, 150)},
            Key{},
            Key{any<KeyColor>()},
            KeyLock{wall},
            Wind{{between(30, 90), between(30, 90)}, any<Direction>(), between(300, 2000) / 10.0},
            Teleporter{.pair = signal(), .sends = !one_in(4)},
            Teleporter{},
            Lever{signal(), YieldsTo::touch, any<SwitchMode>(), between(20, 120)},
            Lever{signal(), YieldsTo::touch, any<SwitchMode>(), between(20, 120)},
            Gate{wall, {any<Until>(), signal()}},
            Breakable{{16, 16}, YieldsTo::touch},
            Upgrade{any<Grant>(), ability, between(4, 30)},
            Checkpoint{},
            Coin{},
            Killzone{{8, 8}},
            Custom{.acts_as = Acting{Spring{.distance = 60}}},
            Custom{.size = {31, 9}, .acts_as = Acting{platform}},
            Custom{.size = {21, 23}, .acts_as = Acting{Checkpoint{}}},
        };
        return kinds[below(std::ssize(kinds))];
    }

    void add_device(Area& area) {
        Entity entity{next_id(), place_in(area), device()};
        if (Path* own = path_of(entity);
            own != nullptr && (is_one_of<Platform>(entity) || one_in(3))) {
            *own = path();
        }
        if (Schedule* schedule = schedule_of(entity); schedule != nullptr && one_in(4)) {
            *schedule = {true, between(20, 70), between(10, 50), below(60)};
        }
        if (Wiring* wiring = wiring_of(entity); wiring != nullptr && one_in(2)) {
            *wiring = {any<OnSignal>(), signal()};
        }
        add_entity(area, entity);
        if (is_one_of<KeyLock>(entity)) {
            entity.id = next_id();
            entity.position.y += size_of(entity)->height;
            add_entity(area, entity);
        }
    }

    std::mt19937 random_;
    unsigned made_ = 0;
};

Project rooms_apart(Furnisher& furnisher, Moveset moveset, Size cells, int count) {
    Project project = test::level("S");
    project.areas.clear();
    for (int index = 0; index < count; ++index) {
        Area area = test::first_area(test::level(furnisher.sketch(cells)));
        area.id = {project.areas.size() + 1};
        area.name = fmt::format("Room {}", index);
        area.settings.edges.left = area.settings.edges.right = Edge::wall;
        furnisher.furnish(project, area, moveset);
        project.areas.emplace_back(area);
    }
    return project;
}

} // namespace

Project playgrounds(Moveset moveset, unsigned seed, int count) {
    Furnisher furnisher(seed);
    return rooms_apart(furnisher, moveset, {26, 14}, count);
}

Project playground_world(Moveset moveset, unsigned seed) {
    constexpr Size cells{12, 9};
    Furnisher furnisher(seed);
    std::vector<test::RoomSketch> rooms;
    rooms.reserve(6);
    for (int index = 0; index < 6; ++index) {
        rooms.push_back({fmt::format("Room {}", index),
                         {(index + 1) % 3 * cells.width, index / 3 * cells.height},
                         furnisher.sketch(cells, index == 0)});
    }
    Project project = test::world_of(rooms);
    const Moveset other = moveset == Moveset::classic ? Moveset::dash_slide : Moveset::classic;
    for (std::size_t index = 0; index < rooms.size(); ++index) {
        furnisher.furnish(project, project.areas[index].edit(), index == 1 ? other : moveset);
    }
    join_world(project);
    return project;
}

Project playground_map(Moveset moveset, unsigned seed) {
    Furnisher furnisher(seed);
    Project project = rooms_apart(furnisher, moveset, {11, 8}, 3);
    project.seed = static_cast<int>(seed);
    project.map.rooms = 6;
    for (Shared<Area>& area : project.areas) {
        furnisher.add_doors(area.edit());
    }
    return project;
}

} // namespace ghostline::godot_test
