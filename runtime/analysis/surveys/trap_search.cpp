#include "surveys/trap_search.h"

#include "distances/walled_off.h"
#include "search/first_route.h"
#include "search/strategy.h"
#include "surveys/limbo.h"

namespace ghostline {
namespace {

/// Asks of every floor whether a hero at rest there can get out, which is quick where it can. The
/// few floors that are left are only suspects: one is a trap once a real run has got there, and a
/// long search from the end of that run has found no way out.
class TrapSearch {
public:
    TrapSearch(const Stage& stage, std::vector<Opener> openers, const ShouldStop& should_stop)
        : survey_(stage, should_stop), openers_(std::move(openers)),
          status_(survey_.floors().size(), FloorStatus::unknown) {}

    TrapSurvey run(const Inputs& way_out) {
        constexpr int most_looks = 200;
        TrapSurvey result;
        if (survey_.was_stopped()) {
            return result;
        }
        trust(way_out);
        sort_floors();
        result.is_open_everywhere = std::ranges::count(status_, FloorStatus::suspect) == 0;
        int looks = 0;
        for (; looks < most_looks && !survey_.was_stopped(); ++looks) {
            std::optional<Inputs> way_in = find_way_to_a_suspect();
            if (!way_in) {
                break;
            }
            if (std::optional<Trap> trap = try_to_get_out(std::move(*way_in))) {
                result.traps.push_back(std::move(*trap));
            }
        }
        result.is_unfinished = looks == most_looks;
        look_in_limbos(result);
        return result;
    }

    /// Adds the signals that a hero can get to send from the spawn.
    void find_sendable(std::set<Signal>& sendable) {
        std::vector<Opener> left = openers_;
        const auto is_sendable = [&](const Opener& each) { return sendable.contains(each.sends); };
        const auto strikes_one = [&](const Moment& moment) {
            bool strikes = false;
            for (const Opener& each : left) {
                if (moment.is_running() && could_strike(survey_.stage(), moment.hero, each)) {
                    sendable.insert(each.sends);
                    strikes = true;
                }
            }
            return strikes;
        };
        strikes_one(survey_.spawn());
        do {
            std::erase_if(left, is_sendable);
        } while (!left.empty() && !survey_.was_stopped() && gets_near(left, strikes_one));
    }

private:
    enum class FloorStatus : std::uint8_t { unknown, free, suspect, settled };
    /// A floor, and all else of a moment there that can decide whether it is a trap.
    using FloorCase = std::pair<std::size_t, std::uint64_t>;

    Runner& runner() { return survey_.runner(); }

    bool is_as_at_spawn(const Moment& moment) {
        return powers_of(moment.hero) == powers_of(survey_.spawn().hero) &&
               runner().progress_of(moment) == runner().progress_of(survey_.spawn()) &&
               runner().is_settled(moment);
    }

    /// Where only waves end the area, the floor that the hero starts on stands in for an exit.
    void trust(const Inputs& way_out) {
        const bool has_exits = count_triggers(survey_.stage(), Role::exit) > 0;
        const std::vector<Moment> moments =
            runner().play(survey_.spawn(), has_exits ? way_out : Inputs(5 * ticks_per_second));
        // A run that strikes anything changes the floors behind it.
        const auto attacks = [](Input input) {
            return input.has(Button::attack) || input.has(Button::aim);
        };
        if (has_exits && (!moments.back().has_arrived() || !survey_.repeats() ||
                          !survey_.only_opens() || std::ranges::any_of(way_out, attacks))) {
            return;
        }
        for (const Moment& moment : moments) {
            const std::optional<std::size_t> floor = survey_.floor_under(moment);
            if (floor && can_stop_at_once(moment.hero) && is_as_at_spawn(moment)) {
                status_[*floor] = FloorStatus::free;
            }
        }
    }

    /// A flier has no floor to start on.
    bool is_back_at_spawn(const Hero& hero) const {
        const BodyShape& shape = survey_.stage().shape;
        return flies(hero) && survey_.map().exits.empty() &&
               box_of(hero.body, shape).overlaps(box_of(survey_.spawn().hero.body, shape));
    }

    bool is_free(const Moment& moment) const {
        const std::optional<std::size_t> floor = survey_.floor_under(moment);
        return !moment.is_running() || is_back_at_spawn(moment.hero) ||
               (floor && status_[*floor] == FloorStatus::free) ||
               std::ranges::any_of(openers_, [&](const Opener& each) {
                   return could_strike(survey_.stage(), moment.hero, each);
               });
    }

    /// The nearest to an exit first, so that each search has a free floor close by.
    void sort_floors() {
        const Upgrades powers = powers_of(survey_.spawn().hero);
        const std::vector<bool> is_joined =
            cells_joined_to_exits(survey_.map(), survey_.spawn().hero.body.feet, runner().effort());
        std::vector<std::pair<Cost, std::size_t>> order;
        for (std::size_t floor = 0; floor < status_.size() && !survey_.was_stopped(); ++floor) {
            const Position feet{survey_.floors()[floor].left, survey_.floors()[floor].y};
            if (is_joined[survey_.map().lattice.index_near(feet)]) {
                Hero resting = survey_.spawn().hero;
                resting.body = {.feet = feet, .on_floor = true};
                order.emplace_back(survey_.remaining_from(resting), floor);
            }
        }
        std::ranges::sort(order);
        for (const auto& [remaining, floor] : order) {
            if (status_[floor] == FloorStatus::unknown && !survey_.was_stopped()) {
                const std::vector<Moment> cases = survey_.worst_cases_on(floor, powers);
                // A low floor is out of reach until the hero has the upgrade that gets it down.
                const bool is_left = std::ranges::all_of(
                    cases.empty() ? survey_.worst_cases_on(floor, fullest_powers(survey_.stage()))
                                  : cases,
                    [&](const Moment& each) { return gets_out_soon(each); });
                status_[floor] = is_left ? FloorStatus::free : FloorStatus::suspect;
            }
        }
    }

    /// If it does not, no floor that it got to is any better off.
    bool gets_out_soon(const Moment& from) {
        constexpr int rungs = 3;
        constexpr Work stall_limit = 50'000;
        std::vector<std::size_t> passed;
        const SearchContext context = survey_.context_for([&](const Moment& moment) {
            if (const std::optional<std::size_t> floor = survey_.floor_under(moment)) {
                passed.push_back(*floor);
            }
            return is_free(moment);
        });
        for (int rung = 0; rung < rungs; ++rung) {
            if (find_first_route(context, survey_.space().resolution(rung), {.moments = {&from, 1}},
                                 stall_limit)
                    .arrives) {
                return true;
            }
        }
        for (const std::size_t floor : passed) {
            status_[floor] = FloorStatus::suspect;
        }
        return false;
    }

    bool gets_near(const std::vector<Opener>& openers, const Survey::Test& is_near_enough) {
        TerrainMap map = survey_.map().leading_to({});
        for (const Opener& opener : openers) {
            const Box near = opener.box.grown(to_length(map.lattice.pitch));
            for (const Position at : {near.origin(), near.centre(), near.end()}) {
                map.exits.push_back(map.lattice.index_near(at));
            }
        }
        const FieldStack field(survey_.stage(), map, {}, runner().effort());
        return !survey_.was_stopped() &&
               search_from_moment({runner(), survey_.space(), field, is_near_enough},
                                  survey_.spawn(), survey_.space().patience() / 4)
                   .arrives;
    }

    FloorCase case_of(std::size_t floor, const Moment& moment) {
        std::uint64_t hash =
            hash_of(powers_of(moment.hero).bits(), moment.tick >= survey_.settled_tick());
        for (const DeviceState& device :
             survey_.repeats() ? DeviceStates{} : runner().log().states_at(moment.devices)) {
            // Health, gems and what comes back by itself cannot decide it.
            const Device& each = *find_device(survey_.stage().devices, device.entity);
            if (each.affects == Affects::route && !each.resets) {
                hash += scramble(device.entity.bits);
            }
        }
        return {floor, hash};
    }

    void note_try(std::size_t floor, const Moment& moment) {
        tried_[case_of(floor, moment)].push_back(runner().progress_of(moment));
    }

    void note_tries_along(const std::vector<Moment>& way_out) {
        for (const Moment& moment : way_out) {
            const std::optional<std::size_t> passed = survey_.floor_under(moment);
            if (passed && survey_.repeats() && can_stop_at_once(moment.hero) &&
                runner().is_settled(moment) && !was_tried(*passed, moment)) {
                note_try(*passed, moment);
            }
        }
    }

    /// Or it was with fewer keys and signals, which do no harm.
    bool was_tried(std::size_t floor, const Moment& moment) {
        const auto found = tried_.find(case_of(floor, moment));
        const Progress progress = runner().progress_of(moment);
        const Progress keys = survey_.map().errands.bits_of(Errand::Kind::key);
        const Progress harmless = survey_.only_opens() ? ~Progress{0} : keys;
        return found != tried_.end() && std::ranges::any_of(found->second, [&](Progress known) {
                   return (progress & (known | ~harmless)) == known;
               });
    }

    std::optional<Inputs> find_way_to_a_suspect() {
        TerrainMap map = survey_.map().leading_to({});
        for (std::size_t index = 0; index < status_.size(); ++index) {
            const Floor& floor = survey_.floors()[index];
            for (Length x = floor.left; status_[index] == FloorStatus::suspect && x <= floor.right;
                 x += to_length(map.lattice.pitch)) {
                map.exits.push_back(map.lattice.index_near({x, floor.y}));
            }
        }
        if (map.exits.empty()) {
            return std::nullopt;
        }
        const auto is_untried = [&](const Moment& moment) {
            const std::optional<std::size_t> floor = survey_.floor_under(moment);
            return floor && status_[*floor] == FloorStatus::suspect && !was_tried(*floor, moment);
        };
        return find_way_to(map, is_untried);
    }

    /// From the spawn, making for the map's exits.
    std::optional<Inputs> find_way_to(const TerrainMap& map, const Survey::Test& is_there) {
        const FieldStack field(survey_.stage(), map, {}, runner().effort());
        if (survey_.was_stopped()) {
            return std::nullopt;
        }
        // What moves once may be a way out, or a way to die, only for a player who comes early.
        for (const int wait : std::set{0, survey_.settled_tick()}) {
            Inputs run(wait);
            const Moment origin = runner().play(survey_.spawn(), run).back();
            const SearchResult result =
                origin.is_running() && !is_there(origin)
                    ? search_from_moment({runner(), survey_.space(), field, is_there}, origin,
                                         survey_.space().patience() / 2)
                    : SearchResult{.arrives = origin.is_running()};
            if (result.arrives) {
                run.insert(run.end(), result.inputs.begin(), result.inputs.end());
                return run;
            }
        }
        return std::nullopt;
    }

    void look_in_limbos(TrapSurvey& result) {
        for (const Limbo& limbo : find_limbos(survey_)) {
            const Point feet = rounded(to_pixels(limbo.moment.hero.body.feet));
            const auto has_it = [&](const Trap& known) { return known.contains(feet); };
            if (std::ranges::any_of(result.traps, has_it) || gets_out_soon(limbo.moment)) {
                continue;
            }
            result.is_open_everywhere = false;
            std::optional<Inputs> way_in = find_way_into(limbo);
            if (std::optional<Trap> trap =
                    way_in ? try_to_get_out(std::move(*way_in)) : std::nullopt) {
                result.traps.push_back(std::move(*trap));
            }
        }
    }

    std::optional<Inputs> find_way_into(const Limbo& limbo) {
        TerrainMap map = survey_.map().leading_to({});
        for_each_point(map.lattice.cells_under(pixels_under(limbo.range)),
                       [&](Point cell) { map.exits.push_back(map.lattice.index_of(cell)); });
        const auto is_caught = [&](const Moment& moment) {
            return moment.is_running() && limbo.range.contains(moment.hero.body.feet) &&
                   limbo_after(survey_, moment);
        };
        std::optional<Inputs> run = find_way_to(map, is_caught);
        if (run) {
            run->resize(run->size() + 2 * ticks_per_second);
        }
        return run;
    }

    std::optional<Trap> try_to_get_out(Inputs run) {
        const Moment arrived = runner().play(survey_.spawn(), run).back();
        const std::optional<std::size_t> floor = survey_.floor_under(arrived);
        std::set<std::size_t> floors;
        if (floor) {
            note_try(*floor, arrived);
            floors.insert(*floor);
        }
        // A player may stand there until all that happens once is over, and the hole has closed.
        const int settled =
            std::max(survey_.settled_tick(), runner().log().settles_at(arrived.devices));
        const Inputs pause(std::max(settled - arrived.tick, ticks_per_second / 2));
        const Moment resting = runner().play(arrived, pause).back();
        run.insert(run.end(), pause.begin(), pause.end());

        const Lattice& lattice = survey_.map().lattice;
        std::set<int> cells;
        const SearchContext context = survey_.context_for([&](const Moment& moment) {
            const Box box = box_of(moment.hero.body, survey_.stage().shape);
            if (const std::optional<std::size_t> passed = survey_.floor_under(moment)) {
                floors.insert(*passed);
            }
            cells.insert(lattice.index_near({box.centre().x, box.y + 1}));
            cells.insert(lattice.index_near(moment.hero.body.feet));
            return is_free(moment);
        });
        const SearchResult attempt =
            is_free(resting) ? SearchResult{.arrives = true}
                             : search_from_moment(context, resting, survey_.space().patience() / 2);
        if (attempt.arrives) {
            if (floor && survey_.repeats() && survey_.only_opens() && is_as_at_spawn(resting)) {
                status_[*floor] = FloorStatus::free;
            }
            note_tries_along(runner().play(resting, attempt.inputs));
            return std::nullopt;
        }
        for (const std::size_t each : floors) {
            status_[each] = FloorStatus::settled;
        }
        run.insert(run.end(), attempt.inputs.begin(), attempt.inputs.end());
        run.resize(run.size() + ticks_per_second);
        Trap trap{rounded(to_pixels(resting.hero.body.feet)), {}, std::move(run)};
        for (const int cell : cells) {
            add_to_strips(trap.region, lattice.pixels_of(lattice.cell_of(cell)));
        }
        return trap;
    }

    Survey survey_;
    std::vector<Opener> openers_;
    /// By floor.
    std::vector<FloorStatus> status_;
    std::map<FloorCase, std::vector<Progress>> tried_;
};

} // namespace

TrapSurvey search_for_traps(const Stage& stage, const Inputs& way_out,
                            const ShouldStop& should_stop, std::vector<Opener> openers,
                            std::set<Signal>* sendable) {
    TrapSearch search(stage, std::move(openers), should_stop);
    TrapSurvey survey = search.run(way_out);
    if (sendable != nullptr) {
        search.find_sendable(*sendable);
    }
    return survey;
}

} // namespace ghostline
