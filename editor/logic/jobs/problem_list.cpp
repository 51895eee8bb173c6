#include "jobs/problem_list.h"

#include "checks/fingerprints.h"
#include "checks/layout.h"

namespace ghostline {
namespace {

void add_searched(const std::vector<Verdict>& found, std::vector<Verdict>& verdicts) {
    std::ranges::copy_if(found, std::back_inserter(verdicts),
                         [](const Verdict& each) { return each.subject != Claim::layout; });
}

} // namespace

const ProjectCheck& ProblemList::of(const Project& project, const CheckJobs& checks) {
    const bool has_news = std::exchange(revision_, checks.revision()) != checks.revision();
    const bool has_new_art = !std::exchange(images_, project.images).shares(images_);
    if (!review_layouts(project) && !has_news && !has_new_art) {
        return all_;
    }
    all_ = {};
    if (const Latest<ProjectCheck>& game = checks.game(); game.is_current()) {
        add_searched(game->game, all_.game);
    }
    std::ranges::move(project_problems(project), std::back_inserter(all_.game));
    for (const Shared<Area>& area : project.areas) {
        all_.areas.push_back({area->id, area->is_draft, entries_.at(area->id).problems});
        if (const Latest<AreaCheck> check = checks.area(area->id); check.is_current()) {
            add_searched(check->verdicts, all_.areas.back().verdicts);
        }
    }
    return all_;
}

bool ProblemList::review_layouts(const Project& project) {
    const bool is_retuned = std::exchange(rules_, shared_rules_of(project)) != rules_;
    const std::uint64_t destinations = hash_destinations(project);
    if (std::exchange(destinations_, destinations) != destinations || is_retuned) {
        entries_.clear();
    }
    bool has_changed = false;
    for (const Shared<Area>& area : project.areas) {
        if (const auto found = entries_.find(area->id);
            found == entries_.end() || !found->second.area.shares(area)) {
            entries_.insert_or_assign(area->id, Entry{area, layout_problems(project, *area)});
            has_changed = true;
        }
    }
    return has_changed;
}

} // namespace ghostline
