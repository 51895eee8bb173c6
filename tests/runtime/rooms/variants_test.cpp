#include "rooms/variant_sample.h"
#include "runtime/rooms/rooms.h"

#include <set>

namespace ghostline::test {
namespace {

Project floor_only() {
    return level("S..........E\n############");
}

bool appears(const Project& project, Id entity, int seed) {
    const Area& area = first_area(project);
    return find_entity(with_variant(area, variant_for(area, seed)), entity) != nullptr;
}

} // namespace

TEST_CASE("An optional entity appears about as often as its chance") {
    Project project = floor_only();
    const Id coin = place(project, {40, 8}, Coin{});
    variation_of(project, coin).chance = 0.3;
    int times = 0;
    for (int seed = 1; seed <= 2000; ++seed) {
        times += appears(project, coin, seed) ? 1 : 0;
    }
    CHECK(times > 520);
    CHECK(times < 680);
}

TEST_CASE("Adding an optional entity rerolls no other") {
    Project project = floor_only();
    const Id platform = place(project, {40, 0}, Platform{});
    variation_of(project, platform) = {.chance = 0.5, .jitter = {8, 4}};
    Project more = project;
    const Id coin = place(more, {80, 8}, Coin{});
    variation_of(more, coin).chance = 0.5;
    for (int seed = 1; seed <= 50; ++seed) {
        Variant variant = variant_for(first_area(more), seed);
        std::erase_if(variant, [&](const VariantChange& each) { return each.entity == coin; });
        CHECK(variant == variant_for(first_area(project), seed));
    }
}

TEST_CASE("A group always has its least number, and any member can be missing") {
    Project project = floor_only();
    std::vector<Id> coins;
    for (int index = 0; index < 4; ++index) {
        coins.push_back(place(project, {40 + 16 * index, 8}, Coin{}));
        variation_of(project, coins.back()) = {.chance = 0.1, .group = "loot", .at_least = 2};
    }
    std::set<Id> missed;
    for (int seed = 1; seed <= 100; ++seed) {
        const Variant variant = variant_for(first_area(project), seed);
        CHECK(variant.size() <= 2);
        std::ranges::transform(variant, std::inserter(missed, missed.end()),
                               &VariantChange::entity);
    }
    CHECK(missed.size() == 4);
}

TEST_CASE("Jitter reaches every place within its range, and no other") {
    Project project = floor_only();
    const Id coin = place(project, {40, 8}, Coin{});
    variation_of(project, coin).jitter = {2, 1};
    std::set<Point> places;
    for (int seed = 1; seed <= 300; ++seed) {
        const Area& area = first_area(project);
        places.insert(find_entity(with_variant(area, variant_for(area, seed)), coin)->position);
    }
    CHECK(places.size() == 15);
    CHECK(*places.begin() == Point{38, 7});
    CHECK(*places.rbegin() == Point{42, 9});
}

TEST_CASE("Few variants are all tried, and coins do not multiply them") {
    Project project = floor_only();
    for (int index = 0; index < 4; ++index) {
        const Id platform = place(project, {16 * index, 0}, Platform{});
        variation_of(project, platform).chance = 0.5;
        const Id coin = place(project, {16 * index, 8}, Coin{});
        variation_of(project, coin).chance = 0.5;
    }
    CHECK(describe(sample_variants(first_area(project))) == "all 16 variants");
}

TEST_CASE("Many variants are sampled by their extremes and by stated seeds") {
    Project project = floor_only();
    const Id first = place(project, {32, 0}, Platform{});
    const Id second = place(project, {112, 0}, Platform{});
    variation_of(project, first).jitter = {20, 0};
    variation_of(project, second).jitter = {20, 0};
    const VariantSample sample = sample_variants(first_area(project));
    CHECK(sample.variants.size() == most_sampled_variants);
    CHECK_THAT(describe(sample), Catch::EndsWith("of 1,681 variants"));
    CHECK(std::ranges::any_of(sample.variants, [&](const NamedVariant& each) {
        const Area area = with_variant(first_area(project), each.variant);
        return find_entity(area, second)->position.x - find_entity(area, first)->position.x == 120;
    }));
}

} // namespace ghostline::test
