#include "document/problems.h"

#include "base/text.h"
#include "search/fingerprints.h"
#include "search/layout_faults.h"
#include "sim/body.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// The first place at which a platform's path takes it into solid terrain.
std::optional<Vec2> collision_on_path(const Obstacles& terrain, const Entity& platform) {
    constexpr int most_looks = 200;
    Path path = *path_of(platform);
    path.phase_ticks = 0;
    const Box resting = to_box(bounds_of(platform));
    const int cycle = cycle_ticks(path);
    for (int tick = 0; tick <= cycle; tick += std::max(1, cycle / most_looks)) {
        if (const Box box = resting.moved(path_offset(path, tick)); terrain.overlaps_solid(box)) {
            return to_pixels(box.centre());
        }
    }
    return std::nullopt;
}

/// Empty if the exit is sound.
std::string fault_of_exit(const Project& project, const Area& area, const Exit& exit) {
    if (exit.leads_to.id && find_shared(project.areas, exit.leads_to.id) == nullptr) {
        return "An exit leads to an area that does not exist";
    }
    const Area* next = area_after(project, area.id, exit.leads_to);
    if (next != nullptr && first_entity<Spawn>(*next) == nullptr) {
        return fmt::format("An exit leads to {}, which has no spawn", in_quotes(next->name));
    }
    return {};
}

/// `stage` has no platforms, so that only terrain is in the way.
void add_problems_of(const Entity& entity, const Project& project, const Area& area,
                     const Stage& stage, std::vector<Problem>& problems) {
    const Rect box = bounds_of(entity);
    const auto add = [&](std::string text, std::optional<Vec2> place = {}) {
        problems.push_back({{.area = area.id, .entity = entity.id},
                            std::move(text),
                            place.value_or(to_real(box).centre())});
    };
    if (std::holds_alternative<Spawn>(entity.kind) && is_in_wall(stage, entity.position)) {
        add("The spawn is in a wall");
    }
    const auto* exit = std::get_if<Exit>(&entity.kind);
    if (std::string fault = exit != nullptr ? fault_of_exit(project, area, *exit) : "";
        !fault.empty()) {
        add(std::move(fault));
    }
    if (const std::string fault = fault_of_door(project, area, entity); !fault.empty()) {
        add(capitalised(fault));
    }
    if (is_reactive(entity)) {
        return;
    }
    if (std::holds_alternative<Platform>(entity.kind) && moves(entity)) {
        if (const std::optional<Vec2> place = collision_on_path(Obstacles(stage, {}, 0), entity)) {
            add("A platform's path goes through terrain", place);
        }
    } else if (!moves(entity) && !box.overlaps(area.bounds) &&
               !std::holds_alternative<Custom>(entity.kind)) {
        add(fmt::format("{} is outside the area", label_of(kind_of(entity.kind))));
    }
}

/// These are allowed, and so are no faults to `check`, but are seldom meant.
void add_wave_problems(const Area& area, std::vector<Problem>& problems) {
    for (std::size_t index = 0; index < area.waves.size(); ++index) {
        if (area.waves[index].advances_on(Advance::kills) && area.waves[index].squads.empty()) {
            problems.push_back({{.area = area.id, .wave = index},
                                fmt::format("Wave {} has no enemies", index + 1)});
        }
        if (Wave::gives(area.waves[index]) && !area.bounds.contains(area.waves[index].position)) {
            problems.push_back(
                {{.area = area.id, .wave = index},
                 fmt::format("The pickup of wave {} is outside the area", index + 1)});
        }
    }
    for (const Entity& entity : *area.entities) {
        const auto* exit = std::get_if<Exit>(&entity.kind);
        if (!area.waves.empty() && exit != nullptr && exit->lock.until == Until::not_locked) {
            problems.push_back({{.area = area.id, .entity = entity.id},
                                "An open exit lets the player skip the waves: lock it or delete it",
                                to_real(entity.position)});
        }
    }
}

} // namespace

std::vector<Problem> find_problems(const Project& project, const Area& area) {
    Stage stage = compile(project, area);
    stage.platforms = {};
    std::vector<Problem> problems;
    if (!stage.spawn && !is_room(area)) {
        problems.push_back({{.area = area.id}, "There is no spawn"});
    }
    if (!has_way_out(stage)) {
        problems.push_back({{.area = area.id}, "There is no exit"});
    }
    add_wave_problems(area, problems);
    for (const Mention& fault : encounter_faults(project, area)) {
        const Entity* entity = find_entity(area, fault.where.entity);
        problems.push_back(
            {fault.where, capitalised(fault.text),
             entity != nullptr ? std::optional(to_real(entity->position)) : std::nullopt});
    }
    for (const Entity& entity : *area.entities) {
        add_problems_of(entity, project, area, stage, problems);
    }
    return problems;
}

const std::vector<Problem>& ProblemList::of(const Project& project) {
    const std::uint64_t context =
        hash_of(hash_destinations(project), project.tuning.body.width, project.tuning.body.height);
    const std::pair definitions{project.enemies, project.weapons};
    const bool are_redefined = std::exchange(definitions_, definitions) != definitions;
    if (std::exchange(context_, context) != context || are_redefined) {
        entries_.clear();
    }
    bool has_changed = false;
    for (const Shared<Area>& area : project.areas) {
        if (const auto found = entries_.find(area->id);
            found == entries_.end() || !found->second.area.shares(area)) {
            entries_.insert_or_assign(area->id, Entry{area, find_problems(project, *area)});
            has_changed = true;
        }
    }
    if (has_changed) {
        all_.clear();
        for (const Mention& fault : definition_faults(project)) {
            all_.push_back({fault.where, capitalised(fault.text)});
        }
        for (const Shared<Area>& area : project.areas) {
            std::ranges::copy(entries_.at(area->id).problems, std::back_inserter(all_));
        }
    }
    return all_;
}

} // namespace ghostline
