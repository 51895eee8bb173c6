// The built-in sheets that every project's fights are drawn from, and where each sprite is.
#pragma once

#include "drawing/sprite_painter.h"

namespace ghostline {

/// `name` is that of a resource.
Picture built_in_sheet(std::string_view name);

const Picture& fight_sheet();
SpritePainter fight_sprites(DrawList& list, Color tint = white);
/// The same sprites as shapes of one colour.
SpritePainter flash_stencil(DrawList& list, Color color);
const Picture& bullet_sheet();

namespace sprites {

struct EnemySprite {
    Animation animation;
    /// In the middle of each frame.
    Size box;
    /// It stands on the bottom of its box, and its legs rest when it does.
    bool walks = false;
};

constexpr EnemySprite enemy(EnemyLook look) {
    constexpr std::array all{
        EnemySprite{{{0, 0, 32, 32}, 4, 9}, {16, 24}, true},
        EnemySprite{{{128, 0, 24, 16}, 4, 6}, {16, 12}, true},
        EnemySprite{{{0, 32, 40, 40}, 4, 12}, {24, 32}, true},
        EnemySprite{{{224, 0, 32, 24}, 4, 6}, {16, 12}},
        EnemySprite{{{352, 0, 24, 24}, 4, 5}, {16, 16}},
        EnemySprite{{{160, 32, 24, 32}, 4, 4}, {18, 18}},
        EnemySprite{{{256, 32, 48, 48}, 4, 5}, {36, 28}},
        EnemySprite{{{0, 80, 96, 72}, 4, 6}, {72, 48}},
    };
    return all[static_cast<std::size_t>(look)];
}

/// A bullet of the usual size, on the sheet of bullets.
constexpr Rect bullet_sample(BulletLook look) {
    return {280 * static_cast<int>(look) + 16, 2 * 56 + 16, 24, 24};
}

constexpr Animation ship{{0, 152, 32, 32}, 2, 3};
constexpr Animation banking_ship{{64, 152, 32, 32}, 2, 3};
constexpr Animation blast{{128, 152, 32, 32}, 7, 3};
constexpr Animation slash_arc{{352, 152, 28, 24}, 4};
constexpr Animation shield{{0, 184, 40, 40}, 12, 4};

constexpr Animation pickup(PickupKind kind) {
    return {{64 * static_cast<int>(kind), 224, 16, 16}, 4, 8};
}

/// For one of `attack_abilities`.
constexpr Rect attack_upgrade(Ability attack) {
    return {320 + 16 * (static_cast<int>(attack) - static_cast<int>(Ability::slash)), 224, 16, 16};
}

constexpr Rect front_armour{384, 224, 16, 16};
constexpr Rect invulnerable{400, 224, 16, 16};
constexpr Rect padlock{416, 224, 16, 16};
constexpr Rect question{432, 224, 16, 16};
constexpr Rect heart{450, 226, 12, 12};
constexpr Rect lost_heart{466, 226, 12, 12};
constexpr Rect hit_point{480, 224, 16, 16};
constexpr Rect turret_base{496, 224, 16, 16};

/// Neither of these is for a touch.
constexpr Rect lever(YieldsTo attack, bool is_tripped) {
    return {32 * static_cast<int>(attack) + (is_tripped ? 16 : 0), 240, 16, 16};
}

constexpr Rect block(YieldsTo attack) {
    return {96 + 16 * static_cast<int>(attack), 240, 16, 16};
}

constexpr Rect gate_bars{144, 240, 16, 16};
constexpr Rect shut_gate_end{160, 240, 16, 4};
constexpr Rect open_gate_end{176, 240, 16, 4};
constexpr Rect skull{192, 240, 16, 16};
constexpr Animation spark{{208, 240, 16, 16}, 3, 3};
constexpr Animation muzzle_flash{spark.first, 1, 4};
constexpr Animation chip{{215, 247, 2, 2}, 1, 26};

// These three are the frames of a TurnedFrame.
constexpr Animation barrel{{0, 264, 32, 32}, 5};
constexpr Animation hammer_head{{160, 264, 32, 32}, 5};
constexpr Animation aim_arrow{{320, 264, 32, 32}, 5};

constexpr Animation hammer_smear{{0, 296, 48, 48}, 2, 3};

} // namespace sprites
} // namespace ghostline
