#include "menus/race.h"

#include "rooms/area_choice.h"

namespace ghostline::menus {
namespace {

Clear clear_of(const AreaResult& result) {
    return {result.area, result.lost_ticks, result.inputs};
}

Game game_for(Project project, Id area, Course course) {
    if (course == Course::one_area) {
        project.areas = {*find_area(project, area)};
    }
    return {std::move(project), area};
}

bool starts_the_game(const Project& project, Id area) {
    const Area* first = first_playable(project);
    return first != nullptr && first->id == area;
}

} // namespace

Race::Race(Bests& bests, Id area, Course course)
    : bests_(&bests), first_area_(area), course_(course),
      is_whole_game_(course == Course::onwards && starts_the_game(bests.project(), area)),
      screen_(game_for(bests.project(), area, course)),
      rival_(is_whole_game_ ? bests.of_run() : BestRun{}) {
    update_records();
}

void Race::advance(double seconds, Input held, Input tapped) {
    is_waiting_ = is_waiting_ && (held | tapped).empty();
    if (!is_over() && !is_waiting_) {
        screen_.advance(seconds, held, tapped);
        update_records();
    }
}

void Race::restart_area() {
    if (legs_.size() == 1) {
        screen_.game().restart();
        is_waiting_ = true;
    } else {
        screen_.game().retry();
    }
    screen_.fast_forward({});
    legs_.pop_back();
    update_records();
}

void Race::settle() {
    if (game().phase() == Game::Phase::leaving) {
        screen_.game().skip_leaving();
        screen_.fast_forward({});
        update_records();
    }
}

bool Race::is_over() const {
    // An exit can lead back into its own area.
    return game().phase() == Game::Phase::results ||
           (course_ == Course::one_area && game().results().size() > 1);
}

std::optional<int> Race::time_to_beat() const {
    if (course_ == Course::one_area) {
        return splits().front().par;
    }
    return rival_.empty() ? std::nullopt : std::optional(rival_.back().split);
}

std::vector<Split> Race::splits() const {
    std::vector<Split> splits;
    int timer = 0;
    for (std::size_t index = 0; index < legs_.size(); ++index) {
        const AreaResult& result = game().results()[index];
        const Leg& leg = legs_[index];
        std::optional<int> par = leg.best_split;
        if (!par && leg.ghost) {
            par = timer + (*leg.ghost)->ticks();
        }
        timer += result.lost_ticks + result.ticks;
        splits.push_back({result.name,
                          result.is_cleared ? Split::Status::done : Split::Status::current, timer,
                          par, leg.is_area_best});
    }
    const bool follows_rival = legs_.back().best_split && !is_over();
    for (std::size_t index = legs_.size(); follows_rival && index < rival_.size(); ++index) {
        const BestLeg& leg = rival_[index];
        splits.push_back(
            {.name = (*find_area(game().project(), leg.area))->name, .par = leg.split});
    }
    return splits;
}

const Trace* Race::ghost() const {
    const Leg& leg = legs_.back();
    const auto& ghost =
        bests_->options().races_designer && leg.par_ghost ? leg.par_ghost : leg.ghost;
    return ghost && bests_->options().ghost ? &**ghost : nullptr;
}

DrawList Race::draw(Painter& painter, Size output) const {
    return screen_.draw_world(painter, output, ghost(), game().results().back().ticks);
}

Race::Leg Race::next_leg() const {
    const std::size_t index = legs_.size();
    const Id area = game().results()[index].area;
    const bool has_kept_to_it = legs_.empty() || legs_.back().best_split;
    const AreaBest& best = bests_->of_area(area);
    Leg leg{.ghost = best.ghost, .pars = best.pars};
    if (const ParGhost* par = best.next_par()) {
        leg.par_ghost = par->trace;
    }
    if (has_kept_to_it && index < rival_.size() && rival_[index].area == area) {
        leg.ghost = rival_[index].ghost;
        leg.best_split = rival_[index].split;
    }
    return leg;
}

void Race::update_records() {
    const std::vector<AreaResult>& results = game().results();
    while (legs_.size() < (course_ == Course::one_area ? 1 : results.size())) {
        legs_.push_back(next_leg());
    }
    // Leaving lasts longer than any frame, so each exit is seen while its area is the last.
    const AreaResult& result = results[legs_.size() - 1];
    if (Leg& leg = legs_.back(); result.is_cleared && !std::exchange(leg.is_offered, true)) {
        // An area's record must be one that can be repeated from its own start.
        leg.is_area_best = result.brought.upgrades == Upgrades{} &&
                           !result.visit.scenario.trip.from.id && bests_->offer(clear_of(result));
    }
    if (course_ == Course::one_area) {
        is_record_ = legs_.back().is_area_best;
    } else if (is_whole_game_ && game().is_complete()) {
        WholeRun run;
        std::ranges::transform(results, std::back_inserter(run.legs), clear_of);
        is_record_ = bests_->offer(std::move(run));
    }
}

} // namespace ghostline::menus
