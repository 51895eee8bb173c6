#include "surveys/limbo.h"

#include "stage/free_place.h"
#include "step/step.h"

namespace ghostline {
namespace {

/// For the feet: in and on whatever can keep a hero off the floor.
std::vector<Position> places_to_let_go(const Stage& stage) {
    std::vector<Position> places;
    for (const Fixture& trigger : stage.triggers.all()) {
        if (!moves_the_hero(stage, trigger)) {
            continue;
        }
        const Box& box = trigger.box;
        const Length inset = std::min(stage.shape.half_width, box.width / 2);
        for (const Length x : {box.x + inset, box.centre().x, box.right() - inset}) {
            for (const Length y : {box.y, box.centre().y, box.bottom()}) {
                places.push_back({x, y});
            }
        }
    }
    for (const Face& face : stage.shaped->faces) {
        if (stage.shape.slides() && face.is_slanted() && !face.is_gentle() && face.step.x > 0) {
            places.push_back(face.bounds.centre());
        }
    }
    return places;
}

} // namespace

std::optional<Limbo> limbo_after(Survey& survey, Moment from) {
    constexpr int time_to_settle = 3 * ticks_per_second;
    Box range;
    int ticks_on_floor = 0;
    for (int tick = 0; tick < 2 * time_to_settle; ++tick) {
        survey.runner().advance(from, {});
        // A wedge may be a floor for the one tick of landing in it.
        ticks_on_floor = survey.floor_under(from) ? ticks_on_floor + 1 : 0;
        if (!from.is_running() || ticks_on_floor > 4) {
            return std::nullopt;
        }
        const Box feet = Box::between(from.hero.body.feet, from.hero.body.feet).grown(to_length(4));
        range = tick > time_to_settle ? range.joined(feet) : feet;
    }
    return Limbo{std::move(from), range};
}

std::vector<Limbo> find_limbos(Survey& survey) {
    const Stage& stage = survey.stage();
    std::vector<Limbo> limbos;
    for (const Position place : places_to_let_go(stage)) {
        const Point feet = free_place_above(stage, rounded(to_pixels(place)));
        if (survey.was_stopped() || is_in_wall(stage, feet)) {
            continue;
        }
        for (const Moment& start : survey.worst_cases_at(start_state(stage, feet).hero.body.feet)) {
            const std::optional<Limbo> limbo = limbo_after(survey, start);
            const auto is_same = [&](const Limbo& known) {
                return known.range.contains(limbo->range.centre());
            };
            if (limbo && std::ranges::none_of(limbos, is_same)) {
                limbos.push_back(*limbo);
            }
        }
    }
    return limbos;
}

} // namespace ghostline
