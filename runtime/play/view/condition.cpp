#include "view/condition.h"

#include "devices/kinds.h"

namespace ghostline {
namespace {

void note_lock(EntityCondition& condition, const Entity& entity, const Lock& lock, int tick) {
    const Schedule* schedule = schedule_of(entity);
    const bool is_timed = schedule != nullptr && schedule->is_timed;
    if (lock.until == Until::not_locked && !is_timed) {
        condition.open_for = -long_ago;
    } else if (condition.is_on) {
        condition.open_for = condition.set_off_for;
    } else if (is_timed && !schedule->is_on(tick)) {
        condition.open_for = schedule->off_ticks - schedule->ticks_until_on(tick);
    }
}

bool is_held_off(const Entity& entity, const EntityCondition& condition) {
    if (const auto* refill = std::get_if<Refill>(&entity.kind)) {
        return condition.set_off_for && *condition.set_off_for < refill->return_ticks;
    }
    if (is_one_of<Gate>(entity)) {
        return response_of(entity) == Response::opens &&
               (condition.is_on || lock_of(entity)->until == Until::not_locked);
    }
    return on_signal_of(entity) == (condition.is_on ? OnSignal::turns_off : OnSignal::turns_on);
}

} // namespace

EntityCondition condition_of(const Entity& entity, const SceneState& scene) {
    EntityCondition condition{.set_off_for = scene.set_off_for(entity.id),
                              .is_on = scene.devices.is_on(entity.id, scene.tick)};
    if (condition.is_on && scene.devices.find(entity.id)->on_until != for_good) {
        condition.on_for_another = scene.devices.find(entity.id)->on_until - scene.tick;
    }
    condition.is_gone =
        is_one_of<Coin>(entity)
            ? std::ranges::binary_search(scene.used, entity.id)
            : condition.set_off_for && is_one_of<Breakable, Pickup, Upgrade, Key, KeyLock>(entity);
    if (const Lock* lock = lock_of(entity)) {
        note_lock(condition, entity, *lock, scene.tick);
    }
    const Schedule* schedule = schedule_of(entity);
    const int wait = schedule != nullptr ? schedule->ticks_until_on(scene.tick) : 0;
    const bool is_held = is_held_off(entity, condition);
    condition.is_away = is_held || wait > 0;
    condition.is_due = !is_held && wait > 0 && wait <= Schedule::warning_ticks;
    return condition;
}

double opacity_of(const EntityCondition& condition, int tick) {
    if (condition.is_due) {
        return tick / 4 % 2 == 0 ? 0.75 : 0.45;
    }
    return condition.is_away ? 0.2 : 1;
}

} // namespace ghostline
