// A game with everything needed to watch it: its pace, camera and effects. The editor's canvas
// and the player each show one.
#pragma once

#include "game/game.h"
#include "view/camera.h"
#include "view/effects.h"
#include "view/hero_view.h"
#include "view/layer_view.h"
#include "view/scene_state.h"

namespace ghostline {

/// Turns the time between frames into a whole number of ticks.
class TickPacer {
public:
    int ticks_for(double seconds);
    /// How far it is to the next tick, from 0 to 1.
    double share() const { return owed_; }

private:
    double owed_ = 0;
};

/// How a view of an area sees its parallax layers.
LayerViewpoint viewpoint_of(const View& view, const Area& area, int tick);

class GameScreen {
public:
    explicit GameScreen(Game game);

    Game& game() { return game_; }
    const Game& game() const { return game_; }

    /// Runs the ticks that `seconds` of real time are worth. `tapped` is whatever went down since
    /// the last call: a press shorter than a frame still counts for one tick.
    void advance(double seconds, Input held, Input tapped = {});

    /// Runs inputs at once, with no effects to show for them.
    void fast_forward(std::span<const Input> inputs);
    /// Goes back by as many ticks as `seconds` are worth.
    void rewind(double seconds);

    /// Those of the ticks since the last call.
    std::set<EventKind> take_cues() { return std::exchange(cues_, {}); }

    /// Both are as they are drawn, which may be between two ticks.
    View view(Size output) const { return view_of(shown().camera, output); }
    Vec2 drawn_feet() const { return to_pixels(shown().state.hero.body.feet); }
    Sample hero() const;

    /// `rival` is a ghost to race, which starts with each life. It may be null.
    DrawList draw(Painter& painter, Size output, const Trace* rival,
                  std::string_view results_hint) const;
    /// The same with nothing written over it, and the rival as it is at `rival_tick`.
    DrawList draw_world(Painter& painter, Size output, const Trace* rival, int rival_tick) const;

private:
    struct Shown {
        State state;
        Camera camera;
        /// Of a `step` of the game.
        double share = 0;
    };

    Shown shown() const;
    bool shows_whole_area() const;
    View view_of(const Camera& camera, Size output) const;
    void follow(Camera& camera, const State& state, Input input) const;
    void watch(Input input);
    void cut_camera();
    /// Returns where they are, and where the hero's own is.
    std::vector<Rect> draw_rooms_around(DrawList& list, Painter& painter, Depth depth) const;

    Game game_;
    TickPacer pacer_;
    Camera camera_;
    Effects effects_;
    PoseClock pose_clock_;
    Input tapped_;
    Input held_;
    /// Of the way to the next tick, while time runs forwards.
    double share_ = 0;
    std::set<EventKind> cues_;
    int watched_life_ = 0;
    /// The room that the hero walked out of, as it was left, while it may still be in view.
    std::pair<Id, SceneState> left_;
};

} // namespace ghostline
