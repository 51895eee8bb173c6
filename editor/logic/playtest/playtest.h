// Time in the editor: a game that is played, the timeline's playhead, and the fight at that tick.
#pragma once

#include "game/game_screen.h"
#include "playtest/ghosts.h"
#include "replay/scrubber.h"
#include "sound/soundscape.h"

namespace ghostline {

/// While it is paused, the level can be edited around the hero.
class Playtest {
public:
    /// The share of real time at which the game runs.
    double speed = 1;
    /// The key that began the rewinding, for as long as it is held.
    std::string rewind_key;

    bool has_game() const { return screen_.has_value(); }
    /// The game has the canvas and the keyboard.
    bool is_running() const { return screen_ && !is_paused_; }
    bool is_paused() const { return screen_ && is_paused_; }
    const GameScreen& screen() const { return *screen_; }

    /// Plays the open area as it is now, from its spawn or from the free place nearest `from`.
    /// If it cannot, the workspace is told why.
    void start(Workspace& workspace, const Ghosts& ghosts, std::optional<Vec2> from,
               Upgrades carried = {});
    void start_at_wave(Workspace& workspace, const Ghosts& ghosts, std::size_t wave);
    /// Plays the project's map from its first room, which it must have.
    void start_map(Workspace& workspace);
    /// Plays the game from its first spawn. The `script` is played first, in place of the keys.
    void start_game(Workspace& workspace, Inputs script = {});
    /// Takes the ghost's place at a tick, paused.
    void take_over(Workspace& workspace, const Ghost& ghost, int tick);
    void restart();
    /// Hands over the last attempt.
    void stop(Ghosts& ghosts);

    void pause() { is_paused_ = true; }
    /// A hero whom an edit has walled in is moved to the nearest free place.
    void resume();
    /// One tick on, or one back.
    void step(Input input) { screen_->advance(to_seconds(1), input); }
    void rewind(double seconds) { screen_->rewind(seconds * speed); }

    /// Takes up any edits, and hands over finished attempts. Stops if the area has been deleted.
    void follow(const Workspace& workspace, Ghosts& ghosts);
    /// Any button takes over from a script. A race waits for the first.
    void advance(double seconds, Input held, Input tapped);
    /// The music stops while it is paused.
    Soundscape take_sounds();
    bool is_scripted() const { return !script_.empty(); }

    /// The ghost being raced, if it belongs in this life. May be null.
    const Trace* rival() const;

private:
    void begin(Workspace& workspace, std::optional<Point> start,
               const std::optional<Scenario>& scenario, Upgrades carried = {},
               HeadStart head_start = {});
    void hand_over_attempts(Ghosts& ghosts);

    std::optional<GameScreen> screen_;
    bool is_paused_ = false;
    std::uint64_t revision_ = 0;
    std::shared_ptr<const Ghost> rival_;
    Id rival_area_;
    Inputs script_;
    TickPacer script_pacer_;
};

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
    TickPacer pacer_;
};

/// The open area's fight at the playhead, for the canvas to draw.
class FightPreview {
public:
    /// Plays the ghost if there is one. Otherwise there is no hero, and it begins at `wave`.
    void follow(const Workspace& workspace, const Ghosts& ghosts,
                const std::shared_ptr<const Ghost>& ghost, int wave);

    /// False if nothing in the area fights.
    explicit operator bool() const { return scrubber_.has_value(); }
    const Stage& stage() const { return scrubber_->stage(); }
    const State& at(int tick) { return scrubber_->at(tick); }

private:
    std::optional<Scrubber> scrubber_;
    std::tuple<std::uint64_t, std::uint64_t, std::shared_ptr<const Ghost>, int> source_;
};

} // namespace ghostline
