// What random play remembers: a few states in each cell that it has come to, to go on from.
#pragma once

#include "search/search_context.h"

#include <unordered_map>

namespace ghostline {

/// The same numbers on every machine.
class Dice {
public:
    explicit Dice(std::uint64_t seed = 0) : throws_(seed << 40) {}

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
};

class VisitedPlaces {
public:
    explicit VisitedPlaces(const SearchContext& context) : context_(context) {}

    bool empty() const { return places_.empty(); }
    /// Only a huge area has so many.
    bool is_full() const { return kept_ >= most_kept; }

    /// True if it is the first in its place.
    bool add(const PlayedState& visit, Dice& dice);

    /// Favours footings, places that are little tried, and those near the exit.
    PlayedState pick(Dice& dice);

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
