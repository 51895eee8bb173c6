#include "playtest/playtest.h"

#include "document/entity_edits.h"

namespace ghostline {

void Playtest::start(Workspace& workspace, const Ghosts& ghosts, std::optional<Vec2> from) {
    workspace.finish();
    const Area& area = workspace.area();
    rival_ = ghosts.find(ghosts.rival);
    rival_area_ = area.id;
    std::optional<Point> start = rival_ ? rival_->start : std::nullopt;
    if (from) {
        start = free_place_near(compile(workspace.project(), area), *from);
    }
    if (!start && first_entity<Spawn>(area) == nullptr) {
        workspace.notify(
            "This area has no spawn. Place one, or press F6 to play from the pointer.");
        return;
    }
    screen_.emplace(Game(workspace.project(), area.id, start));
    revision_ = workspace.document().revision();
}

void Playtest::stop(Ghosts& ghosts) {
    if (screen_) {
        screen_->game().end_attempt();
        hand_over_attempts(ghosts);
        screen_.reset();
    }
}

void Playtest::advance(const Workspace& workspace, Ghosts& ghosts, double seconds, Input held,
                       Input tapped) {
    if (std::exchange(revision_, workspace.document().revision()) !=
        workspace.document().revision()) {
        screen_->game().update(workspace.project());
    }
    screen_->advance(seconds, held, tapped);
    hand_over_attempts(ghosts);
}

const Trace* Playtest::rival() const {
    const Attempt& attempt = screen_->game().attempt();
    const bool belongs = rival_ && attempt.area == rival_area_ && attempt.start == rival_->start;
    return belongs && !rival_->trace.samples.empty() ? &rival_->trace : nullptr;
}

void Playtest::hand_over_attempts(Ghosts& ghosts) {
    for (Attempt& attempt : screen_->game().take_attempts()) {
        ghosts.add_attempt(std::move(attempt));
    }
}

Point free_place_near(const Stage& stage, Vec2 pointer) {
    const auto is_blocked = [&](Point feet) {
        const Body body{.feet = to_position(feet)};
        return Obstacles(stage, body.feet, 0).overlaps_solid(box_of(body, stage.physics.shape));
    };
    const Point wanted = within_limits(rounded(pointer));
    // Beside a wall or under a ceiling there is room close by; inside the ground, only above.
    const int nearby = whole_pixels(stage.physics.shape.height);
    for (int distance = 0; distance <= nearby; ++distance) {
        for (const Point way : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
            if (!is_blocked(wanted + way * distance)) {
                return wanted + way * distance;
            }
        }
    }
    Point feet = wanted;
    while (is_blocked(feet)) {
        --feet.y;
    }
    return feet;
}

void Playhead::go_to(int tick) {
    tick_ = std::clamp(tick, 0, limits::route_ticks);
    is_running_ = false;
}

void Playhead::advance(double seconds, int length) {
    if (is_running_) {
        tick_ += pacer_.ticks_for(seconds);
        tick_ = tick_ > length ? 0 : tick_;
    }
}

} // namespace ghostline
