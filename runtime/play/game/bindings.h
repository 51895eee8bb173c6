// Which keys and which controls of a pad press each of the game's buttons. Keys go by position, so
// that WASD is in the same place on every layout.
#pragma once

#include "game/window_events.h"
#include "schema/field.h"

#include <map>

namespace ghostline {

/// The positions of the keys for each button.
using GameKeys = std::map<Button, std::vector<std::string>>;

GameKeys default_game_keys();
std::map<Button, PadControls> default_game_pad();

struct Bindings {
    GameKeys keys = default_game_keys();
    std::map<Button, PadControls> pad = default_game_pad();

    bool operator==(const Bindings&) const = default;
    Input buttons_of(const std::string& key) const;
    Input buttons_of(PadControls down) const;
};

/// What a player has changed of one button.
struct Rebinding {
    Button button = Button::jump;
    std::optional<std::vector<std::string>> keys;
    std::optional<PadControls> pad;

    bool operator==(const Rebinding&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&Rebinding::button, "button").required(),
                          field(&Rebinding::keys, "keys"), field(&Rebinding::pad, "pad")};
    }
};

Bindings rebound(Bindings bindings, const std::vector<Rebinding>& changes);
std::vector<Rebinding> changes_between(const Bindings& before, const Bindings& after);

/// Makes it the button's only one. Another button that had it loses it and, if that leaves it with
/// none, gets those that this button had.
void bind(Bindings& bindings, Button button, const std::string& key);
void bind(Bindings& bindings, Button button, PadControl control);

} // namespace ghostline
