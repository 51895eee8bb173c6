// Loads a project, and steps the game through each of its kept routes.
#include "base/error.h"
#include "formats/open.h"
#include "rooms/staging.h"
#include "step/step.h"

#include <iostream>

using namespace ghostline;

namespace {

State play(const Project& project, const Area& area, const Route& route) {
    const Stage stage =
        with_upgrades(compile(project, staged(project, area, route.scenario)), route.carried);
    State state = start_state(stage, start_of(route, stage).value_or(Point{}), route.head_start);
    for (const Input input : route.inputs.unpacked()) {
        step(state, input, stage, nullptr);
    }
    return state;
}

} // namespace

int main(int argc, char** argv) try {
    const Project project = open_project(argc > 1 ? argv[1] : ".").project;
    for (const Shared<Area>& area : project.areas) {
        for (const Shared<Route>& route : area->routes) {
            const State end = play(project, *area, *route);
            std::cout << area->name << ", " << route->name << ": "
                      << (end.hero.fate == Fate::exit ? "arrives" : "does not arrive") << " after "
                      << end.tick << " ticks, in state " << hash_state(end) << '\n';
        }
    }
} catch (const Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
