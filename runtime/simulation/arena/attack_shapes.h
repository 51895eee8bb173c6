// The ticks and hit areas of the hero's slash and hammer. Play and the inspector share them.
#pragma once

#include "geometry/fixed.h"
#include "model/tuning.h"

namespace ghostline {

enum class Attack : std::uint8_t { none, slash, hammer };
enum class AttackPhase : std::uint8_t { start_up, active, recovery, over };

struct HitArea {
    /// "blade", "handle" or "head".
    std::string_view name;
    /// From the feet of a hero who faces right.
    Rect box;
    int damage = 0;
    Speed knockback = 0;
};

struct AttackShape {
    int start_up = 0;
    int active = 0;
    int recovery = 0;
    std::vector<HitArea> areas;

    int ticks() const { return start_up + active + recovery; }
    /// The tick of the press is 0.
    AttackPhase phase_at(int elapsed) const {
        if (elapsed < start_up + active) {
            return elapsed < start_up ? AttackPhase::start_up : AttackPhase::active;
        }
        return elapsed < ticks() ? AttackPhase::recovery : AttackPhase::over;
    }
};

AttackShape attack_shape(const Tuning& tuning, Attack attack);

/// Where it is in the area.
inline Box box_of(const HitArea& area, Position feet, int facing) {
    Rect box = area.box;
    box.x = facing > 0 ? box.x : -box.right();
    return to_box(box).moved(feet);
}

} // namespace ghostline
