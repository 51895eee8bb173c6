#include "devices/kinds.h"

#include <numeric>

namespace ghostline {
namespace {

/// Long enough for one swing not to trip a switch twice.
constexpr int switch_rest_ticks = 20;

bool is_locked(const Entity& entity) {
    const Lock* lock = lock_of(entity);
    return lock != nullptr && lock->until != Until::not_locked;
}

/// One overload for each kind of entity that is a device. The entity's id, box, path, schedule and
/// response are added later.
struct DeviceOfKind {
    const Entity& entity;
    const Tuning& tuning;
    const Physics& physics;
    Arena& arena;

    std::optional<Device> operator()(const Platform& platform) const {
        if (!is_reactive(entity)) {
            return waiting();
        }
        return Device{.cause = Cause::rider,
                      .event = EventKind::platform,
                      .busy_ticks = cycle_ticks(platform.path),
                      .resets = platform.path.repeat != Repeat::once};
    }

    std::optional<Device> operator()(const Checkpoint&) const {
        return Device{.effect = MoveRespawn{entity.id},
                      .event = EventKind::checkpoint,
                      .affects = Affects::nothing};
    }

    std::optional<Device> operator()(const Upgrade& upgrade) const {
        return Device{.effect =
                          GrantUpgrade{upgrade.given().abilities, upgrade.given().jump_height},
                      .event = EventKind::upgrade,
                      .lasts = Lasts::run,
                      .affects = Affects::nothing};
    }

    std::optional<Device> operator()(const Lever& lever) const {
        const bool is_touched = lever.yields_to == YieldsTo::touch;
        const bool resets = lever.mode != SwitchMode::once;
        const int ticks = lever.mode == SwitchMode::timed ? lever.on_ticks : 0;
        return Device{.cause = is_touched ? Cause::entry : Cause::attack,
                      .yields_to = lever.yields_to,
                      .effect = SendSignal{signal_named(arena, lever.signal), lever.mode, ticks},
                      .event = EventKind::switch_tripped,
                      .busy_ticks = resets && !is_touched ? switch_rest_ticks : 0,
                      .resets = resets,
                      .lasts = Lasts::past_checkpoints};
    }

    std::optional<Device> operator()(const Breakable& block) const {
        return Device{.cause = block.yields_to == YieldsTo::touch ? Cause::touch : Cause::attack,
                      .yields_to = block.yields_to,
                      .event = EventKind::block_broken,
                      .lasts = Lasts::past_checkpoints};
    }

    std::optional<Device> operator()(const Pickup& pickup) const {
        return Device{.cause = Cause::pickup,
                      .effect = GivePickup{pickup.gives},
                      .event = EventKind::pickup,
                      .lasts = Lasts::past_checkpoints,
                      .affects = Affects::fight};
    }

    std::optional<Device> operator()(const Spring& spring) const {
        return Device{.cause = Cause::entry,
                      .effect = launch_of(spring),
                      .event = EventKind::spring,
                      .resets = true,
                      .affects = Affects::nothing};
    }

    std::optional<Device> operator()(const Refill& refill) const {
        return Device{.effect = RestoreMoves{},
                      .event = EventKind::refill,
                      .busy_ticks = refill.return_ticks,
                      .resets = true};
    }

    std::optional<Device> operator()(const Key& key) const {
        return Device{.effect = GiveKey{key.color},
                      .event = EventKind::key,
                      .lasts = Lasts::past_checkpoints};
    }

    std::optional<Device> operator()(const KeyLock& lock) const {
        return Device{.effect = Unlock{static_cast<int>(lock.color)},
                      .event = EventKind::key_used,
                      .lasts = Lasts::past_checkpoints};
    }

    /// It gets its effect once its partner is known.
    std::optional<Device> operator()(const Teleporter& teleporter) const {
        return Device{.cause = teleporter.sends ? Cause::entry : Cause::none,
                      .event = EventKind::teleport,
                      .resets = true,
                      .affects = Affects::nothing};
    }

    std::optional<Device> operator()(const auto&) const { return waiting(); }

    /// Anything else is one while it has a lock, or is wired to a signal.
    std::optional<Device> waiting() const {
        if (response_of(entity) == Response::none) {
            return std::nullopt;
        }
        const Lock* own = lock_of(entity);
        const Lock lock = own != nullptr ? *own : Lock{Until::signal, wiring_of(entity)->signal};
        return Device{.cause = Cause::lock,
                      .until = lock.until,
                      .awaits = signal_named(arena, lock.signal),
                      .event = EventKind::unlocked,
                      .lasts = Lasts::past_checkpoints};
    }

    Launch launch_of(const Spring& spring) const {
        constexpr int most_ticks = 255;
        const Length distance = to_length(spring.distance);
        const Speed gravity = thrown_gravity(physics);
        if (spring.direction == Direction::up && gravity > 0) {
            // Gravity takes its share before the hero first moves.
            return {{0, -launch_speed(distance, gravity) - gravity}, 0, spring.distance};
        }
        const auto ticks = static_cast<int>(
            std::clamp<Length>(distance / to_speed(tuning.terrain.spring_speed), 1, most_ticks));
        const auto speed = static_cast<Speed>((distance + ticks - 1) / ticks);
        return {step_towards(spring.direction) * speed, ticks, spring.distance};
    }
};

/// Gives one number to the locks of one colour that touch along a side.
void join_locks(Devices& devices) {
    std::vector<Device*> locks;
    for (Device& device : devices) {
        if (std::holds_alternative<Unlock>(device.effect)) {
            locks.push_back(&device);
        }
    }
    std::ranges::sort(locks, {}, [](const Device* lock) { return lock->box.x; });
    std::vector<int> leaders(locks.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](int index) {
        while (leaders[index] != index) {
            index = leaders[index] = leaders[leaders[index]];
        }
        return index;
    };
    for (int first = 0; first < std::ssize(locks); ++first) {
        const Box& box = locks[first]->box;
        for (int other = first + 1; other < std::ssize(locks) && locks[other]->box.x <= box.right();
             ++other) {
            const Box shared = box.grown(1).clipped(locks[other]->box);
            if (locks[other]->effect == locks[first]->effect && !shared.empty() &&
                std::max(shared.width, shared.height) > 1) {
                leaders[leader_of(other)] = leader_of(first);
            }
        }
    }
    for (int index = 0; index < std::ssize(locks); ++index) {
        std::get<Unlock>(locks[index]->effect).lock = leader_of(index);
    }
}

/// Each leads to the next of its name, and the last to the first. One that is alone does nothing.
void pair_teleporters(Devices& devices,
                      const std::map<std::string, std::vector<std::size_t>>& pairs) {
    for (const auto& [name, members] : pairs) {
        for (std::size_t place = 0; place < members.size(); ++place) {
            Device& device = devices[members[place]];
            device.effect = Teleport{devices[members[(place + 1) % members.size()]].entity};
            device.cause = members.size() > 1 ? device.cause : Cause::none;
        }
    }
}

void add_crumbling_blocks(Devices& devices, const ShapedTerrain& terrain,
                          const TerrainTuning& tuning) {
    for (const Patch& patch : terrain.patches) {
        if (patch.block) {
            devices.push_back({.entity = patch.block,
                               .box = patch.bounds,
                               .cause = Cause::rider,
                               .event = EventKind::crumble,
                               .busy_ticks = tuning.crumble_time + tuning.crumble_return,
                               .resets = true});
        }
    }
    std::ranges::stable_sort(devices, {}, &Device::entity);
    const auto is_same = [](const Device& a, const Device& b) { return a.entity == b.entity; };
    devices.erase(std::unique(devices.begin(), devices.end(), is_same), devices.end());
}

} // namespace

Response response_of(const Entity& entity) {
    constexpr std::array wired{Response::none, Response::opens, Response::appears,
                               Response::runs_path};
    if (is_reactive(entity)) {
        return Response::starts_path;
    }
    // A gate with no lock is open, unless it keeps a schedule.
    const bool is_gate = is_one_of<Gate>(entity) && !schedule_of(entity)->is_timed;
    return is_gate || is_locked(entity) || is_one_of<Breakable, KeyLock>(entity)
               ? Response::opens
               : wired[index_of(on_signal_of(entity))];
}

Devices compile_devices(const Project& project, const Area& area, const ShapedTerrain& terrain,
                        const Physics& physics, Arena& arena) {
    const Tuning tuning = tuning_of(project, area);
    Devices devices;
    std::map<std::string, std::vector<std::size_t>> teleporters;
    for_each_actor(project, area, [&](const Entity& entity, const Box& box) {
        std::optional<Device> device =
            std::visit(DeviceOfKind{entity, tuning, physics, arena}, entity.kind);
        if (!device) {
            return;
        }
        device->entity = entity.id;
        device->box = box;
        device->path = moves(entity) ? *path_of(entity) : Path{};
        device->schedule = schedule_of(entity) != nullptr ? *schedule_of(entity) : Schedule{};
        device->response = response_of(entity);
        if (const auto* teleporter = std::get_if<Teleporter>(&entity.kind)) {
            teleporters[teleporter->pair].push_back(devices.size());
        }
        devices.push_back(*std::move(device));
    });
    pair_teleporters(devices, teleporters);
    join_locks(devices);
    add_crumbling_blocks(devices, terrain, tuning.terrain);
    return devices;
}

} // namespace ghostline
