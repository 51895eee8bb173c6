// What the route finder's tests share.
#pragma once

#include "replay/trace.h"
#include "search/finder.h"
#include "stepping/jump_guide.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

constexpr Abilities jump_only{Ability::jump};

inline Stage stage_with(const Project& project, Abilities abilities) {
    return compile(project, first_area(project), abilities);
}

inline Finding first_route(const Stage& stage, RouteStyle style = RouteStyle::fast) {
    return find_route(stage, {.style = style, .polish = 0});
}

inline bool arrives(const Stage& stage, const Inputs& inputs) {
    const Trace trace = replay(stage, *stage.spawn, inputs);
    return trace.fate == Fate::exit && trace.ticks() == std::ssize(inputs);
}

/// Harmless things that move out of step, so that the time matters all along a row of the area.
inline void add_bustle(Project& project, int width, int y) {
    for (int x = 0; x < width; x += 96) {
        const Path path{.keys = {{0, {}}, {301 + x % 7, {8, 0}}}};
        place(project, {x, y}, Platform{.size = {16, 4}, .path = path});
    }
}

inline bool presses(const Inputs& inputs, Button button) {
    return std::ranges::any_of(inputs, [&](Input input) { return input.has(button); });
}

inline std::string jumps_in(const std::vector<GuideArc>& arcs) {
    std::string names;
    for (const GuideArc& arc : arcs) {
        names.append(names.empty() ? "" : "; ").append(arc.name);
    }
    return names;
}

} // namespace ghostline::test
