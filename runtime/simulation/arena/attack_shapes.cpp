#include "arena/attack_shapes.h"

namespace ghostline {

AttackShape attack_shape(const Tuning& tuning, Attack attack) {
    const int front = tuning.body.width / 2;
    if (attack == Attack::slash) {
        const SlashTuning& slash = tuning.slash;
        const Rect blade{0, -slash.height, front + slash.reach, slash.height};
        return {slash.start_up,
                slash.active,
                slash.recovery,
                {{"blade", blade, slash.damage, to_speed(slash.knockback)}}};
    }
    if (attack == Attack::hammer) {
        const HammerTuning& hammer = tuning.hammer;
        const int size = hammer.head_size;
        const Rect handle{0, -size, front + hammer.handle_length, size};
        const Rect head{handle.right(), -size, size, size};
        return {hammer.start_up,
                hammer.active,
                hammer.recovery,
                {{"handle", handle, hammer.handle_damage, to_speed(hammer.handle_knockback)},
                 {"head", head, hammer.head_damage, to_speed(hammer.head_knockback)}}};
    }
    return {};
}

} // namespace ghostline
