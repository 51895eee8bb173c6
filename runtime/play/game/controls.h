// Turns keys, the gamepad and touches into the game's buttons.
#pragma once

#include "game/bindings.h"
#include "movement/movesets.h"

#include <optional>
#include <set>

namespace ghostline {

/// The half of the keyboard that a key is in. Empty for those that keep their meaning everywhere.
std::optional<Button> half_of_keyboard(const KeyChanged& key);

class Game;

/// Up and down steer it all the time, as for an eight-way dash, so their keys do not jump or slide.
bool always_uses_up_and_down(Moveset moveset);

class Controls {
public:
    Bindings bindings;
    /// With two buttons, the halves of the keyboard and of the pad take the place of those.
    Moveset moveset = Moveset::dash_slide;
    /// Gives a two-button hero Ctrl to attack and Alt to aim, the keys that are in neither half.
    bool is_armed = false;
    /// The labels of keys that are in neither half, because they do something else.
    std::set<std::string> reserved;

    /// Takes up the moveset, and what up and down would do where the hero is. Call it every frame.
    void follow(const Game& game);
    /// Ignores events that are not keys, the pad or touches.
    void handle(const WindowEvent& event);

    Input held() const;
    /// The buttons that went down since the last call, even if they are up again.
    Input take_tapped() { return std::exchange(tapped_, {}); }
    /// Whether the pad's Start went down since the last call.
    bool take_start() { return std::exchange(start_tapped_, false); }

private:
    void note(const KeyChanged& key);
    Input held_halves() const;
    Input held_on_pad() const { return bindings.buttons_of(pad_) | touched_; }
    void note_climbing();

    std::set<std::string> down_;
    /// The same keys, each with its half.
    std::set<std::pair<std::string, Button>> halves_down_;
    PadControls pad_;
    Input touched_;
    /// Those of up and down that would climb now.
    Input at_ladder_;
    bool drops_through_ = false;
    /// What has climbed goes on doing only that until it is let go, or the hero would hop at the
    /// top.
    std::set<std::string> climbing_keys_;
    Input climbing_pad_;
    Input tapped_;
    bool start_tapped_ = false;
};

} // namespace ghostline
