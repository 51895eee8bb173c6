// Turns keys and the gamepad into the game's buttons. Keys go by position, so that WASD is in the
// same place on every layout.
#pragma once

#include "game/window_events.h"

#include <map>
#include <set>

namespace ghostline {

/// The positions of the keys for each button.
using GameKeys = std::map<Button, std::vector<std::string>>;

GameKeys default_game_keys();

class Controls {
public:
    GameKeys keys = default_game_keys();

    /// Ignores events that are not keys or the pad.
    void handle(const WindowEvent& event);

    Input held() const;
    /// The buttons that went down since the last call, even if they are up again.
    Input take_tapped() { return std::exchange(tapped_, {}); }
    /// Whether the pad's Start went down since the last call.
    bool take_start() { return std::exchange(start_tapped_, false); }

private:
    std::set<std::string> down_;
    PadChanged pad_;
    Input tapped_;
    bool start_tapped_ = false;
};

} // namespace ghostline
