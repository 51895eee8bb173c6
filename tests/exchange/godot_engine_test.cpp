// The export in a real Godot. These are skipped unless the environment variable GODOT names one.
#include "base/files.h"
#include "base/text.h"
#include "dispatch/import.h"
#include "exchange/godot_checks.h"
#include "exchange/godot_projects.h"
#include "formats/inputs_text.h"
#include "formats/open.h"
#include "formats/starter.h"
#include "game/game_screen.h"
#include "godot/document.h"
#include "search/finder.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tiling/tile_cache.h"

namespace ghostline::godot_test {
namespace {

bool shows(const Json& answer, const std::string& text) {
    return std::ranges::count(answer["texts"].get<std::vector<std::string>>(), text) > 0;
}

void append_idle(Inputs& inputs, int ticks) {
    inputs.resize(inputs.size() + ticks);
}

} // namespace

TEST_CASE("In Godot every export loads, and has Ghostline's colliders and pictures", "[godot]") {
    if (!has_godot()) {
        return;
    }
    for (const Project& project : assorted_projects()) {
        const GodotProject godot(project);
        godot.check_loads();
        check_same_colliders(project, godot);
        check_same_pictures(project, godot);
    }
}

TEST_CASE("In Godot the controller follows every recorded trace within 2 px", "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = test::level("S");
    project.areas.clear();
    std::vector<Run> runs;
    std::vector<std::string> traces;
    for (const auto& entry : std::filesystem::directory_iterator(test::fixture("traces"))) {
        if (std::filesystem::path path = entry.path(); path.extension() == ".csv") {
            traces.push_back(read_file(path));
            Area area = test::first_area(open_project(path.replace_extension(".sketch")).project);
            area.id = {traces.size()};
            runs.push_back({project.areas.size(), first_entity<Spawn>(area)->position,
                            read_inputs(path.replace_extension(".inputs"))});
            project.areas.emplace_back(area);
        }
    }
    REQUIRE(runs.size() == 27);
    const GodotProject godot(project);
    Json jobs;
    for (const Run& run : runs) {
        jobs.push_back(job_for(godot, run));
    }
    const Json answers = godot.run("replay", jobs);
    double furthest = 0;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const std::vector<std::string_view> rows = split_lines(traces[index]);
        for (std::size_t tick = 1; tick < rows.size(); ++tick) {
            INFO(godot.scene(index) << ", tick " << tick);
            const std::vector<std::string_view> row = split(rows[tick], ",");
            const Json& seen = answers[index]["ticks"].at(tick - 1);
            const Vec2 recorded{std::stod(std::string(row[1])), std::stod(std::string(row[2]))};
            furthest = std::max(furthest, length(to_pixels(Position{seen[0], seen[1]}) - recorded));
            REQUIRE(name_of(seen[2].get<DashSlide::Mode>()) == row[5]);
        }
    }
    CHECK(furthest <= 2);
}

TEST_CASE("In Godot the sample's kept and found routes run as they do in Ghostline", "[godot]") {
    if (!has_godot()) {
        return;
    }
    const Project project = sample_project(built_in_samples.front());
    const std::vector<Run> runs = routes_of(project);
    for (const Run& run : runs) {
        const Stage stage = compile(project, *project.areas[run.area]);
        REQUIRE(replay(stage, run.start, run.inputs).fate == Fate::exit);
    }
    check_same_runs(project, GodotProject(project), runs);
}

TEST_CASE("In Godot random play among platforms and hazards is the same to the bit", "[godot]") {
    if (!has_godot()) {
        return;
    }
    const Project project = obstacle_course();
    check_same_runs(project, GodotProject(project), random_runs(project, 25, 300));
}

TEST_CASE("In Godot every kind of edge is the same to the bit", "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = test::level(R"(
        ..#..=.
        ...S...
        .#####.
        .......)");
    const Area pattern = test::first_area(project);
    project.areas.clear();
    for (const bool extends_terrain : {false, true}) {
        for (const Edge edge : values_of<Edge>()) {
            for (const Edges edges :
                 {Edges{edge, edge, edge, edge}, Edges{Edge::wall, edge, Edge::open, edge},
                  Edges{edge, Edge::open, edge, Edge::wall}}) {
                Area& area = project.areas.emplace_back(pattern).edit();
                area.id = {project.areas.size()};
                area.settings.edges = edges;
                area.settings.edges.extends_terrain = extends_terrain;
            }
        }
    }
    check_same_runs(project, GodotProject(project), random_runs(project, 8, 200));
}

TEST_CASE("In Godot an edge that is an exit leads on, and drafts are passed over", "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = test::level("S...\n####");
    test::edit_first_area(project).settings.edges.right = Edge::exit;
    for (std::uint64_t id = 1; id <= 4; ++id) {
        Area& area = project.areas.emplace_back(Area(test::first_area(project))).edit();
        area.id = {id};
        area.is_draft = id % 2 == 0;
    }
    project.areas[0].edit().is_draft = true;
    add_entity(project.areas[3].edit(),
               {Id{1}, {24, 0}, Exit{.size = {8, 16}, .leads_to = {Id{4}}}});
    project.areas.insert(project.areas.begin() + 4, project.areas[1]);
    project.areas[4].edit().id = {5};
    GameScreen screen(Game(project, Id{1}, {}));
    const Json answer = check_same_game(project, GodotProject(project), "res://main.tscn", screen,
                                        test::inputs("150 right"));
    CHECK(screen.game().results().size() == 2);
    CHECK(shows(answer, "Run complete"));
}

TEST_CASE("In Godot the sample is played by keys from its first area to the results", "[godot]") {
    if (!has_godot()) {
        return;
    }
    const Project project = sample_project(built_in_samples.front());
    Inputs inputs;
    for (const Shared<Area>& area : project.areas) {
        const Inputs route = best_kept_route(compile(project, *area), *area);
        inputs.insert(inputs.end(), route.begin(), route.end());
        append_idle(inputs, Game::leaving_ticks);
    }
    GameScreen screen(Game(project, project.areas.front()->id, {}));
    const Json answer =
        check_same_game(project, GodotProject(project), "res://main.tscn", screen, inputs);
    CHECK(screen.game().phase() == Game::Phase::results);
    CHECK(shows(answer, "Run complete"));
    CHECK(shows(answer, format_timer(screen.game().timer_ticks())));
    CHECK(shows(answer, project.areas.back()->name));
}

TEST_CASE("In Godot deaths, checkpoints, coins and the camera work under the user's own settings",
          "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = obstacle_course();
    // Large enough to fill the view, as each camera has its own way with a smaller area.
    Rect& bounds = test::edit_first_area(project).bounds;
    bounds = Rect::between(bounds.origin() - Point{0, 272}, bounds.end() + Point{480, 0});
    const GodotProject godot(project);
    godot.folder().write("project.godot",
                         "config_version=5\n[display]\nwindow/size/viewport_width=320\n"
                         "window/size/viewport_height=128\n");
    std::mt19937 random(3);
    GameScreen screen(Game(project, project.areas.front()->id, {}));
    const Json answer = check_same_game(project, godot, "res://ghostline/game.tscn", screen,
                                        test::random_inputs(random, 2500));
    CHECK(screen.game().results().back().deaths > 2);
    CHECK(screen.game().state().world.checkpoint);
    CHECK(shows(answer, format_timer(screen.game().timer_ticks())));

    const RectF view = screen.view({answer["window"][0], answer["window"][1]}).visible();
    CHECK(length(view.origin() - Vec2{answer["view"][0], answer["view"][1]}) < 1);
    CHECK(view.width == answer["view"][2]);
}

TEST_CASE("In Godot an area runs by itself, and its exit can name another", "[godot]") {
    if (!has_godot()) {
        return;
    }
    Project project = test::level("S...\n####");
    for (const char* name : {"Second", "Third", "No spawn"}) {
        Area area = test::first_area(project);
        area.id = {project.areas.size()};
        area.name = name;
        project.areas.emplace_back(area);
    }
    project.areas[3].edit().entities = {};
    add_entity(project.areas[2].edit(), {Id{1}, {40, 0}, Exit{.leads_to = {Id{1}}}});
    add_entity(project.areas[1].edit(), {Id{1}, {40, 0}, Exit{.leads_to = {Id{3}}}});
    const GodotProject godot(project);
    const Json job{{"scene", godot.scene(2)}, {"inputs", buttons_of(test::inputs("120 right"))}};
    const std::vector<std::string> texts = godot.run("play", Json::array({job}))[0]["texts"];
    CHECK(texts.front() == "Stopped: the area \"No spawn\" has no spawn");
    CHECK(std::ranges::find(texts, "Third") < std::ranges::find(texts, "Second"));
    CHECK(std::ranges::count(texts, "Second") == 1);
}

TEST_CASE("In Godot the user's own version of an area is played, and R starts it again",
          "[godot]") {
    if (!has_godot()) {
        return;
    }
    const GodotProject godot(test::level("S...\n####"));
    godot.folder().write("areas/level.tscn",
                         godot::inherited_scene("Mine", godot.scene(0)) + "title = \"Mine\"\n");
    Json buttons = buttons_of(test::inputs("9 right, 4"));
    constexpr int restart = 32;
    buttons[9] = restart;
    const Json job{{"scene", "res://main.tscn"}, {"inputs", buttons}};
    const Json answer = godot.run("play", Json::array({job}))[0];
    CHECK(shows(answer, "Mine"));
    CHECK(shows(answer, format_timer(9 + 3)));
    CHECK(answer["ticks"][8][0] > to_length(16));
    CHECK(answer["ticks"].back()[0] == to_length(8));
}

TEST_CASE("In Godot the terrain brush picks Ghostline's tiles, and the hero stands on them",
          "[godot]") {
    if (!has_godot()) {
        return;
    }
    const Project painted = test::level(R"(
        ..........
        ..S.......
        ..........
        .#####..#.
        .###.#....
        .#####.##.
        ..#....##.
        ..........)");
    Project blank = painted;
    test::edit_terrain(test::edit_first_area(blank)) = {};
    const Area& area = test::first_area(painted);
    const GodotProject godot(blank);
    const Run run{0, first_entity<Spawn>(area)->position, test::inputs("40, 10 right")};
    Json job = job_for(godot, run);
    LayerTiles tiles;
    tiles.update(painted, area, *main_layer(area));
    const std::vector<Tile> ours = tiles.tiles_in(area.bounds);
    for (const Tile& tile : ours) {
        job["paint"].push_back({tile.cell.x, tile.cell.y});
    }
    const Json answer = godot.run("replay", Json::array({job}))[0];
    check_same_run(painted, run, answer);

    const std::vector<AutotileTile>& set = tiles.terrain_tiler()->skin(1).tiles;
    const auto mask_of = [&](Point art) {
        const auto found = std::ranges::find(set, art, &AutotileTile::tile);
        return found != set.end() ? found->mask : -1;
    };
    for (std::size_t index = 0; index < ours.size(); ++index) {
        const Json& theirs = answer["painted"][index];
        CHECK(mask_of({theirs[0], theirs[1]}) == mask_of(*ours[index].art));
    }
}

TEST_CASE("In Godot hostile names and fields are read back as the same text", "[godot]") {
    if (!has_godot()) {
        return;
    }
    const GodotProject godot(hostile_project());
    const Json answer = godot.run("texts", Json::array({{{"scene", godot.scene(0)}}}))[0];
    CHECK(answer["title"] == hostile_text);
    CHECK(answer["labels"] == Json::array({hostile_text}));
    CHECK(answer["lost"] == 0);
    CHECK(answer["art_fields"] == Json{{"sheet", hostile_text}, {"tile", hostile_text}});
    CHECK(answer["fields"][0] == Json{{hostile_text, hostile_text},
                                      {"", 2.0},
                                      {"twice", -3},
                                      {"twice 2", true},
                                      {"list", {1e-7}},
                                      {"record", {{"place", "(1, 2)"}}}});
}

TEST_CASE("In Godot the project that GHOSTLINE_PROJECT names plays as in Ghostline",
          "[.godot-project]") {
    const char* path = std::getenv("GHOSTLINE_PROJECT");
    REQUIRE(path != nullptr);
    REQUIRE(has_godot());
    const Project project = open_or_import(path).project;
    const GodotProject godot(project);
    for (const std::string& warning : godot.exported().warnings) {
        WARN(warning);
    }
    godot.check_loads();
    check_same_runs(project, godot, routes_of(project));
    check_same_runs(project, godot, random_runs(project, 3, 300));
}

} // namespace ghostline::godot_test
