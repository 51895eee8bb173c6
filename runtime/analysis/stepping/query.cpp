#include "stepping/query.h"

namespace ghostline {
namespace {

Stage with_more_triggers(const Stage& stage, std::span<const Box> boxes, Fixture like) {
    std::vector<Fixture> triggers = stage.triggers.all();
    for (const Box& box : boxes) {
        like.box = box;
        triggers.push_back(like);
    }
    return with_fixtures(stage, stage.platforms.all(), std::move(triggers));
}

Stage with_goal(Stage stage, std::span<const Box> boxes, Fixture like) {
    stage.arena.is_last_wave_wrong = true;
    const auto is_exit = [](const Fixture& trigger) { return trigger.role == Role::exit; };
    like.role = Role::exit;
    return with_more_triggers(forbidding(stage, is_exit), boxes, std::move(like));
}

Stage with_via(const Stage& stage, std::span<const Box> boxes, Fixture like) {
    like.role = Role::via;
    like.order = static_cast<std::uint8_t>(stage.via_count);
    return with_more_triggers(stage, boxes, std::move(like));
}

/// Wherever a hero can be as it opens any part of the lock.
std::vector<Box> places_at(const Stage& stage, Id lock) {
    std::vector<Box> places;
    for (const Device& part : stage.devices) {
        if (part.effect == find_device(stage.devices, lock)->effect) {
            places.push_back(part.box.grown(stage.shape.half_width));
        }
    }
    return places;
}

} // namespace

Stage as_asked(Stage stage, const Query& query, int cell) {
    const auto around = [&](Point feet) {
        // One unit more, so that a floor exactly half a cell lower is inside too.
        const Box box = Box::between(to_position(feet), to_position(feet) + Position{1, 1});
        return std::array{box.grown(to_length(cell) / 2)};
    };
    if (query.start) {
        stage = with_spawn(std::move(stage), *query.start);
    }
    if (query.goal) {
        stage = with_goal(std::move(stage), around(*query.goal), {.contact = Contact::standing});
    }
    for (const Point via : query.vias) {
        stage = with_via(stage, around(via), {.contact = Contact::feet});
    }
    for (const Point feet : query.avoided) {
        const Box box = to_box(Rect{feet.x - cell / 2, feet.y - cell, cell, cell}.grown(cell / 4));
        stage = with_more_triggers(stage, {&box, 1}, {.role = Role::hazard});
    }
    return stage;
}

Stage ending_at(Stage stage, std::span<const Box> boxes) {
    return with_goal(std::move(stage), boxes, {});
}

Stage ending_once_on(Stage stage, Id device, const Box& box) {
    const Fixture like{.role = Role::hazard, .entity = device, .response = Response::opens};
    return with_more_triggers(with_goal(std::move(stage), {&box, 1}, like), {&box, 1}, like);
}

Stage or_standing_in(const Stage& stage, std::span<const Box> boxes) {
    return with_more_triggers(stage, boxes, {.role = Role::exit, .contact = Contact::standing});
}

Stage passing(const Stage& stage, std::span<const Box> boxes) {
    return with_via(stage, boxes, {});
}

Stage opening(const Stage& stage, Id lock) {
    return with_via(stage, places_at(stage, lock), {.entity = lock, .response = Response::opens});
}

Stage opening_only(Stage stage, Id lock) {
    const std::vector<Box> places = places_at(stage, lock);
    return with_goal(std::move(stage), places, {.entity = lock, .response = Response::opens});
}

Stage forbidding(const Stage& stage, const std::function<bool(const Fixture&)>& is_forbidden) {
    std::vector<Fixture> triggers = stage.triggers.all();
    for (Fixture& trigger : triggers) {
        if (is_forbidden(trigger)) {
            trigger.role = Role::wrong_way;
        }
    }
    return with_fixtures(stage, stage.platforms.all(), std::move(triggers));
}

} // namespace ghostline
