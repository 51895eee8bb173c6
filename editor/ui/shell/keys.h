// Which keys do what: the defaults, then a preset, then the user's own bindings.
#pragma once

#include "shell/ui.h"

namespace ghostline {

/// Gives the actions and the game the keys that the preferences ask for.
void apply_keys(Ui& ui);

/// Preferences, and every shortcut, each of which can be changed.
Dialog preferences_dialog();

} // namespace ghostline
