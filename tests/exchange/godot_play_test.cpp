// Godot's scripts, held to the runtime among every kind of terrain and device. These are skipped
// unless the environment variable GODOT names an engine. GODOT_SEEDS says how many seeds to play.
#include "checks/playthrough.h"
#include "exchange/godot_checks.h"
#include "exchange/godot_playgrounds.h"
#include "formats/starter.h"
#include "rooms/area_choice.h"
#include "stage/free_place.h"
#include "support/catch.h"
#include "support/levels.h"

#include <cstdlib>
#include <set>

namespace ghostline::godot_test {
namespace {

constexpr Input every_move{Button::left, Button::right, Button::up,   Button::down,
                           Button::jump, Button::dash,  Button::slide};

unsigned seed_count() {
    const char* wanted = std::getenv("GODOT_SEEDS");
    return wanted != nullptr ? std::stoi(wanted) : 2;
}

/// From places all over each area.
std::vector<Run> scattered_runs(const Project& project, unsigned seed) {
    std::mt19937 random(seed);
    std::vector<Run> runs;
    for (std::size_t index = 0; index < project.areas.size(); ++index) {
        const Stage stage = compile(project, *project.areas[index]);
        for (int count = 0; count < 12; ++count) {
            const Point place{static_cast<int>(random() % stage.bounds.width),
                              static_cast<int>(random() % stage.bounds.height)};
            runs.push_back({index, free_place_near(stage, to_real(place)),
                            test::random_inputs(random, 300, every_move)});
        }
    }
    return runs;
}

void add_events(std::set<EventKind>& met, const Project& project, const Run& run) {
    const Stage stage = compile(project, *project.areas[run.area]);
    State state = start_state(stage, run.start);
    Events events;
    for (const Input input : run.inputs) {
        step(state, input, stage, &events);
    }
    for (const Event& event : events) {
        met.insert(event.kind);
    }
}

/// Returns how many times an area was entered.
std::size_t check_same_random_game(const Project& project, unsigned seed) {
    std::mt19937 random(seed);
    GameScreen screen(Game(project, first_playable(project)->id, {}));
    check_same_game(project, GodotProject(project), "res://main.tscn", screen,
                    test::random_inputs(random, 3000, every_move));
    return screen.game().results().size();
}

Project sample_without_enemies(std::string_view name) {
    Project project =
        sample_project(*std::ranges::find(built_in_samples, name, &SampleInfo::folder));
    for (Shared<Area>& area : project.areas) {
        std::erase_if(area.edit().entities.edit(), is_one_of<Enemy, Turret>);
    }
    return project;
}

/// The ghost of the whole game, which waits while the game goes from one area to the next.
Inputs whole_route(const Project& project) {
    SearchMemo memo;
    const ShouldStop never;
    const TourSearches searches{project, memo, never};
    Game game(project, first_playable(project)->id);
    Inputs inputs;
    for (const Input input : play_through(searches, take_tour(searches)).inputs()) {
        game.tick(inputs.emplace_back(input));
        while (game.phase() == Game::Phase::leaving) {
            game.tick(inputs.emplace_back());
        }
    }
    return inputs;
}

} // namespace

TEST_CASE("In Godot random play among every terrain and device is the same to the bit", "[godot]") {
    if (!has_godot()) {
        return;
    }
    const Moveset moveset = GENERATE(Moveset::dash_slide, Moveset::classic);
    std::set<EventKind> met;
    for (unsigned seed = 1; seed <= seed_count(); ++seed) {
        INFO(name_of(moveset) << ", seed " << seed);
        const Project project = playgrounds(moveset, seed, 4);
        const std::vector<Run> runs = scattered_runs(project, seed);
        check_same_runs(project, GodotProject(project), runs);
        for (const Run& run : runs) {
            add_events(met, project, run);
        }
    }
    for (const EventKind kind :
         {EventKind::ladder, EventKind::spring, EventKind::refill, EventKind::key,
          EventKind::teleport, EventKind::switch_tripped, EventKind::unlocked, EventKind::crumble,
          EventKind::platform, EventKind::upgrade, EventKind::double_jump}) {
        CHECK(met.contains(kind));
    }
}

TEST_CASE("In Godot random play through joined rooms and doors is the same to the bit", "[godot]") {
    if (!has_godot()) {
        return;
    }
    const Moveset moveset = GENERATE(Moveset::dash_slide, Moveset::classic);
    const bool has_doors = GENERATE(false, true);
    std::size_t entered = 0;
    for (unsigned seed = 1; seed <= seed_count(); ++seed) {
        INFO(name_of(moveset) << (has_doors ? " map" : " world") << ", seed " << seed);
        entered += check_same_random_game(
            has_doors ? playground_map(moveset, seed) : playground_world(moveset, seed), seed);
    }
    CHECK(entered > 2 * std::size_t{seed_count()});
}

TEST_CASE("In Godot the ghost of a whole world, or of a map of rooms, gets to the end", "[godot]") {
    if (!has_godot()) {
        return;
    }
    const Project project = sample_without_enemies(GENERATE("caverns", "rooms"));
    GameScreen screen(Game(project, first_playable(project)->id, {}));
    const Json answer = check_same_game(project, GodotProject(project), "res://main.tscn", screen,
                                        whole_route(project));
    CHECK(screen.game().results().size() > 2);
    CHECK(answer["texts"].front() == "Run complete");
}

TEST_CASE("In Godot the Up key climbs at a ladder, and jumps anywhere else", "[godot]") {
    if (!has_godot()) {
        return;
    }
    constexpr int up_key = 256;
    constexpr int right_key = 2;
    const GodotProject godot(test::level(R"(
        .h.
        .h.
        .h.
        .h.
        Sh#
        ###)"));
    const auto height_after = [&](int walk, int climb) {
        std::vector<int> inputs(walk, right_key);
        inputs.resize(walk + climb, up_key);
        const Json job{{"scene", "res://main.tscn"}, {"inputs", inputs}};
        return 80 -
               to_pixels(godot.run("play", Json::array({job}))[0]["ticks"].back()[1].get<Length>());
    };
    CHECK(height_after(0, 10) > 20);
    CHECK(height_after(30, 30) == Approx(35).margin(0.1));
}

TEST_CASE("In Godot slopes, surfaces and devices look as they do in Ghostline", "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = test::level(R"(
        ............
        .....h==..k.
        ./\..h..l.+.
        /##\.h*.l.c.
        ##__~h~%%<>#
        ####~~~#####
        ############)");
    test::place(project, {8, 8}, Lever{.yields_to = YieldsTo::touch});
    test::place(project, {40, 0}, Gate{{8, 24}});
    test::place(project, {176, 0}, Teleporter{});
    test::place(project, {120, 0}, Custom{.acts_as = Acting{Key{KeyColor::red}}});
    Area& area = test::edit_first_area(project);
    const Id main = main_layer(area)->id;
    auto& painted = std::get<CellsLayer>(find_layer(area, main)->kind);
    const int thin_floor = painted.cells.at({6, 1});
    painted.cells.set({8, 1}, shaped_terrain(painted, thin_floor, {CellForm::slope, {Flip::x}}));

    // Under rules, a mask still shows its slopes.
    Area masked = area;
    masked.id = {2};
    std::get<CellsLayer>(find_layer(masked, main)->kind).is_mask = true;
    masked.layers.push_back({.id = {9}, .name = "Rules", .kind = RulesLayer{.source = {main}}});
    project.areas.emplace_back(masked);
    check_same_pictures(project, GodotProject(project));
}

TEST_CASE("In Godot a camera zone holds the view as it does in Ghostline", "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = test::level("S" + std::string(59, '.') + "\n" + std::string(60, '#'));
    test::edit_first_area(project).bounds = {0, -400, 960, 800};
    const CameraHold hold = GENERATE(CameraHold::bound, CameraHold::lock, CameraHold::offset);
    test::place(project, {130, -300}, CameraZone{{700, 340}, hold, {30, -50}});
    GameScreen screen(Game(project, project.areas.front()->id, {}));
    const GodotProject godot(project);
    // It ends part of the way through the glide.
    const Json answer =
        check_same_game(project, godot, "res://main.tscn", screen, test::inputs("65 right"));
    const RectF view = screen.view({answer["window"][0], answer["window"][1]}).visible();
    CHECK(to_pixels(screen.game().state().hero.body.feet).x > 140);
    CHECK(length(view.origin() - Vec2{answer["view"][0], answer["view"][1]}) < 1);
}

} // namespace ghostline::godot_test
