#include "common/navigator.h"

#include "document/world_edits.h"
#include "widgets/inspect.h"

namespace ghostline {
namespace {

std::string ghost_name(Claim subject) {
    switch (subject) {
    case Claim::promise:
        return "Against the promise";
    case Claim::trap:
        return "Into the trap";
    case Claim::checkpoint:
        return "From the checkpoint";
    default:
        return "Closest approach";
    }
}

} // namespace

void Navigator::keep_in_view(Vec2 place) {
    if (!viewport().view(canvas_size).visible().contains(place)) {
        viewport().look_at(place);
    }
}

void Navigator::open_area(Id area) {
    workspace_.show_area(area);
    page = Page::level;
}

void Navigator::show_world() {
    if (const std::optional<WorldPlace>& place = workspace_.area().place;
        place && std::exchange(world.depth, place->depth) != place->depth) {
        world.viewport = {};
    }
    page = Page::world;
}

void Navigator::look_at_in_world(const Area& room, Point place) {
    workspace_.show_area(room.id);
    show_world();
    world.viewport.look_at(to_real(place + room.place->position));
}

void Navigator::go_next_door(Id room) {
    const View view = viewport().view(canvas_size);
    const Point from = workspace_.area().place->position;
    open_area(room);
    viewport().look_at(view.visible().centre() + to_real(from - workspace_.area().place->position),
                       view.zoom);
}

void Navigator::follow_zoom(Vec2 pointer) {
    // Shares of the canvas that a room fills. They are apart, so that one step does not undo it.
    constexpr double leaves_below = 0.3;
    constexpr double enters_above = 0.6;
    const bool is_world = page == Page::world;
    const Viewport& own = is_world ? world.viewport : viewport();
    const auto [last, last_zoom] = std::exchange(last_zoom_, {&own, own.zoom()});
    const Area* room =
        is_world ? room_at(workspace_.project(), world.depth, pointer) : &workspace_.area();
    if (last != &own || own.is_fitted() || room == nullptr || !room->place) {
        return;
    }
    const View view = own.view(canvas_size);
    const Vec2 shift = to_real(room->place->position);
    const double share = view.zoom * std::max(1.0 * room->bounds.width / canvas_size.width,
                                              1.0 * room->bounds.height / canvas_size.height);
    // A vast room is never small, and would be entered while its cells were specks.
    const bool is_legible = view.zoom * cell_size(*room) >= 6;
    if (is_world && view.zoom > last_zoom && share > enters_above && is_legible) {
        open_area(room->id);
        viewport().look_at(view.visible().centre() - shift, view.zoom);
    } else if (page == Page::level && view.zoom < last_zoom && share < leaves_below) {
        // It fits again when it is next opened.
        viewport() = {};
        show_world();
        world.viewport.look_at(view.visible().centre() + shift, view.zoom);
    }
}

void Navigator::inspect(Id entity) {
    workspace_.select({entity});
    tools_.tool = Tool::select;
    tab = SideTab::inspector;
}

void Navigator::choose_layer(const Layer& chosen) {
    workspace_.select({});
    layer = chosen.id;
    tab = SideTab::inspector;
    if (chosen.has_cells() && tools_.brush.layer != chosen.id) {
        tools_.use_terrain({chosen.id});
    }
}

void Navigator::go_to(const ProjectPlace& where) {
    if (where.definition) {
        enemy_editor_.open(where.definition);
        page = Page::enemies;
    } else if (const Shared<Area>* area = find_area(workspace_.project(), where.area);
               area == nullptr ||
               (find_shared(workspace_.project().stamps, where.area) != nullptr &&
                !(*area)->is_prefab)) {
        workspace_.notify("That is a stamp. It is in the level's palette.");
    } else {
        open_area(where.area);
        inspect(where.entity);
        tools_.choose_wave(workspace_, where.wave);
        tab = where.wave ? SideTab::waves : tab;
    }
}

void Navigator::go_to(const Verdict& problem) {
    if (!problem.where.area && !problem.where.definition) {
        return;
    }
    go_to(problem.where);
    if (problem.subject != Claim::layout && !problem.where.entity) {
        tab = problem.subject == Claim::route ? SideTab::ghosts : SideTab::promises;
    }
    if (problem.witness) {
        look_at_scenario(problem.witness->circumstances.scenario, "the variant that fails");
    }
    if (problem.place) {
        viewport().look_at(to_real(*problem.place), std::max(2.0, std::round(2.0 * ui_scale())));
    }
}

void Navigator::look_at_scenario(const Scenario& scenario, std::string variant_name) {
    ScenarioChoice& choice = ghosts_.scenario_choice(workspace_.area().id);
    if (choice.scenario_in(workspace_.area()) != scenario) {
        choice = {scenario, 0, std::move(variant_name)};
    }
}

void Navigator::toggle_ghost(const Ghost& ghost) {
    if (ghosts_.selected == ghost.key) {
        ghosts_.selected.reset();
        return;
    }
    ghosts_.selected = ghost.key;
    ghosts_.show(ghost.key, true);
    look_at_scenario(ghost.scenario, "the variant of " + ghost.name);
    tab = SideTab::ghosts;
    if (ghost.breaks_at && !ghost.trace.samples.empty()) {
        go_to_tick(ghost, *ghost.breaks_at);
    }
}

void Navigator::go_to_tick(const Ghost& ghost, int tick) {
    playhead_.go_to(tick);
    keep_in_view(ghost.trace.at(tick).feet);
}

void Navigator::run_timeline() {
    playhead_.go_to(0);
    playhead_.toggle();
}

bool Navigator::show_run(Attempt run, std::string name) {
    if (!run.stage->spawn) {
        return false;
    }
    run.area = workspace_.area().id;
    run.trace = replay(*run.stage, *run.stage->spawn, run.inputs);
    ghosts_.selected = ghosts_.show_found(std::move(run), std::move(name));
    return true;
}

void Navigator::show_witness(const Verdict& verdict) {
    open_area(verdict.where.area);
    if (verdict.run) {
        show_world();
        show_ghosts();
        world.run = verdict.run;
        return;
    }
    const Witness& witness = *verdict.witness;
    const Scenario& scenario = witness.circumstances.scenario;
    const Upgrades carried = witness.circumstances.carried;
    const Shared<Stage> stage = compile(workspace_.project(), workspace_.area(), witness);
    look_at_scenario(scenario, "the variant that fails");
    if (show_run({{}, witness.start, witness.inputs, {}, stage, carried, scenario},
                 ghost_name(verdict.subject))) {
        show_ghosts();
        run_timeline();
    }
}

} // namespace ghostline
