#include "surveys/survey.h"

#include "search/first_route.h"

namespace ghostline {

Survey::Survey(const Stage& stage, const ShouldStop& should_stop)
    : effort_(should_stop), runner_(stage, *stage.spawn, effort_), spawn_(runner_.start()),
      space_(runner_, *stage.spawn), map_(map_terrain(stage, space_.lattice(), effort_)),
      floors_(stage, effort_), finishes_with_(floors_.size()) {
    if (!effort_.was_stopped()) {
        field_.emplace(stage, map_, FieldPlan{}, effort_);
    }
    for (const Fixtures* fixtures : {&stage.platforms, &stage.triggers}) {
        for (const Fixture& mover : fixtures->all()) {
            if (!Path::moves(mover.path) || mover.path.repeat != Repeat::once) {
                continue;
            }
            if (mover.response == Response::starts_path) {
                spent_ = runner_.log().extend(spent_.value_or(DeviceLog::root), {mover.entity, 0});
                spent_by_ = std::max(spent_by_, cycle_ticks(mover.path) + 1);
            } else if (mover.response != Response::runs_path) {
                settled_tick_ =
                    std::max(settled_tick_, cycle_ticks(mover.path) - mover.path.phase_ticks);
            }
        }
    }
    note_harmful_signals();
}

/// All but one that only opens gates and exits, or puts out killzones, for good.
void Survey::note_harmful_signals() {
    const Errands& errands = map_.errands;
    Progress harmful = errands.bits_of(Errand::Kind::toggle);
    for (const Device& device : stage().devices) {
        const bool is_wall = device.box.height >= device.box.width;
        if (device.cause == Cause::lock && (device.response != Response::opens || !is_wall)) {
            harmful |= errands.bit_of(device.entity);
        }
    }
    std::map<Progress, DeviceLog::Link> links;
    for (const Device& device : stage().devices) {
        if (const Progress bit = errands.bit_of(device.entity) & harmful; bit != 0) {
            DeviceState state{device.entity, 0};
            state.moving_since = long_ago;
            links[bit] = runner_.log().extend(links[bit], state);
        }
    }
    for (const auto& [bit, link] : links) {
        signalled_.push_back(link);
    }
}

std::vector<Moment> Survey::worst_cases_on(std::size_t floor, Upgrades powers) {
    const auto& [y, left, right, is_low, is_swept, carrier] = floors_[floor];
    Moment like = spawn_;
    like.tick = settled_tick_;
    set_powers(like.hero, powers);
    // Any place on it will do, and the one nearest the exit saves a walk.
    const auto remaining_at = [&, top = y](Length at) {
        like.hero.body = {.feet = {at, top}, .on_floor = true};
        return remaining_from(like.hero);
    };
    const Length x = std::min({left, (left + right) / 2, right}, [&](Length a, Length b) {
        return remaining_at(a) < remaining_at(b);
    });
    Position shift;
    if (carrier) {
        const Fixture& platform = stage().platforms[*carrier];
        shift = platform.box_at(like.tick, {}).origin() - platform.box.origin();
    }
    return worst_cases_of(resting_at(runner_, like, Position{x, y} + shift, is_low));
}

std::vector<Moment> Survey::worst_cases_at(Position feet) {
    Moment like = spawn_;
    like.tick = settled_tick_;
    return worst_cases_of(resting_at(runner_, like, feet, false));
}

std::vector<Moment> Survey::worst_cases_of(const std::optional<Moment>& resting) const {
    std::vector<Moment> cases;
    if (resting) {
        cases.push_back(*resting);
        if (spent_) {
            cases.push_back(*resting);
            cases.back().devices = *spent_;
            cases.back().tick = std::max(resting->tick, spent_by_);
        }
        for (const DeviceLog::Link link : signalled_) {
            cases.push_back(*resting);
            cases.back().devices = link;
        }
    }
    return cases;
}

std::vector<Moment> Survey::learn_from(const Moment& from, const Inputs& run) {
    std::vector<Moment> moments = runner_.play(from, run, Runner::Hits::are_allowed);
    std::optional<std::size_t> last_tried;
    for (auto moment = moments.rbegin(); moment != moments.rend() && !was_stopped(); ++moment) {
        const std::optional<std::size_t> floor = floor_under(*moment);
        if (!floor || floors_[*floor].is_swept || is_known_to_finish(*moment) ||
            DeviceLog::timers_end(moment->devices) > moment->tick) {
            continue;
        }
        // A run that is fast here may owe the rest to speed from an earlier floor.
        const Upgrades powers = powers_of(moment->hero);
        const auto finishes = [&](const Moment& resting) { return finishes_from(resting); };
        if ((repeats() && can_stop_at_once(moment->hero) && runner_.is_settled(*moment)) ||
            (std::exchange(last_tried, floor) != floor &&
             std::ranges::all_of(worst_cases_on(*floor, powers), finishes))) {
            finishes_with_[*floor].emplace_back(powers, runner_.progress_of(*moment));
        }
    }
    return moments;
}

bool Survey::is_known_to_finish(const Moment& moment) const {
    const std::optional<std::size_t> floor = floor_under(moment);
    return moment.has_arrived() ||
           (floor && finishes_with(*floor, powers_of(moment.hero), runner_.progress_of(moment)));
}

/// More keys in hand do no harm, but any other errand may.
bool Survey::finishes_with(std::size_t floor, Upgrades powers, Progress progress) const {
    const Progress keys = map_.errands.bits_of(Errand::Kind::key);
    return std::ranges::any_of(finishes_with_[floor], [&](const auto& known) {
        return powers.covers(known.first) && (progress & (known.second | ~keys)) == known.second;
    });
}

std::vector<Box> Survey::places_known_to_finish(Upgrades powers) const {
    std::vector<Box> places;
    for (std::size_t index = 0; index < floors_.size(); ++index) {
        const Floor& floor = floors_[index];
        if (finishes_with(index, powers, map_.errands.at_start())) {
            places.push_back(
                Box::between({floor.left, floor.y}, {floor.right, floor.y}).grown(to_length(2)));
        }
    }
    return places;
}

bool Survey::finishes_from(const Moment& moment) {
    constexpr int rungs = 2;
    constexpr Work stall_limit = 30'000;
    const SearchContext context =
        context_for([&](const Moment& each) { return is_known_to_finish(each); });
    bool finishes = is_known_to_finish(moment);
    for (int rung = 0; rung < rungs && !finishes && moment.is_running(); ++rung) {
        finishes = find_first_route(context, space_.resolution(rung), {.moments = {&moment, 1}},
                                    stall_limit)
                       .arrives;
    }
    return finishes;
}

} // namespace ghostline
