#include "surveys/coins.h"

#include "search/first_route.h"
#include "stepping/query.h"
#include "surveys/survey.h"

#include <map>

namespace ghostline {
namespace {

/// In cells each way, of the piece of the map in which a coin is first looked for.
constexpr int neighbourhood = 20;

TerrainMap cropped(const TerrainMap& map, Rect cells) {
    TerrainMap piece{map.lattice};
    piece.lattice.origin = map.lattice.pixels_of(cells.origin()).origin();
    piece.lattice.size = {cells.width, cells.height};
    for_each_point(cells, [&](Point cell) {
        piece.features.push_back(map.features[map.lattice.index_of(cell)]);
    });
    return piece;
}

/// Most coins are a short way off a run that is known, so each is first looked for from there. Only
/// those that this misses get a search of the whole stage, whose run is then known too.
class CoinSearch {
public:
    CoinSearch(const Stage& stage, std::set<Id> coins, const ShouldStop& should_stop)
        : survey_(stage, should_stop), missing_(std::move(coins)), should_stop_(should_stop) {}

    void follow(const Inputs& run) {
        if (survey_.was_stopped()) {
            return;
        }
        Runner& runner = survey_.runner();
        runner.return_coins();
        const std::vector<Moment> moments =
            runner.play(survey_.spawn(), run, Runner::Hits::are_allowed);
        const std::vector<int> taken_at = runner.world().taken_at;
        if (moments.back().has_arrived()) {
            survey_.learn_from(survey_.spawn(), run);
        }
        for (std::uint32_t index = 0; index < taken_at.size(); ++index) {
            const Id coin = survey_.stage().triggers[index].entity;
            if (taken_at[index] != 0 && missing_.contains(coin) &&
                (moments.back().has_arrived() || survey_.finishes_from(moments.back()) ||
                 survey_.finishes_from(moments[taken_at[index]]))) {
                missing_.erase(coin);
            }
        }
        for (const Moment& moment : moments) {
            if (moment.is_running() && moment.tick % 4 == 0) {
                remember(moment);
            }
        }
    }

    std::set<Id> run() && {
        // One failure decides the verdict. The others are for the count, and need less care.
        constexpr int most_failures = 12;
        int failures = 0;
        for (const Fixture& coin : survey_.stage().triggers.all()) {
            if (survey_.was_stopped() || !missing_.contains(coin.entity) || fetch_nearby(coin) ||
                failures >= most_failures) {
                continue;
            }
            const Finding finding =
                find_route(passing(survey_.stage(), {&coin.box, 1}),
                           {.polish = 0,
                            .depth = failures == 0 ? SearchDepth::usual : SearchDepth::glance,
                            .should_stop = should_stop_});
            if (finding.found()) {
                follow(finding.inputs);
            } else {
                ++failures;
            }
        }
        return std::move(missing_);
    }

private:
    Point cell_of(const Moment& moment) const {
        return survey_.map().lattice.cell_at(pixel_at_feet(moment.hero.body.feet));
    }

    void remember(const Moment& moment) {
        known_[floor_div(cell_of(moment), neighbourhood)].push_back(moment);
    }

    std::vector<Moment> known_within(Rect cells) const {
        std::vector<Moment> moments;
        for_each_point(cover(cells, neighbourhood), [&](Point district) {
            if (const auto found = known_.find(district); found != known_.end()) {
                std::ranges::copy_if(
                    found->second, std::back_inserter(moments),
                    [&](const Moment& moment) { return cells.contains(cell_of(moment)); });
            }
        });
        return moments;
    }

    bool fetch_nearby(const Fixture& coin) {
        constexpr int rungs = 3;
        constexpr Work stall_limit = 60'000;
        const Stage& stage = survey_.stage();
        const Lattice& lattice = survey_.map().lattice;
        // Cells go by the feet, and the head can take it too.
        Box touched = coin.box;
        touched.height += stage.shape.height / 2;
        const Rect cells = lattice.cells_under(pixels_under(touched));
        const Rect around = cells.grown(neighbourhood).clipped(lattice.cells());
        const std::vector<Moment> starts = known_within(around);
        if (cells.empty() || starts.empty()) {
            return false;
        }
        TerrainMap piece = cropped(survey_.map(), around);
        for_each_point(cells, [&](Point cell) {
            piece.exits.push_back(piece.lattice.index_of(cell - around.origin()));
        });
        const FieldStack field(stage, piece, {.ignores_stops = true}, survey_.runner().effort());
        const auto keeps_it = [&](const Moment& moment) {
            const bool is_kept = box_of(moment.hero.body, stage.shape).overlaps(coin.box) &&
                                 survey_.finishes_from(moment);
            if (is_kept && moment.is_running()) {
                remember(moment);
            }
            return is_kept;
        };
        const SearchContext context{survey_.runner(), survey_.space(), field, keeps_it};
        for (int rung = 0; rung < rungs && !survey_.was_stopped(); ++rung) {
            if (find_first_route(context, survey_.space().resolution(rung), {.moments = starts},
                                 stall_limit)
                    .arrives) {
                missing_.erase(coin.entity);
                return true;
            }
        }
        return false;
    }

    Survey survey_;
    std::set<Id> missing_;
    const ShouldStop& should_stop_;
    /// Moments of real runs from the spawn, by where they are.
    std::map<Point, std::vector<Moment>> known_;
};

} // namespace

std::set<Id> coins_not_kept(const Stage& stage, const std::set<Id>& coins,
                            std::span<const Inputs> runs, const ShouldStop& should_stop) {
    if (coins.empty()) {
        return {};
    }
    CoinSearch search(stage, coins, should_stop);
    for (const Inputs& run : runs) {
        search.follow(run);
    }
    return std::move(search).run();
}

} // namespace ghostline
