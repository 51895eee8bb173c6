#include "playtest/playtest.h"

#include "rooms/area_choice.h"
#include "stage/free_place.h"

namespace ghostline {

void Playtest::start(Workspace& workspace, const Ghosts& ghosts, std::optional<Vec2> from,
                     Upgrades carried) {
    rival_ = ghosts.find(ghosts.rival);
    rival_area_ = workspace.area().id;
    if (from) {
        begin(workspace, free_place_near(ghosts.stages().as_drawn(), *from), ghosts.scenario(),
              carried);
    } else if (rival_) {
        begin(workspace, rival_->start, rival_->scenario, rival_->carried, rival_->head_start);
    } else {
        begin(workspace, std::nullopt, ghosts.scenario(), carried);
    }
}

void Playtest::start_at_wave(Workspace& workspace, const Ghosts& ghosts, std::size_t wave) {
    rival_ = nullptr;
    begin(workspace, std::nullopt, ghosts.scenario(), {}, {.wave = static_cast<int>(wave)});
}

void Playtest::start_map(Workspace& workspace) {
    rival_ = nullptr;
    workspace.show_area(first_room(workspace.project())->id);
    begin(workspace, std::nullopt, std::nullopt);
}

void Playtest::start_game(Workspace& workspace, Inputs script) {
    rival_ = nullptr;
    const Area* first = first_playable(workspace.project());
    if (first == nullptr) {
        workspace.notify("No area has a spawn yet. Place one to play the game.");
        return;
    }
    workspace.show_area(first->id);
    begin(workspace, std::nullopt, std::nullopt);
    script_ = std::move(script);
}

void Playtest::restart() {
    script_.clear();
    screen_->game().restart();
}

void Playtest::advance(double seconds, Input held, Input tapped) {
    if (!tapped.empty()) {
        script_.clear();
    }
    if (rival_ && screen_->game().timer_ticks() == 0 && (held | tapped).empty()) {
        return;
    }
    if (script_.empty()) {
        screen_->advance(seconds * speed, held, tapped);
        return;
    }
    // The timer says how far the script has got, also after a rewind.
    const Game& game = screen_->game();
    for (int ticks = script_pacer_.ticks_for(seconds * speed); ticks > 0; --ticks) {
        const auto played = static_cast<std::size_t>(game.timer_ticks());
        const bool has_more = game.phase() == Game::Phase::playing && played < script_.size();
        screen_->advance(to_seconds(1), has_more ? script_[played] : Input{});
    }
}

Soundscape Playtest::take_sounds() {
    if (!screen_) {
        return {};
    }
    return {screen_->take_cues(), is_paused_ ? "" : screen_->game().area().settings.music};
}

void Playtest::take_over(Workspace& workspace, const Ghost& ghost, int tick) {
    rival_ = nullptr;
    begin(workspace, ghost.start, ghost.scenario, ghost.carried, ghost.head_start);
    if (screen_) {
        if (ghost.played_on && (*ghost.played_on)->entrant) {
            screen_->game().enter_as(*(*ghost.played_on)->entrant);
        }
        // The last tick of a ghost is its death or its exit, which leaves nothing to play.
        const int last = std::min(ghost.trace.ticks(), static_cast<int>(ghost.inputs.size())) - 1;
        screen_->fast_forward(std::span(ghost.inputs).first(std::max(0, std::min(tick, last))));
        is_paused_ = true;
    }
}

void Playtest::begin(Workspace& workspace, std::optional<Point> start,
                     const std::optional<Scenario>& scenario, Upgrades carried,
                     HeadStart head_start) {
    workspace.finish();
    if (!start && first_entity<Spawn>(workspace.area()) == nullptr && !is_room(workspace.area())) {
        workspace.notify(
            "This area has no spawn. Place one, or press F6 to play from the pointer.");
        return;
    }
    screen_.emplace(Game(workspace.project(), workspace.area().id, start, carried, scenario,
                         std::move(head_start)));
    script_.clear();
    is_paused_ = false;
    revision_ = workspace.document().revision();
}

void Playtest::stop(Ghosts& ghosts) {
    if (screen_) {
        screen_->game().end_attempt();
        hand_over_attempts(ghosts);
        screen_.reset();
    }
}

void Playtest::resume() {
    Game& game = screen_->game();
    const State& state = game.state();
    const Body& body = state.hero.body;
    const Obstacles obstacles(game.stage(), body.feet, state.tick, state.world.devices);
    if (obstacles.overlaps_solid(box_of(body, obstacles.shape()))) {
        game.move_hero(free_place_near(game.stage(), to_pixels(body.feet)));
    }
    is_paused_ = false;
}

void Playtest::follow(const Workspace& workspace, Ghosts& ghosts) {
    if (!screen_) {
        return;
    }
    if (find_area(workspace.project(), screen_->game().area().id) == nullptr) {
        stop(ghosts);
        return;
    }
    if (std::exchange(revision_, workspace.document().revision()) !=
        workspace.document().revision()) {
        screen_->game().update(workspace.project());
    }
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

void FightPreview::follow(const Workspace& workspace, const Ghosts& ghosts,
                          const std::shared_ptr<const Ghost>& ghost, int wave) {
    const std::tuple source{workspace.document().revision(), ghosts.stage().hash, ghost, wave};
    if (std::exchange(source_, source) == source) {
        return;
    }
    if (!has_combat(ghosts.stage())) {
        scrubber_.reset();
    } else if (ghost && !ghost->trace.samples.empty()) {
        // The one on which the ghost's inputs give its trace.
        const Shared<Stage> stage =
            ghost->played_on
                ? *ghost->played_on
                : with_head_start(
                      with_upgrades(*ghosts.stages().in(workspace.project(), ghost->scenario),
                                    ghost->carried),
                      ghost->head_start);
        scrubber_.emplace(stage, rounded(ghost->trace.at(0).feet), ghost->inputs);
    } else {
        scrubber_.emplace(with_head_start(ghosts.stage(), {.wave = wave}));
    }
}

} // namespace ghostline
