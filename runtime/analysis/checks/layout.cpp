#include "checks/layout.h"

#include "base/text.h"
#include "checks/world_layout.h"
#include "replay/trace.h"
#include "rooms/area_choice.h"
#include "rooms/room_map.h"
#include "tiling/placed_shapes.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

Verdict layout_problem(Severity severity, ProjectPlace where, std::string reason) {
    return {.severity = severity,
            .claim = severity == Severity::failure ? "The area is playable" : "The layout is tidy",
            .reason = std::move(reason),
            .where = where};
}

/// The first place at which a platform's path takes it into solid terrain.
std::optional<Point> collision_on_path(const Playfield& field, const Entity& platform) {
    constexpr int most_looks = 200;
    Path path = *path_of(platform);
    path.phase_ticks = 0;
    const Box resting = to_box(bounds_of(platform));
    const int cycle = cycle_ticks(path);
    for (int tick = 0; tick <= cycle; tick += std::max(1, cycle / most_looks)) {
        if (const Box box = resting.moved(path_offset(path, tick));
            Obstacles(field, box.centre(), 0).overlaps_solid(box)) {
            return rounded(to_pixels(box.centre()));
        }
    }
    return std::nullopt;
}

/// A cell of the layer that stops or kills the hero, if it has one.
std::optional<Point> first_colliding_cell(const CellsLayer& layer) {
    std::optional<Point> found;
    for_each_filled(layer.cells, [&](Point cell, CellValue value) {
        const Terrain* terrain = found ? nullptr : find_terrain(layer, value);
        found = terrain != nullptr && terrain->collision != Collision::none ? cell : found;
    });
    return found;
}

class LayoutReview {
public:
    LayoutReview(const Project& project, const Area& area, Stage stage)
        : project_(project), area_(area), stage_(std::move(stage)) {}

    std::vector<Verdict> run() && {
        review_ends();
        review_devices();
        // Only terrain is in the way of a path.
        stage_.platforms = {};
        for (const Entity& entity : *area_.entities) {
            review(entity);
        }
        for (const Layer& layer : area_.layers) {
            review(layer);
        }
        review_waves();
        if (std::optional<Verdict> doubt = doubt_problem(area_)) {
            problems_.push_back(std::move(*doubt));
        }
        std::ranges::move(world_layout_problems(project_, area_), std::back_inserter(problems_));
        for (Mention& fault : faults_met_in(project_, area_)) {
            const Entity* entity = find_entity(area_, fault.where.entity);
            problems_.push_back(
                layout_problem(Severity::failure, fault.where, std::move(fault.text)));
            problems_.back().place =
                entity != nullptr ? std::optional(entity->position) : std::nullopt;
        }
        return numbered(Claim::layout, std::move(problems_));
    }

private:
    Verdict& add(Severity severity, std::string reason) {
        return problems_.emplace_back(
            layout_problem(severity, {.area = area_.id}, std::move(reason)));
    }

    /// `what` follows such as "the exit at 96, 32".
    Verdict& add(Severity severity, const Entity& entity, std::string_view what) {
        const auto* door = std::get_if<Door>(&entity.kind);
        const std::string name =
            door != nullptr ? lowercase(door_name(area_, entity.id)) + " door"
                            : fmt::format("{} at {}, {}", lowercase(name_of_kind(project_, entity)),
                                          entity.position.x, entity.position.y);
        Verdict& problem = add(severity, fmt::format("the {} {}", name, what));
        problem.where.entity = entity.id;
        problem.place = bounds_of(entity).centre();
        return problem;
    }

    void review_ends() {
        if (const Entity* spawn = first_entity<Spawn>(area_)) {
            if (is_in_wall(stage_, spawn->position)) {
                add(Severity::failure, *spawn, "is inside a wall");
            } else if (replay(stage_, spawn->position, Inputs(1)).fate == Fate::died) {
                add(Severity::failure, *spawn, "kills at once");
            }
        } else if (!is_room(area_) && area_.place) {
            add(Severity::warning, "no opening leads into the room, and it has no spawn");
            return;
        } else if (!is_room(area_)) {
            add(Severity::failure, "the area has no spawn");
        }
        if (!has_way_out(stage_)) {
            add(Severity::failure, area_.place ? "the room has no exit, and no opening into another"
                                               : "the area has no exit")
                .fix = area_.is_draft ? std::nullopt : std::optional<Fix>(MarkAsDraft{});
        }
        const bool ends_itself = !area_.waves.empty() || area_.settings.edges.has(Edge::exit);
        const Area* next = ends_itself ? area_after(project_, area_.id, {}) : nullptr;
        if (next != nullptr && !is_playable(*next)) {
            add(Severity::failure,
                fmt::format("the area leads to {}, which has no spawn", in_quotes(next->name)));
        }
        if (area_.settings.loadout.id && !loadout_of(project_, area_).id) {
            add(Severity::failure, "the area names a loadout that does not exist");
        }
        if (has_too_many_trips(area_)) {
            add(Severity::failure, fmt::format("the room has more than {} trips", limits::trips));
        }
    }

    /// A gate may be open by then, and a platform elsewhere.
    bool is_in_terrain(Point feet) const {
        const Body body{to_position(feet)};
        return is_in_wall(stage_, feet) &&
               Obstacles(stage_, body.feet, 0).find(Collision::solid, box_of(body, stage_.shape));
    }

    void review_devices() {
        std::set<Signal> sent;
        for (const Device& device : stage_.devices) {
            if (const auto* lever = std::get_if<SendSignal>(&device.effect)) {
                sent.insert(lever->signal);
            }
        }
        for (const CompiledEnemy& enemy_type : stage_.arena.enemy_types) {
            for (const BehaviourSet& each : enemy_type.behaviour_sets) {
                sent.insert(each.death.signal);
            }
        }
        for (const Device& device : stage_.devices) {
            const Entity* entity = find_entity(area_, device.entity);
            const auto* teleport = std::get_if<Teleport>(&device.effect);
            if (entity == nullptr) {
                continue;
            }
            if (teleport != nullptr && teleport->partner == device.entity) {
                add(Severity::warning, *entity, "has no other of its pair to lead to");
            } else if (teleport != nullptr && is_in_terrain(foot_of(*entity))) {
                add(Severity::warning, *entity, "has no room for the hero to arrive in");
            } else if (device.waits_for(device.awaits) && !sent.contains(device.awaits) &&
                       lock_of(*entity) == nullptr && !device.schedule.is_timed) {
                add(Severity::warning, *entity, "waits for a signal that nothing sends");
            }
        }
    }

    void review(const Entity& entity) {
        if (const auto* exit = std::get_if<Exit>(&entity.kind)) {
            review_exit(entity, *exit);
        } else if (const auto* door = std::get_if<Door>(&entity.kind)) {
            review_door(entity, *door);
        } else if (std::holds_alternative<Checkpoint>(entity.kind) &&
                   is_in_wall(stage_, entity.position)) {
            add(Severity::warning, entity, "puts the hero inside a wall");
        } else if (std::holds_alternative<Platform>(entity.kind) && moves(entity) &&
                   !is_reactive(entity)) {
            if (const auto place = collision_on_path(stage_, entity)) {
                add(Severity::warning, entity, "has a path through terrain").place = place;
            }
        }
        const auto* custom = std::get_if<Custom>(&entity.kind);
        const Rect box = bounds_of(entity);
        const Rect way = moves(entity) ? path_extent(*path_of(entity)) : Rect{};
        if (!Rect::between(box.origin() + way.origin(), box.end() + way.end())
                 .overlaps(area_.bounds) &&
            (custom == nullptr || !custom->is_backdrop)) {
            // The camera stays inside, so a player could not see the way out.
            const bool is_way_out = is_one_of<Exit, Door>(entity);
            add(is_way_out ? Severity::failure : Severity::warning, entity, "is outside the area");
        }
    }

    void review_exit(const Entity& entity, const Exit& exit) {
        const Area* next = area_after(project_, area_.id, exit.leads_to);
        if (exit.leads_to.id && find_shared(project_.areas, exit.leads_to.id) == nullptr) {
            add(Severity::failure, entity, "leads to an area that does not exist");
        } else if (next != nullptr && !is_playable(*next)) {
            add(Severity::failure, entity,
                fmt::format("leads to {}, which has no spawn", in_quotes(next->name)));
        }
        if (!area_.waves.empty() && exit.lock.until == Until::not_locked) {
            add(Severity::warning, entity, "lets the player skip the waves: lock it or delete it");
        }
    }

    void review_door(const Entity& entity, const Door& door) {
        const Shared<Area>* next = find_shared(project_.areas, door.leads_to.id);
        if (door.leads_to.id && next == nullptr) {
            add(Severity::failure, entity, "leads to an area that does not exist");
        } else if (next != nullptr && door_on(**next, opposite(door.side)) == nullptr) {
            add(Severity::failure, entity,
                fmt::format("leads to {}, which has no {} door", in_quotes((*next)->name),
                            name_of(opposite(door.side))));
        }
    }

    void review(const Layer& layer) {
        const bool is_seen = layer.visible && layer.opacity > 0 && layer.tint.alpha > 0;
        if (!is_seen && !tile_shapes_on(project_, area_, layer).empty()) {
            add(Severity::failure,
                fmt::format("the tiles of the layer {} collide but are hidden, so they would ship "
                            "invisible: show it, or turn off its tile shapes",
                            in_quotes(layer.name)))
                .fix = ShowLayer{layer.id};
        }
        if (is_seen || !layer.collides() || layer.is_mask()) {
            return;
        }
        if (const auto cell = first_colliding_cell(std::get<CellsLayer>(layer.kind))) {
            Verdict& problem = add(
                Severity::failure,
                fmt::format("the layer {} collides but is hidden, so it would ship invisible: show "
                            "it, or make it a mask",
                            in_quotes(layer.name)));
            problem.place = layer.pixels_of(rect_at(*cell, {1, 1})).centre();
            problem.fix = ShowLayer{layer.id};
        }
    }

    void review_waves() {
        for (std::size_t index = 0; index < area_.waves.size(); ++index) {
            const Wave& wave = area_.waves[index];
            if (wave.advances_on(Advance::kills) && wave.squads.empty()) {
                add(Severity::warning, fmt::format("wave {} has no enemies", index + 1))
                    .where.wave = index;
            }
            if (Wave::gives(wave) && !area_.bounds.contains(wave.position)) {
                add(Severity::warning,
                    fmt::format("the pickup of wave {} is outside the area", index + 1))
                    .where.wave = index;
            }
        }
    }

    const Project& project_;
    const Area& area_;
    Stage stage_;
    std::vector<Verdict> problems_;
};

} // namespace

std::optional<Verdict> doubt_problem(const Area& area) {
    if (area.doubts.empty()) {
        return std::nullopt;
    }
    return Verdict{.severity = Severity::warning,
                   .claim = "The import is understood",
                   .reason = "the verdicts rest on " + describe(area.doubts),
                   .where = {.area = area.id},
                   .fix = ConfirmGuesses{}};
}

std::vector<Verdict> layout_problems(const Project& project, const Area& area) {
    return layout_problems(project, area, compile(project, area));
}

std::vector<Verdict> layout_problems(const Project& project, const Area& area, Stage stage) {
    return LayoutReview(project, area, std::move(stage)).run();
}

std::vector<Verdict> project_problems(const Project& project) {
    std::vector<Verdict> problems;
    for (const ProjectPath& path : images_in_use(project)) {
        const auto image = project.images->find(path);
        if (image != project.images->end() && image->second->is_missing) {
            problems.push_back(
                {.severity = Severity::warning,
                 .claim = "The art is there",
                 .reason = fmt::format("the image {} is missing, so players see a placeholder",
                                       path.path),
                 .missing_image = path});
        }
    }
    for (Mention& fault : definition_faults(project)) {
        const auto uses_it = [&](const Shared<Area>& area) {
            return definitions_used_in(project, *area).contains(fault.where.definition);
        };
        if (std::ranges::none_of(project.areas, uses_it)) {
            problems.push_back({.severity = Severity::warning,
                                .claim = "Enemies and weapons are sound",
                                .reason = std::move(fault.text),
                                .where = fault.where});
        }
    }
    return problems;
}

ProjectCheck check_layout(const Project& project) {
    ProjectCheck check{project_problems(project)};
    for (const Shared<Area>& area : project.areas) {
        check.areas.push_back({area->id, area->is_draft, layout_problems(project, *area)});
    }
    return check;
}

} // namespace ghostline
