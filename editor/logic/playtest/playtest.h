// Playing the project inside the editor.
#pragma once

#include "game/game_screen.h"
#include "playtest/ghosts.h"

namespace ghostline {

class Playtest {
public:
    bool is_running() const { return screen_.has_value(); }
    const GameScreen& screen() const { return *screen_; }

    /// Plays the open area as it is now, from its spawn or from the free place nearest `from`.
    /// If it cannot, the workspace is told why.
    void start(Workspace& workspace, const Ghosts& ghosts, std::optional<Vec2> from);
    void restart() { screen_->game().restart(); }
    /// Hands over the last attempt.
    void stop(Ghosts& ghosts);

    /// Takes up any edits, runs `seconds` of the game, and hands over finished attempts.
    void advance(const Workspace& workspace, Ghosts& ghosts, double seconds, Input held,
                 Input tapped);

    /// The ghost being raced, if it belongs in this life. May be null.
    const Trace* rival() const;

private:
    void hand_over_attempts(Ghosts& ghosts);

    std::optional<GameScreen> screen_;
    std::uint64_t revision_ = 0;
    std::shared_ptr<const Ghost> rival_;
    Id rival_area_;
};

/// Feet for a standing hero near `pointer`: on top of whatever solid it is in.
Point free_place_near(const Stage& stage, Vec2 pointer);

/// The tick that the timeline shows, for platforms and ghosts alike.
class Playhead {
public:
    int tick() const { return tick_; }
    bool is_running() const { return is_running_; }

    void go_to(int tick);
    void toggle() { is_running_ = !is_running_; }
    /// While running, goes on and starts again after `length` ticks.
    void advance(double seconds, int length);

private:
    int tick_ = 0;
    bool is_running_ = false;
    Pacer pacer_;
};

} // namespace ghostline
