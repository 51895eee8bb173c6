// Which entities are devices, and how each of them works.
#include "devices/device.h"

namespace ghostline {
namespace {

/// One overload for each kind of entity that is a device. The entity's id and box are added later.
struct DeviceOfKind {
    const Entity& entity;
    Arena& arena;

    std::optional<Device> operator()(const Platform& platform) const {
        if (!is_reactive(entity)) {
            return std::nullopt;
        }
        return Device{.cause = Cause::rider,
                      .response = Response::starts_path,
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
        return Device{.effect = GrantUpgrade{upgrade.given()},
                      .event = EventKind::upgrade,
                      .lasts = Lasts::run,
                      .affects = Affects::nothing};
    }

    std::optional<Device> operator()(const Lever& lever) const {
        return Device{.cause = Cause::attack,
                      .yields_to = lever.yields_to,
                      .effect = SendSignal{signal_named(arena, lever.signal)},
                      .event = EventKind::switch_tripped,
                      .lasts = Lasts::past_checkpoints};
    }

    std::optional<Device> operator()(const Breakable& block) const {
        return Device{.cause = Cause::attack,
                      .yields_to = block.yields_to,
                      .response = Response::opens,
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

    std::optional<Device> operator()(const Gate& gate) const { return locked_by(gate.lock); }

    /// An exit or a door is one while it has a lock.
    std::optional<Device> operator()(const auto&) const {
        const Lock* lock = lock_of(entity);
        const bool is_locked = lock != nullptr && lock->until != Until::not_locked;
        return is_locked ? std::optional(locked_by(*lock)) : std::nullopt;
    }

    Device locked_by(const Lock& lock) const {
        return {.cause = Cause::lock,
                .until = lock.until,
                .awaits = signal_named(arena, lock.signal),
                .response = Response::opens,
                .event = EventKind::unlocked,
                .lasts = Lasts::past_checkpoints};
    }
};

} // namespace

Devices compile_devices(const Area& area, Arena& arena) {
    Devices devices;
    for (const Entity& entity : *area.entities) {
        if (std::optional<Device> device = std::visit(DeviceOfKind{entity, arena}, entity.kind)) {
            device->entity = entity.id;
            device->box = to_box(bounds_of(entity));
            devices.push_back(*device);
        }
    }
    return devices;
}

} // namespace ghostline
