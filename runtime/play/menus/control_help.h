// Tells the player which keys and buttons do what.
#pragma once

#include "game/bindings.h"
#include "game/game.h"
#include "menus/menu_canvas.h"

namespace ghostline::menus {

struct ControlHelp {
    std::string action;
    /// The first of each is the one to learn.
    std::vector<std::string> keys;
    std::vector<std::string> pad;
};

/// As they are shown to players.
std::vector<std::string> key_names(const Bindings& bindings, Button button);
std::vector<std::string> pad_names(const Bindings& bindings, Button button);

/// The buttons that the hero has a use for just now.
Input useful_buttons(const Game& game);

/// What the hero can do just now.
std::vector<ControlHelp> hero_help(const Game& game, const Bindings& bindings);
/// The same, and then restarting and pausing.
std::vector<ControlHelp> game_help(const Game& game, const Bindings& bindings = {});
/// The same, for all that the hero can do anywhere in a game.
std::vector<ControlHelp> game_help(const Project& project, const Bindings& bindings = {});
std::vector<ControlHelp> menu_help(bool can_go_back);

/// One line along the bottom, for the device in use, with as much as fits.
void draw_help_line(MenuCanvas& canvas, std::vector<ControlHelp> help, bool for_pad,
                    double opacity = 1);
/// Every key and button, beside the menu.
void draw_help_panel(MenuCanvas& canvas, const std::vector<ControlHelp>& help);

} // namespace ghostline::menus
