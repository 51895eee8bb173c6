#include "rooms/skips.h"

#include "replay/trace.h"
#include "rooms/staging.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr std::size_t most_platforms_tried = 6;
/// A search polls about once in a thousand units of work, so this is about a tenth of a second.
constexpr int polls_for_a_look = 800;

std::string challenge_name(const Entity& entity) {
    if (const auto* zone = std::get_if<Killzone>(&entity.kind)) {
        return zone->look == KillzoneLook::laser  ? "the laser"
               : zone->look == KillzoneLook::none ? "the killzone"
                                                  : "the spikes";
    }
    if (is_reactive(entity)) {
        const bool falls = std::ranges::any_of(path_of(entity)->keys,
                                               [](const PathKey& key) { return key.offset.y > 0; });
        return falls ? "the falling platform" : "the rising platform";
    }
    return moves(entity) ? "the moving platform" : "the platform";
}

/// Whether the run stands on the platform, or comes within two heroes' heights of the killzone.
bool faces(const Stage& stage, const Trace& trace, const Entity& entity) {
    const bool is_platform = std::holds_alternative<Platform>(entity.kind);
    if (is_reactive(entity)) {
        return std::ranges::any_of(
            trace.marks, [&](const Mark& mark) { return mark.event.entity == entity.id; });
    }
    const double reach =
        is_platform ? to_pixels(stage.shape.half_width) : 2 * to_pixels(stage.shape.height);
    for (int tick = 0; tick <= trace.ticks(); ++tick) {
        const RectF box =
            to_real(bounds_of(entity)).moved(to_pixels(path_offset(*path_of(entity), tick)));
        const Vec2 feet = trace.at(tick).feet;
        if (box.grown(reach).contains(feet) && (!is_platform || std::abs(feet.y - box.y) < 0.5)) {
            return true;
        }
    }
    return false;
}

struct Run {
    Stage stage;
    Trace trace;
};

Run run_of(const Project& project, const Area& area, const MatrixCell& cell) {
    Stage stage = compile(project, area, cell);
    Trace trace = replay(stage, *stage.spawn, cell.finding.inputs);
    return {std::move(stage), std::move(trace)};
}

/// A short search for a casual route, in an area that lacks one entity.
Finding look_without(const Project& project, const Area& area, const Scenario& scenario, Id entity,
                     const ShouldStop& should_stop) {
    Area plain = staged(project, area, scenario);
    std::erase_if(plain.entities.edit(), [&](const Entity& each) { return each.id == entity; });
    int polls = 0;
    return find_route(compile(project, plain, abilities_for(RouteStyle::casual, plain)),
                      {.style = RouteStyle::casual, .polish = 0, .should_stop = [&] {
                           return ++polls > polls_for_a_look || (should_stop && should_stop());
                       }});
}

/// A casual route with the loadout of `way` that never faces the entity, if one is found.
std::optional<MatrixCell> way_round(const Project& project, const Area& area, const Entity& entity,
                                    const MatrixCell& base, MatrixCell way,
                                    const ShouldStop& should_stop) {
    if (way.grade == Grade::casual && std::holds_alternative<Platform>(entity.kind)) {
        way.scenario.variant = base.scenario.variant;
        way.variant = base.variant;
        way.finding = look_without(project, area, way.scenario, entity.id, should_stop);
    }
    if (way.grade != Grade::casual || !way.finding.found()) {
        return std::nullopt;
    }
    // A way that was found without the platform must also work with it there.
    const Run run = run_of(project, area, way);
    const bool avoids_it = run.trace.fate == Fate::exit && !faces(run.stage, run.trace, entity);
    return avoids_it ? std::optional(std::move(way)) : std::nullopt;
}

} // namespace

std::vector<Skip> find_skips(const Project& project, const Area& area, const Matrix& matrix,
                             std::size_t trip, const ShouldStop& should_stop) {
    const MatrixCell& base = *matrix.at(trip, 0);
    if (base.grade == Grade::none || matrix.loadouts.size() == 1) {
        return {};
    }
    const Run base_run = run_of(project, area, base);
    const Area varied = with_variant(area, base.scenario.variant);
    std::vector<Skip> skips;
    std::size_t platforms = 0;
    for (const Entity& entity : *varied.entities) {
        const bool is_platform = std::holds_alternative<Platform>(entity.kind);
        if (!is_one_of<Platform, Killzone>(entity) ||
            !faces(base_run.stage, base_run.trace, entity)) {
            continue;
        }
        if (is_platform &&
            (++platforms > most_platforms_tried ||
             look_without(project, area, base.scenario, entity.id, should_stop).found())) {
            continue;
        }
        for (std::size_t loadout = 1; loadout < matrix.loadouts.size(); ++loadout) {
            if (auto way = way_round(project, area, entity, base, *matrix.at(trip, loadout),
                                     should_stop)) {
                skips.push_back(
                    {trip, loadout, entity.id, challenge_name(entity), std::move(*way)});
            }
        }
    }
    return skips;
}

std::string describe(const Area& area, const Matrix& matrix, const Skip& skip) {
    const Entity* entity = find_entity(area, skip.entity);
    const Point place = entity != nullptr ? entity->position : Point{};
    return fmt::format("{} skips {} at {}, {}", matrix.loadouts[skip.loadout].name, skip.challenge,
                       place.x, place.y);
}

} // namespace ghostline
