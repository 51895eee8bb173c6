#include "drawing/slot_table.h"

#include "drawing/device_sheet.h"
#include "drawing/fight_sheet.h"

#include <map>

namespace ghostline {
namespace {

enum class BuiltInSheet { none, hero, props, devices, fights, bullets };

struct SlotRow {
    Placing placing = Placing::centred;
    BuiltInSheet sheet = BuiltInSheet::none;
    sprites::Animation animation;
    ClipFit fit = ClipFit::once;
};

/// The one that `of` names, or else the first.
template <class Enum>
Enum variant_named(std::string_view of) {
    return value_named<Enum>(of).value_or(Enum{});
}

SlotRow upgrade_row(std::string_view of) {
    using enum BuiltInSheet;
    const std::optional<Ability> ability = value_named<Ability>(of);
    if (ability && attack_abilities.has(*ability)) {
        return {Placing::centred, fights, {sprites::attack_upgrade(*ability)}};
    }
    if (ability && *ability >= Ability::drop_through) {
        return {Placing::centred, devices, {sprites::terrain_upgrade(*ability)}};
    }
    const Upgrade pickup{ability ? Grant::ability : Grant::jump_height,
                         ability.value_or(Ability{})};
    return {Placing::centred, props, {sprites::upgrade(pickup)}};
}

SlotRow switch_row(std::string_view of, bool is_on) {
    const YieldsTo attack = value_named<YieldsTo>(of).value_or(YieldsTo::touch);
    return attack == YieldsTo::touch
               ? SlotRow{Placing::centred, BuiltInSheet::devices, {sprites::touch_switch(is_on)}}
               : SlotRow{Placing::centred, BuiltInSheet::fights, {sprites::lever(attack, is_on)}};
}

SlotRow breakable_row(std::string_view of) {
    const auto attack = variant_named<YieldsTo>(of);
    const bool is_touch = attack == YieldsTo::touch;
    return {Placing::covers,
            is_touch ? BuiltInSheet::devices : BuiltInSheet::fights,
            {is_touch ? sprites::touch_block : sprites::block(attack)},
            ClipFit::nine_slice};
}

/// Those that come in the order of another enum.
std::optional<SlotRow> numbered_row(Slot slot) {
    using enum BuiltInSheet;
    const auto after = [&](Slot first) { return static_cast<int>(slot) - static_cast<int>(first); };
    if (slot <= Slot::hero_swim) {
        return SlotRow{Placing::stands, hero, sprites::hero(static_cast<Pose>(slot))};
    }
    if (slot >= Slot::orb_bullet && slot <= Slot::flame_bullet) {
        const auto look = static_cast<BulletLook>(after(Slot::orb_bullet));
        return SlotRow{Placing::points, bullets, {sprites::bullet_sample(look)}};
    }
    if (slot >= Slot::health_pickup && slot <= Slot::power_pickup) {
        return SlotRow{Placing::centred, fights,
                       sprites::pickup(static_cast<PickupKind>(after(Slot::health_pickup)))};
    }
    return std::nullopt;
}

std::map<Slot, SlotRow> plain_rows() {
    using enum BuiltInSheet;
    using enum Placing;
    using enum ClipFit;
    namespace art = sprites;
    return {
        {Slot::hero_double_jump, {stands, hero, art::hero(Pose::jump)}},
        {Slot::hero_hurt, {stands, hero, art::hero(Pose::idle)}},
        {Slot::hero_slash, {stands, hero, {art::hero(Pose::walk).first}}},
        {Slot::hero_hammer, {stands, hero, {art::hero(Pose::walk).first}}},
        {Slot::ship, {centred, fights, art::ship}},
        {Slot::ship_banking, {centred, fights, art::banking_ship}},
        {Slot::custom, {covers}},
        {Slot::coin, {centred, props, art::coin}},
        {Slot::spikes, {covers, props, {art::spikes}, copies}},
        {Slot::laser, {crosses, props, art::laser, nine_slice}},
        {Slot::laser_emitter, {centred, props, {art::laser_emitter}}},
        {Slot::one_way_platform, {tops, props, {art::one_way_platform}, nine_slice}},
        {Slot::solid_platform, {covers, props, {art::solid_platform}, nine_slice}},
        {Slot::reactive_one_way_platform,
         {tops, props, {art::reactive_one_way_platform}, nine_slice}},
        {Slot::reactive_solid_platform,
         {covers, props, {art::reactive_solid_platform}, nine_slice}},
        {Slot::checkpoint, {stands, props, {art::checkpoint_off}}},
        {Slot::checkpoint_lit, {stands, props, art::checkpoint_on}},
        {Slot::exit, {covers, props, {art::exit_open}}},
        {Slot::exit_closed, {covers, props, {art::exit_closed}}},
        {Slot::doorway, {covers}},
        {Slot::sign, {covers, none, {}, nine_slice}},
        {Slot::spring, {covers, devices, {art::resting_spring}, copies}},
        {Slot::spring_throwing, {covers, devices, art::throwing_spring, copies}},
        {Slot::refill, {centred, devices, art::refill}},
        {Slot::refill_spent, {centred, devices, {art::spent_refill}}},
        {Slot::wind, {covers, devices, {art::wind_arrow}, copies}},
        {Slot::teleporter, {covers, devices, art::teleporter_field}},
        {Slot::teleporter_end, {tops, devices, {art::teleporter_end}, nine_slice}},
        {Slot::timed_badge, {centred, devices, {art::timed_badge}}},
        {Slot::toggle_badge, {centred, devices, {art::toggle_badge}}},
        {Slot::swap_block, {covers, devices, {art::swap_block(false, true)}, nine_slice}},
        {Slot::second_swap_block, {covers, devices, {art::swap_block(true, true)}, nine_slice}},
        {Slot::gate, {covers, fights, {art::gate_bars}, nine_slice}},
        {Slot::gate_end, {tops, fights, {art::shut_gate_end}, nine_slice}},
        {Slot::padlock, {centred, fights, {art::padlock}}},
        {Slot::fight_lock, {centred, fights, {art::skull}}},
        {Slot::turret, {centred, fights, {art::turret_base}}},
        {Slot::turret_barrel, {points, fights, {art::barrel.first}}},
        {Slot::slash, {centred, fights, {art::slash_arc.first, art::slash_arc.frames, 4}}},
        {Slot::hammer, {centred, fights, {art::hammer_head.first}}},
        {Slot::aim_arrow, {points, fights, {art::aim_arrow.first}}},
        {Slot::shield, {centred, fights, art::shield}},
        {Slot::hit_point, {centred, fights, {art::hit_point}}},
        {Slot::front_armour, {centred, fights, {art::front_armour}}},
        {Slot::invulnerable, {centred, fights, {art::invulnerable}}},
        {Slot::dust, {centred, props, art::dust}},
        {Slot::sparkle, {centred, props, art::sparkle}},
        {Slot::spark, {centred, fights, art::spark}},
        {Slot::chip, {centred, fights, art::chip}},
        {Slot::blast, {centred, fights, art::blast}},
        {Slot::heart, {centred, fights, {art::heart}}},
        {Slot::lost_heart, {centred, fights, {art::lost_heart}}},
        {Slot::hud_coin, {centred, props, {art::coin.first}}},
        {Slot::hud_panel, {covers, none, {}, nine_slice}},
        {Slot::gauge, {covers, none, {}, nine_slice}},
        {Slot::gauge_fill, {covers, none, {}, stretch}},
        {Slot::font, {writes}},
    };
}

SlotRow row_of(Slot slot, std::string_view of = {}, EnemyLook look = {}) {
    using enum BuiltInSheet;
    static const std::map<Slot, SlotRow> plain = plain_rows();
    const auto color = variant_named<KeyColor>(of);
    switch (slot) {
    case Slot::enemy_idle:
    case Slot::enemy_move:
    case Slot::enemy_hurt:
        return {Placing::stands, fights, sprites::enemy(look).animation};
    case Slot::upgrade:
        return upgrade_row(of);
    case Slot::key:
        return {Placing::centred, devices, sprites::key(color)};
    case Slot::lock:
        return {Placing::covers, devices, {sprites::lock_wall(color)}, ClipFit::nine_slice};
    case Slot::keyhole:
        return {Placing::centred, devices, {sprites::keyhole(color)}};
    case Slot::switch_off:
    case Slot::switch_on:
        return switch_row(of, slot == Slot::switch_on);
    case Slot::breakable:
        return breakable_row(of);
    default:
        const std::optional<SlotRow> numbered = numbered_row(slot);
        return numbered ? *numbered : plain.at(slot);
    }
}

Picture picture_of_sheet(const Project& project, BuiltInSheet sheet) {
    switch (sheet) {
    case BuiltInSheet::hero:
        return picture_of(project, project.sprites.hero);
    case BuiltInSheet::props:
        return picture_of(project, project.sprites.props);
    case BuiltInSheet::devices:
        return device_sheet();
    case BuiltInSheet::fights:
        return fight_sheet();
    case BuiltInSheet::bullets:
        return bullet_sheet();
    default:
        return nullptr;
    }
}

} // namespace

Placing placing_of(Slot slot) {
    return row_of(slot).placing;
}

Vec2 anchor_of(Placing placing, const RectF& box) {
    if (placing == Placing::stands || placing == Placing::covers) {
        return {box.centre().x, box.bottom()};
    }
    return placing == Placing::tops ? Vec2{box.centre().x, box.y} : box.centre();
}

ClipFit usual_fit(Slot slot) {
    return row_of(slot).fit;
}

ClipFrame built_in_frame(const Project& project, const SlotKey& key, int tick) {
    const EnemyType* enemy = enemy_of(project, key);
    const SlotRow row = row_of(key.slot, key.of, enemy != nullptr ? enemy->look : EnemyLook{});
    const Picture sheet = picture_of_sheet(project, row.sheet);
    const Rect source = row.animation.looped(tick);
    return has_sprite(sheet, source) ? ClipFrame{sheet, source} : ClipFrame{};
}

const EnemyType* enemy_of(const Project& project, const SlotKey& key) {
    const std::optional<Id> id = is_enemy_slot(key.slot) ? parse_id(key.of) : std::nullopt;
    return id ? find_record(project.enemies, *id) : nullptr;
}

} // namespace ghostline
