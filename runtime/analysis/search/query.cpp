#include "search/query.h"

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

Stage with_goal(Stage stage, std::span<const Box> boxes, Contact contact) {
    stage.arena.is_last_wave_wrong = true;
    const auto is_exit = [](const Fixture& trigger) { return trigger.role == Role::exit; };
    return with_more_triggers(forbidding(stage, is_exit), boxes,
                              {.role = Role::exit, .contact = contact});
}

Stage with_via(const Stage& stage, std::span<const Box> boxes, Contact contact) {
    const auto order = static_cast<std::uint8_t>(stage.via_count);
    return with_more_triggers(stage, boxes,
                              {.role = Role::via, .contact = contact, .order = order});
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
        stage = with_goal(std::move(stage), around(*query.goal), Contact::standing);
    }
    for (const Point via : query.vias) {
        stage = with_via(stage, around(via), Contact::feet);
    }
    return stage;
}

Stage ending_at(Stage stage, std::span<const Box> boxes) {
    return with_goal(std::move(stage), boxes, Contact::body);
}

Stage or_standing_in(const Stage& stage, std::span<const Box> boxes) {
    return with_more_triggers(stage, boxes, {.role = Role::exit, .contact = Contact::standing});
}

Stage passing(const Stage& stage, std::span<const Box> boxes) {
    return with_via(stage, boxes, Contact::body);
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
