#include "checks/verdict.h"

#include "base/text.h"
#include "rooms/staging.h"

#include <fmt/core.h>

namespace ghostline {

Area as_played(const Project& project, const Area& area, const Circumstances& circumstances) {
    Area played = as_entered(project, area, circumstances.scenario);
    wall_up(played, circumstances.shut_doors);
    if (!circumstances.spent.empty()) {
        std::erase_if(played.entities.edit(), [&](const Entity& entity) {
            return std::ranges::binary_search(circumstances.spent, entity.id);
        });
    }
    played.teaches = played.teaches | circumstances.taught.abilities;
    played.techniques = played.techniques | circumstances.taught.techniques;
    return played;
}

Stage stage_of(const Project& project, const Area& played, const Circumstances& circumstances) {
    return with_entrant(with_upgrades(compile(project, played), circumstances.carried),
                        circumstances.entrant);
}

Inputs Playthrough::inputs() const {
    Inputs all;
    for (const RunPart& part : parts) {
        all.insert(all.end(), part.inputs.begin(), part.inputs.end());
    }
    return all;
}

Stage compile(const Project& project, const Area& area, const Witness& witness) {
    const Circumstances& circumstances = witness.circumstances;
    Stage stage = stage_of(project, as_played(project, area, circumstances), circumstances);
    stage = withholding(with_abilities(std::move(stage), witness.abilities), witness.withheld);
    stage = witness.start ? with_spawn(std::move(stage), *witness.start) : std::move(stage);
    stage = with_head_start(std::move(stage), witness.head_start);
    return witness.won ? with_fights_won(std::move(stage), *witness.won) : std::move(stage);
}

std::string describe(const Verdict& problem) {
    if (problem.subject == Claim::promise) {
        return fmt::format("the promise \"{}\" is broken: {}", problem.claim, problem.reason);
    }
    if (problem.subject == Claim::route) {
        return fmt::format("a kept route is broken. {}: {}", problem.claim, problem.reason);
    }
    // The first of the game's results is whether it can be finished.
    const bool is_ending = problem.subject == Claim::game && problem.index == 0;
    return (is_ending ? "the game cannot be finished: " : "") + problem.reason;
}

const Verdict* AreaCheck::find(Claim subject, std::size_t index) const {
    const auto found = std::ranges::find_if(verdicts, [&](const Verdict& verdict) {
        return verdict.subject == subject && verdict.index == index;
    });
    return found != verdicts.end() ? &*found : nullptr;
}

const AreaCheck* ProjectCheck::find(Id area) const {
    const auto found = std::ranges::find(areas, area, &AreaCheck::area);
    return found != areas.end() ? &*found : nullptr;
}

std::vector<const Verdict*> problems_in(const ProjectCheck& check) {
    std::vector<const Verdict*> problems;
    const auto add = [&](const std::vector<Verdict>& verdicts) {
        for (const Verdict& verdict : verdicts) {
            if (verdict.is_problem()) {
                problems.push_back(&verdict);
            }
        }
    };
    add(check.game);
    for (const AreaCheck& area : check.areas) {
        if (!area.is_draft) {
            add(area.verdicts);
        }
    }
    return problems;
}

std::string describe(const Project& project, const Verdict& problem) {
    // One about the whole game names its areas itself.
    const Shared<Area>* area = find_area(project, problem.where.area);
    return area == nullptr || problem.subject == Claim::game
               ? describe(problem)
               : fmt::format("in {}, {}", in_quotes((*area)->name), describe(problem));
}

std::vector<Verdict> numbered(Claim subject, std::vector<Verdict> verdicts) {
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        verdicts[index].subject = subject;
        verdicts[index].index = index;
    }
    return verdicts;
}

} // namespace ghostline
