#include "jobs/area_stages.h"

#include "checks/fingerprints.h"
#include "rooms/staging.h"

namespace ghostline {

void AreaStages::follow(const Project& project, Id open, const Scenario& scenario) {
    const Shared<Area>& area = *find_area(project, open);
    const bool is_retuned = std::exchange(rules_, shared_rules_of(project)) != rules_;
    if (!is_retuned && area.shares(area_) && scenario == scenario_ &&
        std::ranges::equal(areas_, project.areas, &Shared<Area>::shares)) {
        return;
    }
    areas_ = project.areas;
    area_ = area;
    scenario_ = scenario;
    others_.clear();
    drawn_ = compile(project, *area);
    gameplay_hash_ = hash_for_scenarios(project, *area, drawn_);
    if (is_room(*area) || scenario != Scenario{}) {
        StagedArea shown = compile_staged(project, *area, scenario);
        staged_ = std::move(shown.area);
        viewed_ = std::move(shown.stage);
        return;
    }
    // Staging a plain area only adds what was taught before it.
    staged_ = staged(project, *area);
    Stage stage = drawn_;
    stage.techniques = staged_->techniques;
    viewed_ = std::move(stage);
}

Shared<Stage> AreaStages::in(const Project& project, const Scenario& scenario) const {
    if (scenario == scenario_) {
        return viewed_;
    }
    const auto found = std::ranges::find(others_, scenario, &decltype(others_)::value_type::first);
    return found != others_.end()
               ? found->second
               : others_.emplace_back(scenario, compile_staged(project, *area_, scenario).stage)
                     .second;
}

} // namespace ghostline
