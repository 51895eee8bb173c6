// The variants of an area that stand for all of them.
#pragma once

#include "model/area.h"

namespace ghostline {

struct NamedVariant {
    /// Such as "fewest platforms, shifted apart" or "seed 7".
    std::string name;
    Variant variant;
};

struct VariantSample {
    /// At least one. The extremes come first, as they are the likeliest to fail.
    std::vector<NamedVariant> variants;
    /// How many there are that differ in what a route meets. Coins and labels do not count.
    double total = 1;
    std::size_t extremes = 0;
    int seeds = 0;

    bool is_complete() const { return seeds == 0; }
};

constexpr std::size_t most_sampled_variants = 32;

VariantSample sample_variants(const Area& area);

/// "all 16 variants", "10 extremes and 22 others from seeds 1 to 25, of 4,096 variants".
std::string describe(const VariantSample& sample);

} // namespace ghostline
