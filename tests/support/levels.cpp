#include "support/levels.h"

#include "base/text.h"
#include "formats/inputs_text.h"
#include "formats/sketch.h"

namespace ghostline::test {

Project level(std::string_view sketch) {
    std::string text;
    for (const std::string_view line : split(sketch, "\n")) {
        text.append(trimmed(line)).append("\n");
    }
    return project_from_sketch(text, "Level");
}

const Area& first_area(const Project& project) {
    return *project.areas.front();
}

Area& edit_first_area(Project& project) {
    return project.areas.front().edit();
}

const CellGrid& terrain_of(const Area& area) {
    return std::get<CellsLayer>(main_layer(area)->kind).cells;
}

CellGrid& edit_terrain(Area& area) {
    return std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind).cells;
}

Id place(Project& project, Point position, EntityKind kind) {
    Area& area = edit_first_area(project);
    const Id id = IdSource(area.entities->size()).next();
    add_entity(area, {id, position, std::move(kind)});
    return id;
}

Stage stage_of(const Project& project) {
    return compile(project, first_area(project));
}

Inputs inputs(std::string_view script) {
    std::string text(script);
    std::ranges::replace(text, ',', '\n');
    return parse_inputs(text);
}

Inputs random_inputs(std::mt19937& random, int ticks, Input buttons) {
    Inputs result;
    while (std::ssize(result) < ticks) {
        const Input input = Input::from_bits(random()) & buttons;
        result.insert(result.end(), 1 + random() % 14, input);
    }
    result.resize(ticks);
    return result;
}

Player::Player(const Project& project)
    : stage(stage_of(project)), state(start_state(stage, *stage.spawn)) {}

Player& Player::play(std::string_view script) {
    for (const Input input : inputs(script)) {
        step(state, input, stage, &events);
    }
    return *this;
}

Vec2 Player::velocity() const {
    const Velocity velocity = state.hero.body.velocity;
    return {to_pixels_per_second(velocity.x), to_pixels_per_second(velocity.y)};
}

int Player::count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

} // namespace ghostline::test
