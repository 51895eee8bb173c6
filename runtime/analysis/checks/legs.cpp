#include "checks/legs.h"

#include "checks/fingerprints.h"
#include "replay/ending.h"
#include "rooms/staging.h"
#include "rooms/two_rooms.h"
#include "rooms/way_in.h"
#include "step/crossing.h"
#include "step/step.h"
#include "stepping/query.h"

namespace ghostline {
namespace {

/// The room behind an opening, for a hero who comes through with no keys.
struct NextRoom {
    Stage stage;
    WayIn way_in;
};

enum class Landing : std::uint8_t {
    /// The hero can only fall back, or die.
    none,
    /// It can go on, though not as one who is put down at the way in.
    as_it_comes,
    at_the_way_in,
};

class StopSurveyor {
public:
    StopSurveyor(const TourSearches& searches, const Area& drawn,
                 const Circumstances& circumstances, const SurveyRequest& request)
        : searches_(searches), circumstances_(circumstances), request_(request),
          area_(as_played(searches.project, drawn, circumstances)),
          stage_(stage_of(searches.project, area_, circumstances)) {}

    StopSurvey run() && {
        StopSurvey survey{.everything = with_everything(stage_, circumstances_.carried)};
        if (find_opening(area_, circumstances_.scenario.trip.from.id) != nullptr) {
            const Position feet = start_state(stage_, *stage_.spawn).hero.body.feet;
            const Length rise = std::min(stage_.shape.low_height, stage_.shape.height) / 2;
            survey.starts_inside = to_box(area_.bounds).contains(feet - Position{0, rise});
        }
        for (WayOut& way : ways_out_of(searches_.project, area_)) {
            survey.legs.push_back(leg_by(std::move(way)));
        }
        if (survey.legs.empty()) {
            survey.legs.push_back({.finding = {Outcome::no_exit}});
        }
        if (request_.tries_retries && !has_too_many_trips(area_)) {
            add_retries(survey.legs);
        }
        return survey;
    }

private:
    Leg leg_by(WayOut way) const {
        const Id goal = way.entities.front();
        // A room with too many trips already fails its layout check, and would take minutes.
        Passage passage =
            has_too_many_trips(area_) ? Passage{} : passage_on(leaving_by(stage_, way), hint(goal));
        if (const Opening* opening = find_opening(area_, goal);
            opening != nullptr && passage.finding.found()) {
            passage = landed(std::move(passage), way, *opening);
        }
        return {std::move(way), goal && goal == circumstances_.scenario.trip.from.id,
                std::move(passage.finding), std::move(passage.loot)};
    }

    /// An upgrade outlasts a death, so one that no run can take out may still be had.
    void add_retries(std::vector<Leg>& legs) const {
        Upgrades had = circumstances_.carried;
        for (const Leg& leg : legs) {
            for (const Loot& loot : leg.loot) {
                had = had | loot.upgrades;
            }
        }
        for (const Fixture& pickup : stage_.triggers.all()) {
            const Upgrades grant = granted_by(stage_, pickup);
            if (had.covers(grant)) {
                continue;
            }
            if (Finding finding = passage_on(ending_at(stage_, {&pickup.box, 1}), {}).finding;
                finding.found()) {
                had = had | grant;
                legs.push_back({.turns_back = true,
                                .finding = std::move(finding),
                                .loot = {{grant}},
                                .is_retry = true});
            }
        }
    }

    Inputs hint(Id goal) const {
        const auto found = request_.hints.find(goal);
        return found != request_.hints.end() ? found->second : Inputs{};
    }

    Passage passage_on(const Stage& one_way, const Inputs& hint) const {
        const auto [keys_travel, looks_for_skips] = request_.options;
        const std::uint64_t key =
            hash_inputs(hash_of(hash_entity_ids(hash_for_routes(one_way, area_), one_way),
                                keys_travel, looks_for_skips),
                        hint);
        if (const Passage* known = searches_.memo.passages.find(key)) {
            return *known;
        }
        Passage passage =
            find_passage(one_way, area_, hint, request_.options, searches_.should_stop);
        if (!searches_.is_stopped()) {
            searches_.memo.passages.keep(key, passage);
        }
        return passage;
    }

    /// To get a toe through an opening is not yet to get into the next room. This keeps the runs
    /// that do, and if some do not, looks for others that aim for a floor there.
    Passage landed(Passage passage, const WayOut& way, const Opening& opening) const {
        const Area& drawn = **find_area(searches_.project, opening.area);
        // A room that ships knows nothing of a draft beside it.
        if (find_opening(drawn, opening.id) == nullptr) {
            return passage;
        }
        const Area area = with_variant(drawn, variant_for(drawn, searches_.project.seed));
        const Stage stage = compile(searches_.project, area);
        const NextRoom next{stage, way_in_by(stage, *find_opening(area, opening.id))};
        const Stage real = leaving_by(stage_, way);

        std::vector<Loot> kept;
        const auto keep_landed = [&](std::vector<Loot> all) {
            bool have_all_settled = true;
            for (Loot& loot : all) {
                const Landing landing = land(loot, real, opening, next);
                const auto same = std::ranges::find(kept, loot);
                if (landing == Landing::at_the_way_in && same != kept.end() && same->entrant) {
                    *same = std::move(loot);
                } else if (landing != Landing::none && same == kept.end()) {
                    kept.push_back(std::move(loot));
                }
                have_all_settled = have_all_settled && landing == Landing::at_the_way_in;
            }
            return have_all_settled;
        };
        if (!keep_landed(std::move(passage.loot))) {
            const std::optional<Point> floor =
                next.way_in.is_footing ? std::optional(next.way_in.feet) : std::nullopt;
            const Stage further = with_landing(searches_.project, area_, real, opening, floor);
            keep_landed(passage_on(further, passage.finding.inputs).loot);
        }
        if (kept.empty()) {
            return {{Outcome::not_found, std::move(passage.finding.inputs)}};
        }
        if (!passage.finding.is_fought && !kept.front().run.empty()) {
            passage.finding.inputs = kept.front().run;
        }
        return {std::move(passage.finding), std::move(kept)};
    }

    /// Cuts its run off where it crosses, and gives it an entrant if it needs one.
    Landing land(Loot& loot, const Stage& real, const Opening& opening,
                 const NextRoom& next) const {
        if (loot.run.empty()) {
            // It takes a fight, after which a player can come through as they please.
            return Landing::at_the_way_in;
        }
        const State state = end_of_run(real, *real.spawn, loot.run);
        if (state.hero.fate != Fate::exit) {
            return Landing::none;
        }
        loot.run.resize(state.tick);
        const Entrant entrant = crossing_from(state, area_, opening);
        Upgrades upgrades = circumstances_.carried | loot.upgrades;
        upgrades.keys = {};
        const Stage stage = with_entrant(with_upgrades(next.stage, upgrades), entrant);
        if (next.way_in.is_footing && gets_to(stage, next.way_in.feet)) {
            return Landing::at_the_way_in;
        }
        upgrades.keys = keys_of(state.hero);
        if (!can_go_on(with_upgrades(stage, upgrades), opening.id)) {
            return Landing::none;
        }
        // One who drops in can steer as one who is put down there can.
        if (entrant.side == Side::top) {
            return Landing::at_the_way_in;
        }
        loot.entrant = entrant;
        return Landing::as_it_comes;
    }

    bool gets_to(const Stage& stage, Point feet) const {
        constexpr int short_walk = ticks_per_second / 2;
        const Input towards{feet.x < stage.spawn->x ? Button::left : Button::right};
        const Stage asked = as_asked(stage, {.goal = feet}, cell_size(area_));
        return end_of_run(asked, *asked.spawn, Inputs(short_walk, towards)).hero.fate ==
                   Fate::exit ||
               searches_.route(asked, {.polish = 0, .depth = SearchDepth::glance}).found();
    }

    bool can_go_on(const Stage& stage, Id way_in) const {
        const Box room = to_box(stage.bounds).grown(1);
        const Stage asked = or_standing_in(
            forbidding(stage, [&](const Fixture& each) { return each.entity == way_in; }),
            {&room, 1});
        const RouteRequest request{
            .earlier = Inputs(4 * ticks_per_second), .polish = 0, .depth = SearchDepth::glance};
        const Outcome outcome = searches_.route(asked, request).outcome;
        return outcome == Outcome::found || outcome == Outcome::needs_fight;
    }

    const TourSearches& searches_;
    const Circumstances& circumstances_;
    const SurveyRequest& request_;
    Area area_;
    Stage stage_;
};

} // namespace

Finding TourSearches::route(const Stage& stage, RouteRequest request) const {
    const std::uint64_t key = hash_inputs(
        hash_of(stage.hash, request.style, request.polish, request.depth), request.earlier);
    if (const Passage* known = memo.passages.find(key)) {
        return known->finding;
    }
    request.should_stop = should_stop;
    Finding finding = find_route(stage, request);
    if (!is_stopped()) {
        memo.passages.keep(key, {finding});
    }
    return finding;
}

StopSurvey survey_stop(const TourSearches& searches, const Area& area,
                       const Circumstances& circumstances, const SurveyRequest& request) {
    return StopSurveyor(searches, area, circumstances, request).run();
}

} // namespace ghostline
