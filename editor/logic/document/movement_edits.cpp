#include "document/movement_edits.h"

#include "base/text.h"
#include "document/lists.h"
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

Abilities carried_over(const AreaSettings& settings, Moveset moveset) {
    const Abilities usual = usual_abilities(settings.moveset);
    const Abilities added = settings.abilities.without(usual) & abilities_of(settings.moveset);
    const Abilities taken = usual.without(settings.abilities);
    return (usual_abilities(moveset) | added).without(taken) & abilities_of(moveset);
}

std::string ability_list(Abilities abilities, Moveset moveset) {
    std::vector<std::string> labels;
    for (const Ability ability : values_of<Ability>()) {
        if (abilities.has(ability)) {
            labels.push_back(ability_label(ability, moveset));
        }
    }
    return labels.empty() ? "none" : join(labels, ", ");
}

std::string describe_abilities(const Area& before, const Area& after) {
    const AreaSettings& old = before.settings;
    const Abilities lost =
        (old.abilities & abilities_of(old.moveset)).without(after.settings.abilities);
    return fmt::format(
        "Abilities in {} now: {}.{}", in_quotes(after.name),
        ability_list(after.settings.abilities, after.settings.moveset),
        lost.empty() ? "" : fmt::format(" No longer: {}.", ability_list(lost, old.moveset)));
}

/// `shown` is the area that the user is told about.
void change_movesets(Workspace& workspace, Moveset moveset, Id shown,
                     const std::function<bool(const Area&)>& is_chosen) {
    workspace.finish();
    const Project before = workspace.project();
    Project project = before;
    for_each_area(project, [&](Shared<Area>& area) {
        if (area->settings.moveset != moveset && is_chosen(*area)) {
            AreaSettings& settings = area.edit().settings;
            settings.abilities = carried_over(settings, moveset);
            settings.moveset = moveset;
        }
    });
    if (project != before) {
        workspace.notify(
            describe_abilities(**find_area(before, shown), **find_area(project, shown)));
        workspace.replace("Change moveset", std::move(project));
    }
}

/// Why the tuning of `after` makes no sense, in the project or in any area, where that of `before`
/// did. Empty if it does.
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

/// Changes the values in which `wanted` differs from what the area has now.
std::string retune(Workspace& workspace, TuningTarget target, const Step& step,
                   const ClassicTuning& wanted) {
    const Area area = **find_area(workspace.project(), target.area);
    const Tuning before = tuning_of(workspace.project(), area);
    Tuning after = before;
    static_cast<ClassicTuning&>(after) = wanted;
    for (const TuningFault& fault : tuning_faults(after)) {
        if (fault.other.empty()) {
            return fmt::format("It needs a value out of range, {}", describe(fault));
        }
    }
    const auto change = [&](Project& project) {
        for (const TuningValue& value : tuning_values()) {
            if (value.get(after) == value.get(before)) {
                continue;
            }
            if (target.is_area_only || area.tuning.contains(value.name)) {
                edit_area(project, area.id).tuning[value.name] = value.get(after);
            } else {
                value.set(project.tuning, value.get(after));
            }
        }
    };
    workspace.adjust(step, change);
    return {};
}

} // namespace

void set_moveset(Workspace& workspace, Id area, Moveset moveset) {
    const Shared<Area> pattern = workspace.project().area_template;
    change_movesets(workspace, moveset, area, [&](const Area& each) {
        return each.id == area ||
               (area == pattern->id && each.settings.moveset == pattern->settings.moveset);
    });
}

void set_project_moveset(Workspace& workspace, Moveset moveset) {
    change_movesets(workspace, moveset, workspace.area().id, [](const Area&) { return true; });
}

void add_loadout(Workspace& workspace) {
    const Loadout loadout{workspace.new_id(),
                          unused_name_among(workspace.project().loadouts, "Loadout")};
    workspace.edit("Add loadout",
                   [&](Project& project) { project.loadouts.emplace_back(loadout); });
}

void delete_loadout(Workspace& workspace, Id loadout) {
    workspace.edit("Delete loadout", [&](Project& project) { remove_loadout(project, loadout); });
}

std::string set_tuning(Workspace& workspace, Id area, const TuningValue& value,
                       std::optional<double> number) {
    const auto change = [&](Project& project) {
        if (!area) {
            value.set(project.tuning, number.value_or(value.get({})));
        } else if (number) {
            edit_area(project, area).tuning[value.name] = *number;
        } else {
            edit_area(project, area).tuning.erase(value.name);
        }
    };
    Project tried = workspace.project();
    change(tried);
    std::string fault = new_tuning_fault(workspace.document().committed(), tried);
    if (fault.empty()) {
        workspace.adjust(change_of(fmt::format("{}_{}", value.group, value.info.key)), change);
    }
    return fault;
}

std::string set_feel(Workspace& workspace, TuningTarget target, const Feel& feel) {
    const Tuning tuning =
        tuning_of(workspace.project(), **find_area(workspace.project(), target.area));
    const Feel present = feel_of(tuning);
    std::string fault;
    for_each_field<Feel>([&](const auto& each) {
        const double number = feel.*each.member;
        if (number != present.*each.member && (number < each.info.min || number > each.info.max)) {
            fault = fmt::format("{:g} is not between {:g} and {:g}", number, each.info.min,
                                each.info.max);
        }
    });
    return fault.empty() ? retune(workspace, target, change_of("feel"), with_feel(tuning, feel))
                         : fault;
}

ClassicTuning preset_for(const Project& project, const Area& area, FeelPreset preset) {
    constexpr double usual_cell = 16;
    return with_preset(tuning_of(project, area), preset, cell_size(area) / usual_cell);
}

std::string use_preset(Workspace& workspace, TuningTarget target, FeelPreset preset) {
    workspace.finish();
    const Project& project = workspace.project();
    std::string fault = retune(workspace, target, change_of("preset"),
                               preset_for(project, **find_area(project, target.area), preset));
    workspace.finish();
    return fault;
}

} // namespace ghostline
