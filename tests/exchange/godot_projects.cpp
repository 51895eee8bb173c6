#include "exchange/godot_projects.h"

#include "formats/open.h"
#include "formats/starter.h"
#include "sheets/layouts.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::godot_test {
namespace {

/// No two of its tiles, nor two turns of one, are alike. A third of it is clear.
Picture speckled(Size size, int seed) {
    Image image(size);
    for_each_point(image.bounds(), [&](Point at) {
        const auto bits = static_cast<std::uint32_t>(hash_of(seed, at.x, at.y));
        image.at(at) = (bits >> 24) % 3 == 0 ? Color{} : rgb(bits);
    });
    return std::make_shared<const Image>(std::move(image));
}

struct Workshop {
    Project project = test::level("S#");
    IdSource ids{7};
    std::mt19937 random{7};

    int below(int limit) { return static_cast<int>(random() % limit); }

    Ref<Tileset> add_tileset(Tileset tileset, int frames = 1) {
        tileset.id = ids.next();
        tileset.image = {"art/" + tileset.name + ".png"};
        ImageFile file;
        for (int frame = 0; frame < frames; ++frame) {
            const Point end = tileset.source({5, 4}).end();
            file.frames.push_back({speckled({end.x, end.y}, below(1000)), 4 + 2 * frame});
        }
        project.images.edit()[tileset.image] = file;
        project.tilesets.emplace_back(tileset);
        return {tileset.id};
    }

    Area& add_area(std::string name, Rect bounds) {
        Area area{ids.next(), std::move(name), bounds, project.areas.front()->settings};
        add_entity(area, {ids.next(), bounds.centre(), Spawn{}});
        return project.areas.emplace_back(area).edit();
    }

    Layer cells(const Area& area, Layer layer, std::vector<Terrain> terrains) {
        CellsLayer painted{.terrains = std::move(terrains)};
        for_each_point(layer.cells_in(area.bounds), [&](Point cell) {
            const int value = below(static_cast<int>(painted.terrains.size()) + 1);
            painted.cells.set(cell, static_cast<CellValue>(value));
        });
        layer.id = ids.next();
        layer.kind = std::move(painted);
        return layer;
    }

    void add_placed_tiles() {
        const std::vector tilesets{
            add_tileset({.name = "plain", .animations = {{{1, 1}, {{4, 0}, {0, 3}}, 5}}}),
            add_tileset({.name = "tall", .tile_size = {24, 40}, .margin = 2, .spacing = 1}),
            add_tileset({.name = "odd", .tile_size = {13, 7}, .offset = {3, -5}}, 2)};
        for (const DrawOrder order : values_of<DrawOrder>()) {
            // So far out that its cells do not fit in Godot's 16 bits.
            const int left = order == DrawOrder::left_up ? -800'000 : -64;
            Area& area = add_area("Placed", {left, -48, 160, 128});
            Layer layer{.id = ids.next(), .name = "Placed", .offset = {2, -3}};
            TilesLayer placed{.tilesets = tilesets, .order = order};
            const Rect all = layer.cells_in(area.bounds);
            for (int count = 0; count < 120; ++count) {
                place_tile(placed, all.origin() + Point{below(all.width), below(all.height)},
                           {below(3), {below(3), below(3)}, Flips::from_bits(below(8))}, true);
            }
            layer.kind = placed;
            layer.tint = order == DrawOrder::right_up ? rgb(0xff8040) : white;
            area.layers = {layer};
        }
    }

    void add_rules() {
        const Ref<Tileset> tileset = add_tileset({.name = "ruled", .tile_size = {8, 8}});
        RuleSet rules{.id = ids.next(), .name = "Rules"};
        rules.groups.emplace_back().rules = {
            {.pattern = {{1}}, .alternatives = {{{0, 0}}}, .opacity = 0.5, .stop_on_match = false},
            {.pattern = {{2}},
             .alternatives = {{{1, 0}}, {{2, 0}}},
             .stop_on_match = false,
             .flip_x = true,
             .flip_y = true,
             .jitter_min = {-6, -6},
             .jitter_max = {6, 6}},
            {.pattern = {{1}}, .alternatives = {{{0, 2}, {1, 2}, {0, 3}}}, .pivot = {0.5, 1}},
            {.alternatives = {{{3, 3}}}}};
        project.rule_sets.emplace_back(rules);
        Area& area = add_area("Rules", {-16, 8, 320, 96});
        Layer mask = cells(area, {.name = "Mask", .grid = 8},
                           {{1, '#', "Wall"}, {2, '^', "Lava", Collision::deadly}});
        std::get<CellsLayer>(mask.kind).is_mask = true;
        area.layers = {{.id = ids.next(),
                        .name = "Rules",
                        .grid = 8,
                        .parallax = {0.5, 1},
                        .kind = RulesLayer{{mask.id}, {rules.id}, tileset}},
                       mask};
    }

    void add_terrains() {
        const auto set_of = [](const char* name, AutotileKind kind, std::string_view layout) {
            return Autotile{name, kind, sheets::tiles_of(sheets::layout_named(layout))};
        };
        const Ref<Tileset> tileset = add_tileset(
            {.name = "terrains",
             .autotiles = {set_of("dual", AutotileKind::dual_grid, "corner16_4x4"),
                           set_of("corner", AutotileKind::corner, "corner16_4x4"),
                           set_of("edge", AutotileKind::edge, "edge16_4x4"),
                           {"sparse", AutotileKind::blob, {{0, {4, 0}}, {255, {4, 1}, 3}}},
                           {"generated", AutotileKind::corner, set_of("", {}, "corner16_4x4").tiles,
                            true},
                           {.name = "tufted",
                            .tiles = sheets::tiles_of(sheets::layout_named("box_3x3"), {2, 2}),
                            .is_generated = true,
                            .overhang = {2, 5}}},
             .animations = {{{1, 1}, {{5, 0}}, 7}}});
        const auto terrain = [&](int value, const char* autotile, Collision collision) {
            return Terrain{value, '#', autotile, collision, 0, tileset, autotile, rgb(0x40c080)};
        };
        std::vector blended{terrain(1, "tufted", Collision::none),
                            terrain(2, "edge", Collision::none)};
        blended[0].group = blended[1].group = blended[0].priority = 1;
        Area& area = add_area("Terrains", {-32, -32, 192, 128});
        area.layers = {
            cells(area, {.name = "Large", .grid = 32, .offset = {5, 3}},
                  {terrain(1, "edge", Collision::none)}),
            cells(area, {.name = "Dual"},
                  {terrain(1, "dual", Collision::solid), terrain(2, "corner", Collision::one_way)}),
            cells(area, {.name = "Blended", .grid = 32}, blended),
            cells(area, {.name = "Hidden", .visible = false, .grid = 15, .offset = {-3, 7}},
                  {terrain(1, "edge", Collision::solid)}),
            cells(area, {.name = "Front", .in_front = true, .opacity = 0.6, .tint = rgb(0x80ffc0)},
                  {terrain(1, "generated", Collision::solid), terrain(2, "sparse", Collision::none),
                   terrain(3, "no art", Collision::deadly)})};
    }

    void add_images() {
        project.images.edit()[{"art/cloud.png"}] = ImageFile{{{speckled({37, 21}, 1)}}};
        Area& area = add_area("Images", {-40, -24, 400, 240});
        for (const ImageFit fit : values_of<ImageFit>()) {
            const int index = static_cast<int>(fit);
            area.layers.insert(area.layers.begin(), {.id = ids.next(),
                                                     .name = "Image",
                                                     .offset = {9 * index, -4 * index},
                                                     .parallax = {1.5 - index / 2.0, index / 2.0},
                                                     .kind = ImageLayer{{"art/cloud.png"}, fit}});
        }
    }

    void add_entities() {
        const Ref<Tileset> tileset =
            add_tileset({.name = "worn", .animations = {{{0, 0}, {{2, 2}}, 9}}});
        const EntityType type{.id = ids.next(), .name = "Spawn", .art = EntityArt{tileset}};
        project.entity_types.emplace_back(type);
        Area& area = add_area("Entities", {0, 0, 2400, 160});
        const auto add = [&](EntityKind kind, std::optional<EntityArt> art = {}) {
            add_entity(area, {ids.next(), {16 + below(240), 32 + below(80)}, std::move(kind), art});
        };
        for (const KillzoneLook look : values_of<KillzoneLook>()) {
            add(Killzone{{21, 37}, look});
        }
        add(Killzone{{2100, 8}, KillzoneLook::laser});
        add(Platform{{43, 27}, Solidity::solid, {{{0, {}}, {40, {40, 20}, Easing::linear}}}});
        add(Platform{{20, 4}});
        add(Platform{{64, 32}}, EntityArt{tileset, {1, 1, 1, 2}, {Flip::diagonal, Flip::x}});
        add(Coin{});
        add(Coin{}, EntityArt{tileset, {2, 0, 2, 1}});
        add(Coin{}, EntityArt{.tileset = tileset, .tiles = {2, 0, 2, 1}, .opacity = 0.5});
        add(Checkpoint{});
        add(Exit{{16, 16}});
        add(Custom{{type.id}, {32, 48}});
        add(Custom{{type.id}, {48, 48}, true, {0.5, 0.5}});
        add(Custom{});
    }
};

Area copy_of(const Area& area, std::uint64_t id, std::string name) {
    Area copy = area;
    copy.id = {id};
    copy.name = std::move(name);
    return copy;
}

} // namespace

Project hostile_project() {
    Project project = test::level("S.o.E\n.##..\n.....");
    project.name = hostile_text;
    project.tilesets.front().edit().name = hostile_text;
    const Properties fields{{hostile_text, custom::Text{hostile_text}},
                            {"", custom::Number{2}},
                            {"twice", custom::Integer{-3}},
                            {"twice", custom::Switch{true}},
                            {"list", custom::List{{{"", custom::Number{1e-7}}}}},
                            {"record", custom::List{{{"place", custom::Place{{1, 2}}}}}}};
    Tileset& tileset = project.tilesets.front().edit();
    tileset.properties = {{"sheet", custom::Text{hostile_text}}};
    tileset.tile_properties = {{{1, 3}, {{"tile", custom::Text{hostile_text}}}}};
    project.entity_types.emplace_back(EntityType{Id{9}, hostile_text});
    test::place(project, {8, 8}, Label{hostile_text});
    test::place(project, {8, 8}, Custom{{Id{9}}});
    Area& area = test::edit_first_area(project);
    area.name = hostile_text;
    area.properties = fields;
    const std::array<std::string, 5> names{hostile_text, "", "Entities", "..", hostile_text};
    for (std::size_t index = 0; index < area.layers.size(); ++index) {
        area.layers[index].name = names[index % names.size()];
        if (auto* painted = std::get_if<CellsLayer>(&area.layers[index].kind)) {
            painted->terrains.front().name = hostile_text;
        }
    }
    const Area first = area;
    for (const std::string& name : names) {
        project.areas.emplace_back(copy_of(first, project.areas.size(), name));
    }
    return project;
}

Project showcase_project() {
    Workshop workshop;
    workshop.add_placed_tiles();
    workshop.add_rules();
    workshop.add_terrains();
    workshop.add_images();
    workshop.add_entities();
    return workshop.project;
}

Project obstacle_course() {
    Project project = test::level(R"(
        ########################
        #......................#
        #...o......##.....o....#
        #......................#
        #..===..........###....#
        #......o...............#
        #.........S.....#..o...#
        #..##...................
        #.....o.......o.....^^..
        ######################..)");
    const auto path = [](Repeat repeat, Easing easing, Point way, Point bend, int phase) {
        return Path{{{5, {}, easing, bend}, {52, way, easing}, {83, way + Point{9, 0}, easing}},
                    repeat,
                    37,
                    phase};
    };
    const std::vector<std::pair<Point, EntityKind>> entities{
        {{150, 120}, Platform{.path = path(Repeat::loop, Easing::linear, {60, -40}, {}, 0)}},
        {{90, 135}, Platform{.path = path(Repeat::ping_pong, Easing::ease_in, {0, -70}, {}, 130)}},
        {{200, 136}, Platform{.path = path(Repeat::once, Easing::ease_out, {-90, -9}, {}, 3)}},
        {{220, 70},
         Platform{
             {30, 20}, Solidity::solid, path(Repeat::loop, Easing::ease_out, {-20, 53}, {}, 9)}},
        {{70, 110},
         Platform{{16, 30},
                  Solidity::solid,
                  path(Repeat::ping_pong, Easing::ease_in_out, {70, 0}, {5, -25}, 0)}},
        {{290, 120}, Platform{{20, 10}, Solidity::solid}},
        {{40, 20}, Killzone{.path = path(Repeat::loop, Easing::linear, {200, 0}, {0, 30}, 500)}},
        {{120, 144}, Checkpoint{}},
        {{230, 144}, Checkpoint{}}};
    for (const auto& [position, kind] : entities) {
        test::place(project, position, kind);
    }
    Area& area = test::edit_first_area(project);
    CellsLayer extra{.terrains = {{1, '^', "Lava", Collision::deadly}, {2, '#', "Step"}},
                     .is_mask = true};
    extra.cells.fill({2, 19, 3, 1}, 1);
    area.layers.push_back(
        {.id = Id{5}, .name = "Extra", .grid = 7, .offset = {3, 2}, .kind = extra});

    Area other = copy_of(area, 2, "Other");
    std::get<CellsLayer>(other.layers.back().kind).cells.fill({27, 17, 2, 3}, 2);
    other.tuning = {
        {"jump.height", 70.5}, {"run.speed", 333}, {"body.width", 9}, {"wall.grace", 2}};
    other.settings.abilities = {Ability::jump, Ability::slide};
    project.areas.emplace_back(other);
    return project;
}

std::vector<Project> assorted_projects() {
    IdSource ids(1);
    return {sample_project(built_in_samples.front()),
            starter_project("Starter", ids),
            open_project(test::fixture("format-1")).project,
            hostile_project(),
            showcase_project(),
            obstacle_course()};
}

} // namespace ghostline::godot_test
