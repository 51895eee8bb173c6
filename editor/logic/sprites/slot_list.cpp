#include "sprites/slot_list.h"

#include "base/text.h"
#include "drawing/own_art.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

using SlotKeys = std::set<SlotKey>;

void add_slots(SlotKeys& keys, std::initializer_list<Slot> slots) {
    for (const Slot slot : slots) {
        keys.insert({slot});
    }
}

void add_bullets(SlotKeys& keys, const Emitter& emitter) {
    keys.insert({slot_after(Slot::orb_bullet, emitter.look)});
    for (const Emitter& child : emitter.children) {
        add_bullets(keys, child);
    }
}

void add_bullets(SlotKeys& keys, const WeaponNode& node) {
    if (node.kind == NodeKind::emitter) {
        add_bullets(keys, node.emitter);
    }
    for (const WeaponNode& child : node.children) {
        add_bullets(keys, child);
    }
}

void add_hero_slots(SlotKeys& keys, Moveset moveset, Abilities abilities) {
    using enum Slot;
    if (flies(moveset)) {
        return add_slots(
            keys, {ship, ship_banking, shield, hit_point, energy_pickup, gauge, gauge_fill, blast});
    }
    add_slots(keys, {hero_idle, hero_walk, hero_run, hero_jump, hero_fall, hero_death, dust});
    const std::vector<std::pair<Ability, std::vector<Slot>>> shown{
        {Ability::wall_jump, {hero_wall_slide}},
        {Ability::slide, {hero_slide}},
        {Ability::dash, {moveset == Moveset::dodge_roll ? hero_roll : hero_dash}},
        {Ability::double_jump, {hero_double_jump}},
        {Ability::slam, {hero_slam}},
        {Ability::air_spin, {hero_spin}},
        {Ability::climb, {hero_climb}},
        {Ability::dash_jump, {hero_leap, hero_charge, hero_charged}},
        {Ability::slash, {hero_slash, slash}},
        {Ability::hammer, {hero_hammer, hammer}},
        {Ability::fireball, {flame_bullet, aim_arrow, mana_pickup, gauge, gauge_fill}}};
    for (const auto& [ability, slots] : shown) {
        for (const Slot slot :
             abilities.has(ability) ? std::span(slots) : std::span<const Slot>{}) {
            keys.insert({slot});
        }
    }
}

void add_enemy_slots(SlotKeys& keys, const EnemyType& enemy) {
    for (const Slot slot : {Slot::enemy_idle, Slot::enemy_move, Slot::enemy_hurt}) {
        keys.insert({slot, to_string(enemy.id)});
    }
    if (enemy.death.kind == DeathKind::drop) {
        keys.insert({slot_after(Slot::health_pickup, enemy.death.drops)});
    }
    if (enemy.armour != Armour::basic) {
        keys.insert(
            {enemy.armour == Armour::invulnerable ? Slot::invulnerable : Slot::front_armour});
    }
}

SlotKeys slots_in_use(const Project& project) {
    SlotKeys keys;
    add_slots(keys, {Slot::sparkle, Slot::spark, Slot::chip, Slot::hud_panel, Slot::font});
    for (const Shared<Area>& area : project.areas) {
        Abilities abilities =
            area->settings.abilities | loadout_of(project, *area).upgrades.abilities;
        for (const Entity& entity : *area->entities) {
            const auto* upgrade = std::get_if<Upgrade>(&entity.kind);
            abilities = upgrade != nullptr ? abilities | upgrade->given().abilities : abilities;
            if (!art_of(project, entity)) {
                const std::vector<SlotKey> own = slots_of(project, entity);
                keys.insert(own.begin(), own.end());
            }
        }
        for (const Wave& wave : area->waves) {
            if (wave.kind == WaveKind::power_up) {
                keys.insert({slot_after(Slot::health_pickup, wave.pickup)});
            }
        }
        add_hero_slots(keys, area->settings.moveset, abilities);
    }
    for (const Shared<EnemyType>& enemy : project.enemies) {
        add_enemy_slots(keys, *enemy);
        keys.insert({Slot::blast});
    }
    if (!project.enemies.empty() && keys.contains({Slot::hero_idle})) {
        add_slots(keys, {Slot::hero_hurt, Slot::heart, Slot::lost_heart});
    }
    for (const Shared<Weapon>& weapon : project.weapons) {
        add_bullets(keys, weapon->root);
    }
    if (keys.contains({Slot::coin})) {
        keys.insert({Slot::hud_coin});
    }
    return keys;
}

bool is_of_a_definition(Slot slot) {
    return is_enemy_slot(slot) || slot == Slot::custom;
}

const EntityType* type_in(const Project& project, const SlotKey& key) {
    const std::optional<Id> id = key.slot == Slot::custom ? parse_id(key.of) : std::nullopt;
    return id ? find_record(project.entity_types, *id) : nullptr;
}

std::string group_of(const Project& project, const SlotKey& key) {
    constexpr std::array<std::pair<Slot, std::string_view>, 7> ends{{{Slot::ship_banking, "Hero"},
                                                                     {Slot::custom, "Your types"},
                                                                     {Slot::sign, "Level"},
                                                                     {Slot::fight_lock, "Devices"},
                                                                     {Slot::invulnerable, "Fights"},
                                                                     {Slot::blast, "Effects"},
                                                                     {Slot::font, "HUD"}}};
    if (const EnemyType* enemy = enemy_of(project, key)) {
        return enemy->name;
    }
    return std::string(
        std::ranges::find_if(ends, [&](const auto& end) { return key.slot <= end.first; })->second);
}

std::vector<SlotGroup> grouped(const Project& project, const SlotKeys& keys) {
    std::vector<SlotKey> sorted(keys.begin(), keys.end());
    std::ranges::stable_sort(sorted, {}, [](const SlotKey& key) {
        return is_enemy_slot(key.slot) ? SlotKey{Slot::enemy_idle, key.of} : key;
    });
    std::vector<SlotGroup> groups;
    for (const SlotKey& key : sorted) {
        if (is_of_a_definition(key.slot) && enemy_of(project, key) == nullptr &&
            type_in(project, key) == nullptr) {
            continue;
        }
        if (const std::string name = group_of(project, key);
            groups.empty() || groups.back().name != name || key.slot == Slot::enemy_idle) {
            groups.push_back({name});
        }
        groups.back().keys.push_back(key);
    }
    return groups;
}

} // namespace

SlotList list_slots(const Project& project) {
    const SlotKeys in_use = slots_in_use(project);
    SlotKeys used;
    for (const SlotKey& key : in_use) {
        // Where keys come in one colour, "Key" says it all.
        const bool has_siblings = std::ranges::count(in_use, key.slot, &SlotKey::slot) > 1;
        used.insert(is_of_a_definition(key.slot) ? key : SlotKey{key.slot});
        if (has_siblings || find_clip(project.sprites, key) != nullptr) {
            used.insert(key);
        }
    }
    SlotKeys others;
    for (const Slot slot : values_of<Slot>()) {
        others.insert({slot});
    }
    for (const Shared<EntityType>& type : project.entity_types) {
        others.insert({Slot::custom, to_string(type->id)});
    }
    for (const SpriteClip& clip : *project.sprites.clips) {
        others.insert(clip.key());
    }
    std::erase_if(others, [&](const SlotKey& key) { return used.contains(key); });
    return {grouped(project, used), grouped(project, others)};
}

std::string short_slot_name(const Project& project, const SlotKey& key) {
    if (const EntityType* type = type_in(project, key)) {
        return type->name;
    }
    const std::string_view name = name_of(key.slot);
    if (is_hero_slot(key.slot) || is_enemy_slot(key.slot) || name.starts_with("hud_")) {
        return label_of(name.substr(name.find('_') + 1));
    }
    return label_of(key.of.empty() ? std::string(name) : fmt::format("{}_{}", key.of, name));
}

std::string slot_name(const Project& project, const SlotKey& key) {
    const std::string name = short_slot_name(project, key);
    const bool needs_group =
        is_hero_slot(key.slot) || is_enemy_slot(key.slot) || name_of(key.slot).starts_with("hud_");
    return needs_group ? fmt::format("{}: {}", group_of(project, key), lowercase(name)) : name;
}

SlotArt art_in(const Project& project, const SlotKey& key) {
    const SpriteClip* clip = clip_for(project, key);
    if (clip == nullptr) {
        return SlotArt::built_in;
    }
    if (clip->images.empty()) {
        return SlotArt::nothing;
    }
    return clip->key() == key ? SlotArt::own : SlotArt::borrowed;
}

Size usual_size(const Project& project, const SlotKey& key) {
    if (is_hero_slot(key.slot)) {
        return {project.tuning.body.width, project.tuning.body.height};
    }
    if (const EnemyType* enemy = enemy_of(project, key)) {
        return enemy->size;
    }
    if (const EntityType* type = type_in(project, key)) {
        return type->size;
    }
    if (key.slot >= Slot::orb_bullet && key.slot <= Slot::flame_bullet) {
        return {8, 8};
    }
    const ClipFrame built_in = built_in_frame(project, key);
    return built_in.picture            ? built_in.source.size()
           : key.slot == Slot::doorway ? Door{}.size
                                       : Size{48, 16};
}

} // namespace ghostline
