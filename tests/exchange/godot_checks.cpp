#include "exchange/godot_checks.h"

#include "image/compositor.h"
#include "image/png.h"
#include "replay/trace.h"
#include "search/finder.h"
#include "support/catch.h"
#include "support/levels.h"
#include "view/entity_view.h"
#include "view/layer_view.h"

#include <set>

namespace ghostline::godot_test {
namespace {

using Collider = std::tuple<double, double, double, double, std::string>;

/// To a 64th of a pixel, as a moving platform's node has only a float's precision.
Collider collider_of(const RectF& box, const std::string& kind) {
    const auto snap = [](double value) { return std::round(value * 64) / 64; };
    return {snap(box.x), snap(box.y), snap(box.right()), snap(box.bottom()), kind};
}

void add_cell_colliders(std::multiset<Collider>& colliders, const Layer& layer) {
    const auto& painted = std::get<CellsLayer>(layer.kind);
    for_each_filled(painted.cells, [&](Point cell, CellValue value) {
        const Collision collision = find_terrain(painted, value)->collision;
        RectF box = to_real(layer.pixels_of(rect_at(cell, {1, 1})));
        box.height /= collision == Collision::one_way ? 4 : 1;
        if (collision != Collision::none) {
            colliders.insert(collider_of(box, collision == Collision::deadly ? "kills" : "blocks"));
        }
    });
}

std::multiset<Collider> colliders_of(const Project& project, const Area& area) {
    std::multiset<Collider> colliders;
    for (const Layer& layer : area.layers) {
        if (layer.collides()) {
            add_cell_colliders(colliders, layer);
        }
    }
    const Stage stage = compile(project, area);
    for (const Fixtures* fixtures : {&stage.platforms, &stage.triggers}) {
        for (const Fixture& fixture : fixtures->all()) {
            if (const Entity* entity = find_entity(area, fixture.entity)) {
                colliders.insert(collider_of(bounds_at(*entity, 0),
                                             fixtures == &stage.platforms ? "blocks" : "trigger"));
            }
        }
    }
    return colliders;
}

struct Shot {
    std::size_t area = 0;
    Rect view;
    int tick = 0;

    DrawList list() const {
        return DrawList({.origin = to_real(view.origin()), .size = {view.width, view.height}});
    }
};

Image picture_in_ghostline(const Project& project, const Shot& shot) {
    Area area = *project.areas[shot.area];
    std::erase_if(area.entities.edit(),
                  [](const Entity& entity) { return std::holds_alternative<Label>(entity.kind); });
    const LayerViewpoint viewpoint{
        shot.tick,
        to_real(Point{shot.view.x - area.bounds.x, shot.view.bottom() - area.bounds.bottom()})};
    Painter painter;
    DrawList list = shot.list();
    list.fill(to_real(area.bounds), area.settings.background);
    draw_layers(list, painter, project, area, Depth::behind, viewpoint);
    draw_entities(list, painter, project, area,
                  {.tick = shot.tick, .shows_markers = false, .shows_enemies = false});
    draw_layers(list, painter, project, area, Depth::in_front, viewpoint);
    return composite(list);
}

RectF rect_from(const Json& numbers) {
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

/// A repeating texture's region runs past its image, and is shown at its own size.
void draw_repeated(DrawList& list, const Picture& picture, Rect region, Vec2 corner, Color tint) {
    const auto [width, height] = picture->size();
    for (int y = floor_div(region.y, height) * height; y < region.bottom(); y += height) {
        for (int x = floor_div(region.x, width) * width; x < region.right(); x += width) {
            const Rect part = Rect{x, y, width, height}.clipped(region);
            list.draw(picture, part.moved({-x, -y}),
                      to_real(part.moved(region.origin() * -1)).moved(corner), {}, tint);
        }
    }
}

Image picture_in_godot(const GodotProject& godot, const Shot& shot, const Json& quads) {
    std::map<std::string, Picture> pictures;
    DrawList list = shot.list();
    for (const Json& quad : quads) {
        const Color tint{quad["tint"][0], quad["tint"][1], quad["tint"][2], quad["tint"][3]};
        const RectF target = rect_from(quad["target"]);
        const Rect source = enclosing(rect_from(quad["source"]));
        const std::string name = quad["image"];
        if (name.empty()) {
            list.fill(target, tint);
            continue;
        }
        Picture& picture = pictures[name];
        if (!picture) {
            picture = std::make_shared<const Image>(decode_image(bytes_of(godot.exported(), name)));
        }
        if (quad["repeats"]) {
            draw_repeated(list, picture, source, target.origin(), tint);
        } else {
            list.draw(picture, source, target, Flips::from_bits(quad["flips"]), tint);
        }
    }
    return composite(list);
}

/// Blending in another order rounds a little differently.
int count_differences(const Image& a, const Image& b) {
    constexpr int tolerance = 3;
    int count = 0;
    for_each_point(a.bounds(), [&](Point at) {
        const Color ours = a.at(at);
        const Color theirs = b.at(at);
        const int apart =
            std::max({std::abs(ours.red - theirs.red), std::abs(ours.green - theirs.green),
                      std::abs(ours.blue - theirs.blue)});
        count += apart > tolerance ? 1 : 0;
    });
    return count;
}

} // namespace

Json buttons_of(const Inputs& inputs) {
    constexpr std::array<std::pair<Button, int>, 7> bits{{{Button::left, 1},
                                                          {Button::right, 2},
                                                          {Button::jump, 4},
                                                          {Button::dash, 8},
                                                          {Button::slide, 16},
                                                          {Button::up, 64},
                                                          {Button::down, 128}}};
    std::vector<int> ticks(inputs.size());
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        for (const auto& [button, bit] : bits) {
            ticks[tick] |= inputs[tick].has(button) ? bit : 0;
        }
    }
    return ticks;
}

Json job_for(const GodotProject& godot, const Run& run) {
    return {{"scene", godot.scene(run.area)},
            {"start", {run.start.x, run.start.y}},
            {"inputs", buttons_of(run.inputs)}};
}

void check_same_run(const Project& project, const Run& run, const Json& answer) {
    constexpr std::array poses{"idle",       "walk", "run",   "jump",  "fall",   "slide",
                               "wall_slide", "dash", "death", "roll",  "charge", "charged",
                               "slam",       "spin", "leap",  "climb", "swim"};
    const Area& area = *project.areas[run.area];
    const Trace trace = replay(compile(project, area), run.start, run.inputs);
    for (int tick = 1; tick <= trace.ticks(); ++tick) {
        INFO(area.name << ", from " << run.start.x << ", " << run.start.y << ", tick " << tick);
        const Json& seen = answer["ticks"].at(tick - 1);
        const auto& [feet, appearance] = trace.at(tick);
        REQUIRE(Json{seen[0], seen[1]} == Json{feet.x * fixed_one, feet.y * fixed_one});
        REQUIRE(seen[3] == poses.at(static_cast<std::size_t>(appearance.pose)));
        REQUIRE((appearance.pose == Pose::death || seen[4] == (appearance.facing < 0)));
    }
    CHECK(answer["fate"] == static_cast<int>(trace.fate));
    CHECK(answer["drift"] < 0.05);
}

void check_same_runs(const Project& project, const GodotProject& godot,
                     const std::vector<Run>& runs) {
    Json jobs = Json::array();
    for (const Run& run : runs) {
        jobs.push_back(job_for(godot, run));
    }
    const Json answers = godot.run("replay", jobs);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        check_same_run(project, runs[index], answers[index]);
    }
}

Json check_same_game(const Project& project, const GodotProject& godot, const std::string& scene,
                     GameScreen& screen, const Inputs& inputs) {
    const Json job{{"scene", scene}, {"inputs", buttons_of(inputs)}};
    Json answer = godot.run("play", Json::array({job}))[0];
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        screen.advance(to_seconds(1), inputs[tick], {});
        const Game& game = screen.game();
        const AreaResult& result = game.results().back();
        const Position feet = game.state().hero.body.feet;
        INFO(project.name << ", " << result.name << ", tick " << tick);
        const Json& seen = answer["ticks"].at(tick);
        REQUIRE(Json{seen[0], seen[1]} == Json{feet.x, feet.y});
        REQUIRE(Json{seen[2], seen[3], seen[4], seen[5]} ==
                Json{static_cast<int>(game.phase()), result.ticks, result.deaths, result.coins});
    }
    return answer;
}

std::vector<Run> routes_of(const Project& project) {
    std::vector<Run> runs;
    for (std::size_t index = 0; index < project.areas.size(); ++index) {
        const Area& area = *project.areas[index];
        const Stage stage = compile(project, area);
        if (!stage.spawn) {
            continue;
        }
        for (const Shared<Route>& route : area.routes) {
            runs.push_back({index, *start_of(*route, stage), route->inputs.unpacked()});
        }
        runs.push_back(
            {index, *stage.spawn, find_route(stage, {.polish = usual_polish / 10}).inputs});
    }
    return runs;
}

std::vector<Run> random_runs(const Project& project, int count, int ticks) {
    std::mt19937 random(1);
    std::vector<Run> runs;
    for (std::size_t index = 0; index < project.areas.size(); ++index) {
        const Entity* spawn = first_entity<Spawn>(*project.areas[index]);
        for (int done = 0; spawn != nullptr && done < count; ++done) {
            runs.push_back({index, spawn->position, test::random_inputs(random, ticks)});
        }
    }
    return runs;
}

void check_same_colliders(const Project& project, const GodotProject& godot) {
    Json jobs;
    for (std::size_t index = 0; index < project.areas.size(); ++index) {
        jobs.push_back({{"scene", godot.scene(index)}});
    }
    const Json answers = godot.run("colliders", jobs);
    for (std::size_t index = 0; index < project.areas.size(); ++index) {
        std::multiset<Collider> found;
        for (const Json& shape : answers[index]) {
            found.insert(
                collider_of(RectF::between({shape[0], shape[1]}, {shape[2], shape[3]}), shape[4]));
        }
        std::vector<Collider> unmatched;
        std::ranges::set_symmetric_difference(found, colliders_of(project, *project.areas[index]),
                                              std::back_inserter(unmatched));
        INFO(godot.scene(index) << ": " << Json(unmatched).dump().substr(0, 600));
        CHECK(unmatched.empty());
    }
}

void check_same_pictures(const Project& project, const GodotProject& godot) {
    // The engine's window is never smaller.
    constexpr int least = 64;
    std::vector<Shot> shots;
    for (std::size_t index = 0; index < project.areas.size(); ++index) {
        const Rect bounds = project.areas[index]->bounds;
        shots.push_back({index, bounds});
        if (const Rect part = bounds.grown(-20); std::min(part.width, part.height) >= least) {
            shots.push_back({index, part, 47});
        }
    }
    Json jobs;
    for (const auto& [area, view, tick] : shots) {
        jobs.push_back({{"scene", godot.scene(area)},
                        {"view", {view.x, view.y, view.width, view.height}},
                        {"tick", tick}});
    }
    const Json answers = godot.run("quads", jobs);
    for (std::size_t index = 0; index < shots.size(); ++index) {
        INFO(godot.scene(shots[index].area) << ", tick " << shots[index].tick);
        CHECK(count_differences(picture_in_ghostline(project, shots[index]),
                                picture_in_godot(godot, shots[index], answers[index])) == 0);
    }
}

} // namespace ghostline::godot_test
