// The one edit that would put a problem right, where there is one.
#pragma once

#include "model/area.h"

namespace ghostline {

struct Teach {
    Lessons lessons;
    bool operator==(const Teach&) const = default;
};

struct GiveAbilities {
    Abilities abilities;
    bool operator==(const GiveAbilities&) const = default;
};

struct AcceptTrap {
    Point place;
    bool operator==(const AcceptTrap&) const = default;
};

struct MarkAsDraft {
    bool operator==(const MarkAsDraft&) const = default;
};

struct ShowLayer {
    Id layer;
    bool operator==(const ShowLayer&) const = default;
};

struct ConfirmGuesses {
    bool operator==(const ConfirmGuesses&) const = default;
};

using Fix = std::variant<Teach, GiveAbilities, AcceptTrap, MarkAsDraft, ShowLayer, ConfirmGuesses>;

/// "Teach Slide here". `moveset` is the area's.
std::string describe(const Fix& fix, Moveset moveset);

void apply_fix(const Fix& fix, Area& area);

/// "Dash and Slide jump", as the moveset calls them.
std::string describe(Lessons lessons, Moveset moveset);

} // namespace ghostline
