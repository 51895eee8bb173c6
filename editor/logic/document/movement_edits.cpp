#include "document/movement_edits.h"

#include "base/text.h"
#include "document/naming.h"
#include "model/area_template.h"
#include "model/tuning_faults.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string words_for(const std::string& name) {
    return lowercase(label_of(name.substr(name.find('.') + 1)));
}

std::string first_new_fault(const Tuning& before, const Tuning& after) {
    const std::vector<TuningFault> known = tuning_faults(before);
    for (const TuningFault& fault : tuning_faults(after)) {
        if (std::ranges::count(known, fault.name, &TuningFault::name) == 0) {
            return label_of(fault.other.empty()
                                ? fault.cause
                                : fmt::format("the {} cannot be above the {}",
                                              words_for(fault.name), words_for(fault.other)));
        }
    }
    return {};
}

} // namespace

void set_moveset(AreaSettings& settings, Moveset moveset) {
    if (std::exchange(settings.moveset, moveset) != moveset) {
        settings.abilities = usual_abilities(moveset);
    }
}

void set_project_moveset(Workspace& workspace, Moveset moveset) {
    Project project = workspace.project();
    set_moveset(project.area_template.edit().settings, moveset);
    for (Shared<Area>& area : project.areas) {
        set_moveset(area.edit().settings, moveset);
    }
    workspace.replace("Change moveset", std::move(project));
}

std::string new_tuning_fault(const Project& before, Project after) {
    follow_template(after, *before.area_template);
    if (std::string fault = first_new_fault(before.tuning, after.tuning); !fault.empty()) {
        return fault;
    }
    std::vector<Shared<Area>> areas = after.areas;
    areas.push_back(after.area_template);
    for (const Shared<Area>& area : areas) {
        const std::string fault =
            area->tuning.empty() ? ""
                                 : first_new_fault(tuning_of(before, **find_area(before, area->id)),
                                                   tuning_of(after, *area));
        if (!fault.empty()) {
            return fmt::format("{}, in {}", fault, in_quotes(area->name));
        }
    }
    return {};
}

void add_loadout(Workspace& workspace) {
    const Loadout loadout{workspace.new_id(),
                          unused_name_among(workspace.project().loadouts, "Loadout")};
    workspace.edit("Add loadout",
                   [&](Project& project) { project.loadouts.emplace_back(loadout); });
}

} // namespace ghostline
