#include "jobs/check_jobs.h"

#include "checks/fingerprints.h"
#include "checks/layout.h"

namespace ghostline {
namespace {

constexpr int most_small_compiles = 32;

/// In rooms of a screen or two.
int compile_cost(const Area& area) {
    const Rect cells = cover(area.bounds, cell_size(area));
    return std::clamp(cells.width * cells.height / 4096, 1, most_small_compiles / 4);
}

void add_searched(const std::vector<Verdict>& found, std::vector<Verdict>& verdicts) {
    std::ranges::copy_if(found, std::back_inserter(verdicts),
                         [](const Verdict& each) { return each.subject != Claim::layout; });
}

} // namespace

void CheckJobs::update(const Project& project, const AreaStages& open, bool is_paused) {
    job_.collect();
    job_.set_paused(is_paused);
    const std::optional<std::uint64_t> key = key_of(project, open);
    const auto make_task = [&] {
        return [project, first = open.area()->id, memo = memo_](const auto& publish,
                                                                const ShouldStop& should_stop) {
            ProjectCheck check = check_project(project, {.memo = memo.get(),
                                                         .first = first,
                                                         .on_progress = publish,
                                                         .should_stop = should_stop});
            if (!should_stop()) {
                publish(std::move(check));
            }
        };
    };
    const Latest<ProjectCheck> news =
        key ? job_.ask(*key, make_task) : Latest<ProjectCheck>{.is_searching = true};
    is_busy_ = news.is_searching;
    const auto state = [&] { return std::tuple(game_.answer, game_.is_stale, game_.is_searching); };
    const auto before = state();
    game_.refresh(news);
    if (state() != before) {
        ++revision_;
    }
    if (news) {
        update_areas(project, news);
    }
}

void CheckJobs::switch_off() {
    job_.collect();
    job_.rest();
    revision_ += watches_.empty() ? 0 : 1;
    watches_.clear();
    game_ = {};
    is_busy_ = false;
}

Latest<AreaCheck> CheckJobs::area(Id area) const {
    const auto found = watches_.find(area);
    return found != watches_.end() ? found->second.check : Latest<AreaCheck>{};
}

std::vector<std::pair<Trip, Upgrades>> CheckJobs::trips_through(const Area& area) const {
    std::vector<std::pair<Trip, Upgrades>> trips;
    if (!game_ || area.adjoining->openings.empty()) {
        return trips;
    }
    const std::vector<RunPart>& parts = game_->world->run.parts;
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const Ref<Entity> to =
            part + 1 != parts.end() ? part[1].circumstances.scenario.trip.from : Ref<Entity>{};
        const Trip trip{part->circumstances.scenario.trip.from, to};
        if (part->area == area.id && trip_or_first(area, trip) == trip) {
            trips.emplace_back(trip, part->circumstances.carried);
        }
    }
    return trips;
}

Upgrades CheckJobs::carried_into(const Area& area, Trip trip) const {
    if (!game_) {
        return {};
    }
    for (const auto& [taken, carried] : trips_through(area)) {
        if (taken == trip) {
            return carried;
        }
    }
    const auto found = game_->carried.find(area.id);
    return found != game_->carried.end() ? found->second : Upgrades{};
}

std::optional<std::uint64_t> CheckJobs::key_of(const Project& project, const AreaStages& open) {
    // Opening a project or changing its tuning touches every area. That is spread over frames.
    int compiles_left = most_small_compiles;
    const bool is_retuned = std::exchange(rules_, shared_rules_of(project)) != rules_;
    const std::uint64_t destinations = hash_destinations(project);
    if (std::exchange(destinations_, destinations) != destinations || is_retuned) {
        std::erase_if(watches_, [&](const auto& entry) {
            return find_shared(project.areas, entry.first) == nullptr;
        });
        for (auto& [id, watch] : watches_) {
            watch.area.reset();
        }
    }
    std::uint64_t key = destinations_;
    for (const Shared<Area>& area : project.areas) {
        Watch& watch = watches_[area->id];
        if (!watch.area || !watch.area->shares(area)) {
            const std::uint64_t before = watch.key;
            if (compiles_left <= 0) {
                compiles_left = -1;
            } else {
                compiles_left = std::max(0, compiles_left - compile_cost(*area));
                watch.area = area;
                watch.key = hash_for_check(project, *area, open.as_drawn(project, area));
            }
            if (compiles_left < 0 || watch.key != before) {
                watch.check.refresh({.is_searching = true});
                ++revision_;
            }
        }
        key = hash_of(key, watch.key);
    }
    return compiles_left >= 0 ? std::optional(key) : std::nullopt;
}

void CheckJobs::update_areas(const Project& project, const Latest<ProjectCheck>& news) {
    for (std::size_t index = 0; index < project.areas.size(); ++index) {
        const AreaCheck& check = news->areas[index];
        watches_[project.areas[index]->id].check.refresh(
            check.area ? Latest<AreaCheck>{{news.answer, &check}, false, check.is_partial}
                       : Latest<AreaCheck>{.is_searching = true});
    }
}

const ProjectCheck& ProblemList::of(const Project& project, const AreaStages& open,
                                    const CheckJobs& checks) {
    const bool has_news = std::exchange(revision_, checks.revision()) != checks.revision();
    const bool has_new_art = !std::exchange(images_, project.images).shares(images_);
    if (!review_layouts(project, open) && !has_news && !has_new_art) {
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

bool ProblemList::review_layouts(const Project& project, const AreaStages& open) {
    const bool is_retuned = std::exchange(rules_, shared_rules_of(project)) != rules_;
    const std::uint64_t destinations = hash_destinations(project);
    if (std::exchange(destinations_, destinations) != destinations || is_retuned) {
        entries_.clear();
    }
    bool has_changed = false;
    for (const Shared<Area>& area : project.areas) {
        if (const auto found = entries_.find(area->id);
            found == entries_.end() || !found->second.area.shares(area)) {
            entries_.insert_or_assign(
                area->id,
                Entry{area, layout_problems(project, *area, open.as_drawn(project, area))});
            has_changed = true;
        }
    }
    return has_changed;
}

} // namespace ghostline
