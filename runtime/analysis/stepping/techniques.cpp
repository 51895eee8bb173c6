#include "stepping/techniques.h"

namespace ghostline {
namespace {

bool jumps_out_of_slide(const Hero& before, const Hero& after) {
    const bool jumps_again = after.has_double_jumped && !before.has_double_jumped;
    return is_sliding(before) && !is_rising(before) && is_rising(after) && !jumps_again;
}

} // namespace

void TechniqueWatch::note(const Hero& before, const Hero& after) {
    if (jumps_out_of_slide(before, after)) {
        used_.set(after.body.on_floor ? Technique::slide_jump : Technique::ledge_boost);
    }
    if (is_clinging(after) || is_grounded(after)) {
        wall_held_ = is_grounded(after) ? std::int8_t{0} : after.body.wall;
        wall_left_ = 0;
    } else if (wall_held_ != 0 && is_rising(after)) {
        wall_left_ = std::exchange(wall_held_, 0);
    }
    const bool dashes = after.held.has(Button::dash) && !before.held.has(Button::dash) &&
                        after.abilities.has(Ability::dash);
    const int direction = direction_of(after.held) != 0 ? direction_of(after.held) : after.facing;
    if (dashes && direction == wall_left_) {
        used_.set(Technique::wall_climb);
    }
}

TechniqueWatch watch_techniques(Runner& runner, std::span<const Input> inputs) {
    TechniqueWatch watch;
    Moment moment = runner.start();
    for (auto input = inputs.begin(); input != inputs.end() && moment.is_running(); ++input) {
        const Hero before = moment.hero;
        runner.advance(moment, *input);
        watch.note(before, moment.hero);
    }
    return watch;
}

} // namespace ghostline
