#include "document/area_edits.h"

#include "base/text.h"
#include "document/lists.h"
#include "document/world_edits.h"
#include "model/area_template.h"
#include "surveys/traps.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::size_t position_of(const Project& project, Id area) {
    const Shared<Area>* found = find_shared(project.areas, area);
    return found != nullptr ? found - project.areas.data() : project.areas.size() - 1;
}

void insert_area(Workspace& workspace, std::string label, const Area& area) {
    const std::size_t after = position_of(workspace.project(), workspace.area().id);
    workspace.finish();
    workspace.adjust({std::move(label)},
                     [&](Project& project) { insert_at(project.areas, after + 1, area); });
    workspace.show_area(area.id);
    workspace.finish();
}

std::size_t count_links_to(const Project& project, Id target) {
    std::size_t count = 0;
    for (const Shared<Area>& area : project.areas) {
        count += std::ranges::count_if(*area->entities, [&](Entity entity) {
            return destination_of(entity) != nullptr && destination_of(entity)->id == target;
        });
    }
    return count;
}

/// Limits the span from `low` to `high`, moving the end that is not at `old_low` or `old_high`.
std::pair<int, int> allowed_span(int low, int high, int old_high, int shortest, int longest) {
    low = std::max(low, -coordinate_limit);
    high = std::min(high, coordinate_limit);
    const int length = std::clamp(high - low, shortest, longest);
    return {high == old_high ? high - length : low, length};
}

/// `bounds` limited to what an area may be, keeping the edges that it shares with `area`.
Rect allowed_bounds(const Area& area, Rect bounds) {
    const int shortest = cell_size(area);
    const int longest = largest_extent(area);
    const auto [x, width] =
        allowed_span(bounds.x, bounds.right(), area.bounds.right(), shortest, longest);
    const auto [y, height] =
        allowed_span(bounds.y, bounds.bottom(), area.bounds.bottom(), shortest, longest);
    return {x, y, width, height};
}

} // namespace

void add_area(Workspace& workspace) {
    const Project& project = workspace.project();
    const std::string name =
        unused_name_among(project.areas, fmt::format("Area {}", project.areas.size() + 1));
    insert_area(workspace, "Add area", area_from_template(project, name, workspace.ids()));
}

void duplicate_area(Workspace& workspace) {
    Area copy = workspace.area();
    copy.id = workspace.new_id();
    copy.name = unused_name_among(workspace.project().areas, copy.name);
    if (copy.place) {
        copy.place =
            free_place_for(workspace.project(), copy, &workspace.area(), copy.place->depth);
    }
    insert_area(workspace, "Duplicate area", copy);
}

bool can_delete_area(const Workspace& workspace) {
    return workspace.shows_an_area() && workspace.project().areas.size() > 1;
}

void delete_area(Workspace& workspace) {
    const Id doomed = workspace.area().id;
    const std::string name = workspace.area().name;
    const std::size_t position = position_of(workspace.project(), doomed);
    workspace.finish();
    workspace.adjust({"Delete area"}, [&](Project& project) {
        erase_at(project.areas, position);
        if (project.map.first_room.id == doomed) {
            project.map.first_room = {};
        }
    });
    const std::vector<Shared<Area>>& areas = workspace.project().areas;
    workspace.show_area(areas[std::min(position, areas.size() - 1)]->id);
    workspace.finish();
    const std::size_t links = count_links_to(workspace.project(), doomed);
    workspace.notify(fmt::format(
        "Deleted {}. Undo brings it back.{}", in_quotes(name),
        links > 0 ? fmt::format(" The Overview lists {} that led to it.", counted(links, "link"))
                  : ""));
}

void draft_area_name(Workspace& workspace, std::string_view name) {
    const std::string unused =
        unused_name_among(workspace.project().areas, trimmed(name), workspace.area().id);
    workspace.redraft_area({"Rename area", "area_name"},
                           [&](Area& area) { area.name = unused.empty() ? area.name : unused; });
}

void move_area(Workspace& workspace, Id area, std::size_t position) {
    workspace.edit("Reorder areas", [&](Project& project) {
        const Shared<Area> moved = erase_at(project.areas, position_of(project, area));
        insert_at(project.areas, std::min(position, project.areas.size()), moved);
    });
}

std::size_t count_left_outside(const Area& area, Rect bounds) {
    return std::ranges::count_if(*area.entities, [&](const Entity& entity) {
        return bounds_of(entity).overlaps(area.bounds) && !bounds_of(entity).overlaps(bounds);
    });
}

void draft_resize(Workspace& workspace, Rect bounds) {
    workspace.redraft_area({"Resize area"},
                           [&](Area& area) { resize(area, allowed_bounds(area, bounds)); });
}

void finish_resize(Workspace& workspace) {
    const std::size_t outside =
        count_left_outside(workspace.area_before_gesture(), workspace.area().bounds);
    workspace.finish();
    if (outside > 0) {
        workspace.notify(
            fmt::format("{} now outside the area. Nothing was deleted: move {} back in, or undo.",
                        outside == 1 ? "1 entity is" : fmt::format("{} entities are", outside),
                        outside == 1 ? "it" : "them"));
    }
}

void set_first_room(Workspace& workspace, Id area) {
    workspace.edit("Change first room", [&](Project& next) { next.map.first_room = {area}; });
}

void set_room_use(Workspace& workspace, Id area, OnMap use) {
    workspace.edit("Change room", [&](Project& next) { edit_area(next, area).on_map = use; });
}

void reroll_map(Workspace& workspace) {
    workspace.edit("Reroll", [](Project& next) { next.seed = next.seed % limits::seeds + 1; });
}

void apply_fix(Workspace& workspace, Id area, const Fix& fix) {
    const Moveset moveset = (*find_area(workspace.project(), area))->settings.moveset;
    workspace.edit(describe(fix, moveset),
                   [&](Project& project) { apply_fix(fix, edit_area(project, area)); });
}

void stop_accepting(Workspace& workspace, const Verdict& trap) {
    workspace.edit("Stop accepting the trap", [&](Project& project) {
        std::erase_if(edit_area(project, trap.where.area).accepted_traps,
                      [&](Point place) { return Trap{.region = trap.region}.contains(place); });
    });
}

void set_draft(Workspace& workspace, bool is_draft) {
    workspace.edit_area(is_draft ? "Mark as a draft" : "Mark as finished",
                        [&](Area& area) { area.is_draft = is_draft; });
}

void add_promise(Workspace& workspace, const Promise& promise) {
    workspace.edit_area("Add promise", [&](Area& area) { area.promises.push_back(promise); });
}

void remove_promise(Workspace& workspace, std::size_t index) {
    workspace.edit_area("Remove promise", [&](Area& area) { erase_at(area.promises, index); });
}

void set_taught(Workspace& workspace, Ability ability, bool is_taught) {
    workspace.edit_area("Change what the area teaches",
                        [&](Area& area) { area.teaches.set(ability, is_taught); });
}

void set_taught(Workspace& workspace, Technique technique, bool is_taught) {
    workspace.edit_area("Change what the area teaches",
                        [&](Area& area) { area.techniques.set(technique, is_taught); });
}

} // namespace ghostline
