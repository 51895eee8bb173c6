#include "arena/arena.h"

#include "arena/play_hash.h"
#include "base/text.h"
#include "hero/hero.h"
#include "model/encounters.h"

namespace ghostline {
namespace {

HeroCombat compile_hero_combat(const Tuning& tuning) {
    const FireballTuning& fireball = tuning.fireball;
    const EnergyTuning& energy = tuning.energy;
    return {
        .health = tuning.health.health,
        .safe_time = tuning.health.safe_time,
        .health_pickup = tuning.health.pickup,
        .slash = attack_shape(tuning, Attack::slash),
        .hammer = attack_shape(tuning, Attack::hammer),
        .stomp_damage = tuning.stomp.damage,
        .fireball_speed = to_speed(fireball.speed),
        .fireball_knockback = to_speed(fireball.knockback),
        .lean = fireball.lean,
        .most_mana = to_share(fireball.mana),
        .fireball_cost = to_share(fireball.cost),
        .mana_refill = to_share(fireball.refill / ticks_per_second),
        .mana_pickup = to_share(fireball.pickup),
        .hit_radius = to_length(tuning.flight.hit_radius),
        .graze_radius = to_length(tuning.flight.graze_radius),
        .most_energy = to_share(energy.most),
        .start_energy = to_share(std::min(energy.start, energy.most)),
        .shot_cost = to_share(energy.shot_cost),
        .hit_cost = to_share(energy.hit_cost),
        .energy_pickup = to_share(energy.pickup),
    };
}

Weapon plain_stream() {
    return {.root = {.emitter = {.speed = 480,
                                 .rate = 10,
                                 .offset = {8, 0},
                                 .lifetime = 90,
                                 .look = BulletLook::needle,
                                 .color = rgb(0x7fe9ff)}}};
}

CompiledMovement compile_movement(const Movement& movement) {
    return {movement.kind, to_speed(movement.speed), movement.pause, to_length(movement.sight),
            to_length(movement.range)};
}

std::int64_t threshold_of(const EnemyRule& rule) {
    if (rule.when == Cue::health_below) {
        return to_share(rule.health);
    }
    return rule.when == Cue::player_near ? to_length(rule.distance) : rule.time;
}

class ArenaCompiler {
public:
    ArenaCompiler(const Project& project, const Area& area)
        : project_(project), area_(area), hero_flies_(flies(area.settings.moveset)) {}

    Arena compile() && {
        arm_hero(tuning_of(project_, area_));
        for (const Entity& entity : *area_.entities) {
            std::visit([&](const auto& kind) { add(entity, kind); }, entity.kind);
        }
        for (const Wave& wave : area_.waves) {
            add_wave(wave);
        }
        arena_.is_last_wave_wrong = area_.wrong_ways.has_every_ending;
        return std::move(arena_);
    }

private:
    template <class... Values>
    void note(const Values&... values) {
        ((arena_.hash = play_hash(arena_.hash, values)), ...);
    }

    void arm_hero(const Tuning& tuning) {
        constexpr Length fireball_radius = to_length(4);
        note(tuning.health, tuning.slash, tuning.hammer, tuning.fireball, tuning.flight,
             tuning.energy, tuning.body, tuning.stomp, hero_flies_);
        arena_.hero_combat = compile_hero_combat(tuning);
        const Speed gravity = thrown_gravity(compile_physics(tuning, area_.settings.moveset));
        arena_.hero_combat.stomp_speed =
            launch_speed(to_share(tuning.stomp.bounce_height), gravity) + gravity;
        arena_.arsenal.styles.push_back({BulletLook::flame, rgb(0xff9a3c), fireball_radius,
                                         fireball_radius, tuning.fireball.lifetime,
                                         tuning.fireball.damage});
        if (hero_flies_) {
            note(area_.settings.weapon);
            const int own = weapon_index(area_.settings.weapon);
            arena_.hero_combat.weapon =
                own >= 0 ? own : add_weapon(arena_.arsenal, project_, plain_stream());
        }
    }

    int weapon_index(Ref<Weapon> named) {
        const Weapon* weapon = find_weapon(project_, named);
        if (weapon == nullptr) {
            return -1;
        }
        if (!weapons_.contains(named.id)) {
            weapons_[named.id] = add_weapon(arena_.arsenal, project_, *weapon);
            note_weapons(weapon->root);
        }
        return weapons_[named.id];
    }

    /// With those that it names, each once.
    void note_weapons(const WeaponNode& root) {
        note(root);
        std::set<Id> seen;
        for (std::vector<const WeaponNode*> waiting{&root}; !waiting.empty();) {
            const WeaponNode& node = *waiting.back();
            waiting.pop_back();
            const Weapon* named = find_weapon(project_, node.weapon);
            if (named != nullptr && seen.insert(named->id).second) {
                note(named->root);
                waiting.push_back(&named->root);
            }
            for (const WeaponNode& child : node.children) {
                waiting.push_back(&child);
            }
        }
    }

    template <class Behaviours>
    BehaviourSet behaviour_set_of(const Behaviours& source) {
        const Death& death = source.death;
        return {compile_movement(source.movement),
                source.armour,
                {death.kind, death.radius, death.damage, death.drops, death.count,
                 signal_named(arena_, death.signal)},
                weapon_index(source.weapon)};
    }

    std::uint32_t add_enemy_type(CompiledEnemy enemy_type) {
        arena_.enemy_types.push_back(std::move(enemy_type));
        return static_cast<std::uint32_t>(arena_.enemy_types.size() - 1);
    }

    std::uint32_t enemy_type_index(const EnemyType& type) {
        if (const auto known = enemy_types_.find(type.id); known != enemy_types_.end()) {
            return known->second;
        }
        note(type);
        CompiledEnemy enemy_type{type.id,
                                 type.look,
                                 type.size,
                                 type.health,
                                 type.touch_damage,
                                 type.flies || hero_flies_,
                                 false,
                                 to_share(type.knockback),
                                 type.score,
                                 {behaviour_set_of(type)},
                                 type.can_be_stomped};
        for (const EnemyRule& rule : type.rules) {
            if (std::ssize(enemy_type.behaviour_sets) <= limits::enemy_rules) {
                BehaviourSet& behaviour_set =
                    enemy_type.behaviour_sets.emplace_back(behaviour_set_of(rule));
                behaviour_set.when = rule.when;
                behaviour_set.threshold = threshold_of(rule);
                behaviour_set.swaps = rule.swaps;
            }
        }
        return enemy_types_[type.id] = add_enemy_type(std::move(enemy_type));
    }

    std::optional<Bearing> enemy_heading() const {
        return hero_flies_ ? std::optional(downwards) : std::nullopt;
    }

    template <class Kind>
    void add(const Entity&, const Kind&) {}

    void add(const Entity& entity, const Enemy& enemy) {
        if (const EnemyType* type = find_enemy(project_, enemy.type)) {
            note(entity.id, entity.position, enemy);
            arena_.spawns.push_back(
                {entity.id, enemy_type_index(*type),
                 to_position(entity.position) - Position{0, to_length(type->size.height) / 2},
                 enemy.path, static_cast<std::int8_t>(enemy.facing == Facing::right ? 1 : -1),
                 enemy_heading()});
        }
    }

    void add(const Entity& entity, const Turret& turret) {
        note(entity.id, entity.position, turret);
        const BehaviourSet behaviour_set{.movement = {MovementKind::path},
                                         .armour = Armour::invulnerable,
                                         .weapon = weapon_index(turret.weapon)};
        const Size size{Turret::box().width, Turret::box().height};
        arena_.spawns.push_back(
            {.entity = entity.id,
             .enemy_type = add_enemy_type({.size = size,
                                           .flies = true,
                                           .is_turret = true,
                                           .behaviour_sets = {behaviour_set}}),
             .home = to_position(entity.position),
             .path = turret.path,
             .heading = turned(rightwards, static_cast<Turn>(to_turns(turret.angle))),
             .delay = turret.delay});
    }

    void add_squad(const Squad& squad, const EnemyType& type) {
        EnemySpawn spawn{.enemy_type = enemy_type_index(type),
                         .path = squad.path,
                         .heading = enemy_heading(),
                         .wave = static_cast<int>(arena_.waves.size()),
                         .entry_speed = to_speed(squad.speed)};
        if (squad.afterwards == Afterwards::leave) {
            spawn.stay = Path::moves(squad.path) ? cycle_ticks(squad.path) : squad.stay;
        }
        for (int index = 0; index < squad.count; ++index) {
            spawn.home = to_position(squad.target + squad.spacing * index);
            spawn.entry = to_position(squad.entry + squad.spacing * index);
            spawn.facing = spawn.entry.x < spawn.home.x ? 1 : -1;
            spawn.delay = squad.delay + squad.interval * index;
            arena_.spawns.push_back(spawn);
        }
    }

    void add_wave(const Wave& wave) {
        note(wave);
        WavePlan plan{wave, signal_named(arena_, wave.signal),
                      static_cast<std::uint32_t>(arena_.spawns.size())};
        for (const Squad& squad : std::exchange(plan.wave.squads, {})) {
            const EnemyType* type = find_enemy(project_, squad.type);
            if (type != nullptr && wave.kind == WaveKind::enemies) {
                add_squad(squad, *type);
            }
        }
        plan.end_spawn = static_cast<std::uint32_t>(arena_.spawns.size());
        if (wave.kind == WaveKind::dialogue) {
            for (const std::string_view line : split(wave.text, "\r\n")) {
                plan.lines.emplace_back(line);
            }
        }
        arena_.waves.push_back(std::move(plan));
    }

    const Project& project_;
    const Area& area_;
    bool hero_flies_;
    Arena arena_;
    std::map<Id, int> weapons_;
    std::map<Id, std::uint32_t> enemy_types_;
};

} // namespace

Arena compile_arena(const Project& project, const Area& area) {
    return ArenaCompiler(project, area).compile();
}

Signal signal_named(Arena& arena, const std::string& name) {
    if (name.empty()) {
        return -1;
    }
    const auto signal = std::ranges::find(arena.signals, name) - arena.signals.begin();
    if (signal == std::ssize(arena.signals)) {
        arena.signals.push_back(name);
    }
    return static_cast<Signal>(signal);
}

} // namespace ghostline
