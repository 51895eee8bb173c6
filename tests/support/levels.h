// Levels for tests, written as sketches.
#pragma once

#include "model/project.h"
#include "step/step.h"

#include <random>

namespace ghostline::test {

/// A project from a sketch in a raw string: its first, blank line and its indent are dropped.
Project level(std::string_view sketch);

const Area& first_area(const Project& project);
Area& edit_first_area(Project& project);

/// The cells of the area's main layer.
const CellGrid& terrain_of(const Area& area);
CellGrid& edit_terrain(Area& area);

/// Adds an entity to the first area, and returns its id.
Id place(Project& project, Point position, EntityKind kind);

Stage stage_of(const Project& project);

/// Inputs written on one line, with commas for line breaks: "5, 1 right dash".
Inputs inputs(std::string_view script);

/// Buttons pressed at random, each held for a few ticks.
Inputs random_inputs(std::mt19937& random, int ticks,
                     Input buttons = {Button::left, Button::right, Button::jump, Button::dash,
                                      Button::slide});

/// A hero at the spawn of a project's first area, stepped by scripts.
class Player {
public:
    explicit Player(const Project& project);

    Player& play(std::string_view script);

    const Hero& hero() const { return state.hero; }
    Vec2 feet() const { return to_pixels(state.hero.body.feet); }
    /// In pixels a second.
    Vec2 velocity() const;
    int count(EventKind kind) const;

    Stage stage;
    State state;
    /// Everything that has happened so far.
    Events events;
};

} // namespace ghostline::test
