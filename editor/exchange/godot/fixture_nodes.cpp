#include "godot/fixture_nodes.h"

#include "devices/kinds.h"
#include "godot/bundle.h"

#include <fmt/core.h>

namespace ghostline::godot {
namespace {

/// The enums of fixture.gd are in the order of ours.
template <class Enum>
std::string number_of_choice(Enum choice) {
    return std::to_string(static_cast<int>(choice));
}

std::string truth(bool value) {
    return value ? "true" : "false";
}

struct SettingsOfKind {
    using Result = std::optional<FixtureSettings>;

    const EntityWriter& writer;

    static Result as(FixtureRole role, Values values = {}) {
        return FixtureSettings{role, std::move(values)};
    }

    Result operator()(const Coin&) const { return as(FixtureRole::coin); }
    Result operator()(const Killzone&) const { return as(FixtureRole::killzone); }
    Result operator()(const Checkpoint&) const { return as(FixtureRole::checkpoint); }
    Result operator()(const Gate&) const { return as(FixtureRole::gate); }

    Result operator()(const Platform& platform) const {
        return as(FixtureRole::platform,
                  platform.passes_speed ? Values{{"passes_speed", "true"}} : Values{});
    }

    Result operator()(const Exit& exit) const {
        if (!writer.scene_paths.contains(exit.leads_to.id)) {
            return as(FixtureRole::exit);
        }
        const Area* next = area_after(writer.project, writer.area.id, exit.leads_to);
        return as(FixtureRole::exit,
                  next != nullptr ? Values{{"leads_to", quote(writer.scene_paths.at(next->id))}}
                                  : Values{{"ends_run", "true"}});
    }

    Result operator()(const Door& door) const {
        return as(FixtureRole::door, {{"direction", vector2i(outwards(door.side))}});
    }

    Result operator()(const Wind& wind) const {
        return as(FixtureRole::wind, {{"direction", vector2i(step_towards(wind.direction))},
                                      {"strength", real(wind.speed)}});
    }

    Result operator()(const CameraZone& zone) const {
        return as(FixtureRole::camera_zone,
                  {{"shift", vector2i(zone.offset)}, {"camera_hold", number_of_choice(zone.hold)}});
    }

    Result operator()(const Spring& spring) const {
        return as(FixtureRole::spring, {{"direction", vector2i(step_towards(spring.direction))},
                                        {"strength", real(spring.distance)}});
    }

    Result operator()(const Refill& refill) const {
        return as(FixtureRole::refill, {{"ticks", std::to_string(refill.return_ticks)}});
    }

    Result operator()(const Key& key) const {
        return as(FixtureRole::key, {{"key_color", number_of_choice(key.color)}});
    }

    Result operator()(const KeyLock& lock) const {
        return as(FixtureRole::lock, {{"key_color", number_of_choice(lock.color)}});
    }

    Result operator()(const Lever& lever) const {
        return as(FixtureRole::lever, {{"signal_name", quote(lever.signal)},
                                       {"switch_mode", number_of_choice(lever.mode)},
                                       {"heeds_touch", truth(lever.yields_to == YieldsTo::touch)},
                                       {"ticks", std::to_string(lever.on_ticks)}});
    }

    Result operator()(const Breakable& block) const {
        return as(FixtureRole::block, {{"heeds_touch", truth(block.yields_to == YieldsTo::touch)}});
    }

    Result operator()(const Teleporter& teleporter) const {
        return as(FixtureRole::teleporter,
                  {{"heeds_touch", truth(teleporter.sends)}, {"pair", quote(teleporter.pair)}});
    }

    Result operator()(const Upgrade& upgrade) const {
        return as(FixtureRole::upgrade,
                  {{"abilities", std::to_string(upgrade.given().abilities.bits)},
                   {"jump_height", std::to_string(upgrade.given().jump_height)}});
    }

    Result operator()(const auto&) const { return std::nullopt; }
};

/// With no enemies in Godot, what waits for them to be beaten is open from the start.
Values response_values(const Entity& actor) {
    const Response response = response_of(actor);
    if (response == Response::none) {
        return {};
    }
    Values values{{"response", number_of_choice(response)}};
    if (const Lock* lock = lock_of(actor)) {
        values.emplace_back(lock->until == Until::signal
                                ? std::pair("signal_name", quote(lock->signal))
                                : std::pair("starts_on", truth(true)));
    } else if (on_signal_of(actor) != OnSignal::nothing) {
        values.emplace_back("signal_name", quote(wiring_of(actor)->signal));
    }
    return values;
}

Values schedule_values(const Schedule* schedule) {
    if (schedule == nullptr || !schedule->is_timed) {
        return {};
    }
    return {{"on_ticks", std::to_string(schedule->on_ticks)},
            {"off_ticks", std::to_string(schedule->off_ticks)},
            {"phase_ticks", std::to_string(schedule->phase_ticks)}};
}

} // namespace

std::optional<FixtureSettings> fixture_settings(const EntityWriter& writer, const Entity& actor) {
    std::optional<FixtureSettings> settings = std::visit(SettingsOfKind{writer}, actor.kind);
    if (settings) {
        append(settings->values, response_values(actor));
        append(settings->values, schedule_values(schedule_of(actor)));
    }
    return settings;
}

Node fixture_node(const EntityWriter& writer, const FixtureSettings& settings, const RectF& box) {
    const FixtureRole role = settings.role;
    const bool is_wall =
        role == FixtureRole::gate || role == FixtureRole::lock || role == FixtureRole::block;
    Node node{.type = is_wall ? "StaticBody2D" : "Area2D"};
    if (role == FixtureRole::platform) {
        node.type = "AnimatableBody2D";
    }
    if (!writer.is_levels_only) {
        if (role == FixtureRole::platform) {
            // Synchronised, it would be drawn a tick behind its rider.
            node.values.emplace_back("sync_to_physics", "false");
        }
        append(node.values, {{"script", writer.scene.external("Script", script_path("fixture.gd"))},
                             {"role", number_of_choice(role)}});
        append(node.values, settings.values);
    }
    const std::string rectangle =
        writer.scene.internal("RectangleShape2D", {{"size", vector2(box.extent())}});
    node.children.push_back(
        {"Shape", "CollisionShape2D", {{"position", vector2(box.centre())}, {"shape", rectangle}}});
    return node;
}

Node arrival_node(Point feet) {
    return {"Arrival", "Marker2D", {{"position", vector2(feet)}}};
}

} // namespace ghostline::godot
