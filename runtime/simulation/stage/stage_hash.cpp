#include "stage/stage_hash.h"

#include "arena/play_hash.h"

namespace ghostline {
namespace {

std::uint64_t hash_fixtures(std::uint64_t hash, const Fixtures& fixtures) {
    for (const Fixture& fixture : fixtures.all()) {
        const Box& box = fixture.box;
        hash = hash_of(hash, fixture.role, box.x, box.y, box.width, box.height, fixture.contact,
                       fixture.order);
        hash =
            hash_of(hash, fixture.response, fixture.passes_speed, fixture.push.x, fixture.push.y);
        hash = play_hash(play_hash(hash, fixture.path), fixture.schedule);
    }
    return hash;
}

} // namespace

std::uint64_t hash_stage(const Stage& stage) {
    const Point spawn = stage.spawn.value_or(Point{});
    std::uint64_t hash =
        hash_of(stage.spawn.has_value(), spawn.x, spawn.y, stage.facing, stage.abilities.bits,
                stage.upgrades.bits(), stage.withheld.bits, stage.techniques.bits,
                stage.borders.highest_hold, hash_physics(stage.physics, stage.shape));
    for (const Box& box : {to_box(stage.bounds), stage.borders.walls, stage.borders.living}) {
        hash = hash_of(hash, box.x, box.y, box.width, box.height);
    }
    for (const CollisionGrid& grid : stage.terrain) {
        hash = hash_of(hash, grid.hash());
    }
    const Surroundings& surroundings = stage.surroundings;
    hash = hash_of(hash, stage.shaped->hash, hash_physics(surroundings.on_ice, {}),
                   hash_physics(surroundings.under_water, {}), surroundings.ladder_speed,
                   surroundings.conveyor_speed, stage.crumbles_after,
                   hash_head_start(stage.head_start), hash_entrant(stage.entrant));
    for (const Device& device : stage.devices) {
        hash = hash_device(hash, device);
    }
    for (const std::string& signal : stage.arena.signals) {
        hash = hash_of(hash, hash_bytes(signal));
    }
    if (has_combat(stage)) {
        hash = hash_of(hash, stage.arena.hash, stage.arena.is_last_wave_wrong);
    }
    hash = stage.clearance > 0 ? hash_of(hash, stage.clearance) : hash;
    return hash_fixtures(hash_fixtures(hash, stage.platforms), stage.triggers);
}

std::uint64_t hash_head_start(const HeadStart& head_start) {
    std::uint64_t hash = hash_of(head_start.wave, head_start.power, head_start.signals.has_value());
    for (const Id done : head_start.done) {
        hash = hash_of(hash, done.bits);
    }
    for (const std::string& signal : head_start.signals.value_or(std::vector<std::string>{})) {
        hash = hash_of(hash, hash_bytes(signal));
    }
    return hash;
}

std::uint64_t hash_entrant(const std::optional<Entrant>& entrant) {
    if (!entrant) {
        return 0;
    }
    const Fighter& fighter = entrant->fighter;
    return hash_of(hash_hero(0, entrant->hero), entrant->side, fighter.health, fighter.mana,
                   fighter.energy, fighter.power, fighter.hurt_at, fighter.attack,
                   fighter.attack_began, fighter.aim.x, fighter.aim.y, fighter.held.bits);
}

} // namespace ghostline
