#include "arena/weapon_preview.h"

namespace ghostline {

WeaponPreview::WeaponPreview(const Project& project, const Weapon& weapon, double heading_degrees)
    : heading_(turned(rightwards, static_cast<Turn>(to_turns(heading_degrees)))),
      gun_{.weapon = add_weapon(arsenal_, project, weapon), .aim = heading_} {}

void WeaponPreview::step(Vec2 target, Vec2 velocity, double health) {
    constexpr double fastest = 6000;
    constexpr Length target_radius = to_length(3);
    const auto length_of = [](double pixels) { return static_cast<Length>(pixels * fixed_one); };
    const auto speed_of = [&](double speed) {
        return to_speed(std::clamp(speed, -fastest, fastest));
    };
    const AimTarget aim_target{{length_of(target.x), length_of(target.y)},
                               {speed_of(velocity.x), speed_of(velocity.y)}};
    ++tick_;
    std::erase_if(bullets_, [&](const Bullet& bullet) {
        return tick_ - bullet.born >= arsenal_.styles[bullet.style].lifetime;
    });
    for (Bullet& bullet : bullets_) {
        const Position course = widened(bullet.velocity - aim_target.velocity);
        const Length reach = radius_of(bullet, arsenal_, tick_) + target_radius;
        const int substeps = substeps_along(course);
        for (int substep = 1; substep <= substeps && !bullet.is_grazed; ++substep) {
            const Position before = bullet.at - aim_target.at + widened(aim_target.velocity);
            bullet.is_grazed = is_within(before + course * substep / substeps, reach);
            hits_ += bullet.is_grazed ? 1 : 0;
        }
        bullet.at += widened(bullet.velocity);
    }
    fire(gun_, {.heading = heading_, .health = to_share(health), .aim_target = aim_target},
         arsenal_, tick_, bullets_);
}

} // namespace ghostline
