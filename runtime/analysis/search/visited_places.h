// What random play remembers: a few states in each cell that it has come to, to go on from.
#pragma once

#include "search/search_context.h"

#include <unordered_map>

namespace ghostline {

/// The same numbers on every machine.
class Dice {
public:
    /// Each of a play's dice throws numbers of its own.
    Dice(std::uint8_t play, std::uint64_t index)
        : throws_(index << 40 | std::uint64_t{play} << 32) {}

    int below(std::ptrdiff_t limit) {
        return static_cast<int>((hash_of(++throws_) >> 32) * limit >> 32);
    }
    bool chance_in_ten(int chances) { return below(10) < chances; }

private:
    std::uint64_t throws_;
};

struct PlayedState {
    Moment moment;
    Trail::Link link = Trail::root;
    /// Pressed since then, but with timing that cannot be judged until the next landing.
    Inputs unjudged;
};

class VisitedPlaces {
public:
    explicit VisitedPlaces(const SearchContext& context) : context_(context) {}

    bool empty() const { return places_.empty(); }
    /// Only a huge area has so many.
    bool is_full() const { return kept_ >= most_kept; }

    /// Tells its place from others.
    std::uint64_t place_of(const Runner& runner, const Moment& moment) const;
    bool has(std::uint64_t place) const { return indices_.contains(place); }

    /// Keeps it in the place of `end`, which it leads to. True if it is the first there.
    bool add(const PlayedState& visit, const Moment& end, Dice& dice);

    /// Favours footings, places that are little tried, and those near the exit, the more so
    /// with more rivals.
    PlayedState pick(Dice& dice, int most_rivals);
    /// Any that shares its place with `like`, or else that one.
    const PlayedState& pick_near(const PlayedState& like, Dice& dice) const;

private:
    static constexpr int most_kept = 120'000;

    /// A cell, with a footing or without, and with the same errands done and the same upgrades.
    struct Place {
        std::vector<PlayedState> visits;
        Cost remaining = 0;
        int picks = 0;
    };

    const SearchContext& context_;
    std::vector<Place> places_;
    std::vector<std::size_t> with_footing_;
    std::unordered_map<std::uint64_t, std::size_t> indices_;
    int kept_ = 0;
};

} // namespace ghostline
