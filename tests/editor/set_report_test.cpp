#include "support/catch.h"
#include "support/flat_sheets.h"
#include "tileset_studio/set_report.h"

namespace ghostline::test {
namespace {

/// A box of ground, and another, for each test to add to.
struct Checked : FlatSheet {
    static constexpr Color soil = rgb(0x804000);
    static constexpr Color turf = rgb(0x00c000);
    static constexpr Color rock = rgb(0x4040a0);
    static constexpr Color wrong = rgb(0xff00ff);

    Checked() {
        add_box("soil", {1, 1}, soil, turf);
        add_box("rock", {5, 1}, rock, white);
    }

    Autotile& set() { return tileset.autotiles.front(); }
    SetReport report(std::size_t index = 0) const {
        return check_set(level("#"), tileset, tileset.autotiles[index]);
    }
    bool blames(Point tile, std::size_t index = 0) const {
        return std::ranges::any_of(
            report(index).seams.findings, [&](const sheets::Finding& finding) {
                return finding.seams[0].a == tile || finding.seams[0].b == tile;
            });
    }
};

} // namespace

TEST_CASE_METHOD(Checked, "The seam check looks at every frame of an animated tile") {
    paint({2, 6}, soil);
    paint({2, 6}, turf, {0, 0, 16, 3});
    tileset.animations = {{{2, 1}, {{2, 6}}}};
    CHECK(report().faults() == 0);
    paint({2, 6}, wrong, {0, 0, 16, 3});
    CHECK(blames({2, 6}));
}

TEST_CASE_METHOD(Checked, "A cut line through a rim is reported, with where to move it") {
    for (const int column : {1, 2, 3}) {
        paint({column, 1}, turf, {0, 0, 16, 11});
    }
    REQUIRE(report().remarks.size() == 1);
    CHECK(report().remarks[0].words.ends_with("from 8 to 11 px."));
    set().cut = {8, 11};
    CHECK(report().faults() == 0);
}

TEST_CASE_METHOD(Checked, "Overhangs must join each other, and fit") {
    for (const int column : {1, 2, 3}) {
        paint({column, 0}, turf, {0, 12, 16, 4});
    }
    set().overhang = {0, 4};
    CHECK(report().faults() == 0);
    set().overhang = {0, 3};
    CHECK(report().remarks.size() == 3);
    paint({4, 2}, rock, {0, 0, 6, 16});
    set().overhang = {3, 4};
    CHECK(report().remarks.size() == 1);
    set().overhang = {0, 4};
    paint({3, 0}, {}, {0, 12, 2, 4});
    CHECK(blames({3, 0}));
}

TEST_CASE_METHOD(Checked, "A slope's tile must have its shape, and join the ground beside it") {
    for (int x = 0; x < 16; ++x) {
        paint({1, 6}, soil, {x, 15 - x, 1, x + 1});
        paint({1, 6}, turf, {x, 15 - x, 1, std::min(3, x + 1)});
    }
    set().slopes = {{CellForm::slope, {}, {1, 6}}};
    CHECK(report().faults() == 0);
    set().slopes[0].flips = {Flip::x};
    CHECK(report().remarks.size() == 1);
    set().slopes[0].flips = {};
    paint({1, 6}, wrong, {15, 3, 1, 13});
    CHECK(blames({1, 6}));
}

TEST_CASE_METHOD(Checked, "A transition must end in the fill of what is outside it") {
    add_box("edge", {1, 5}, soil, rock).transition = {"soil", "rock"};
    CHECK(report(2).faults() == 0);
    tileset.autotiles.pop_back();
    add_box("edge", {1, 5}, soil, wrong).transition = {"soil", "rock"};
    CHECK(blames({6, 2}, 2));
}

TEST_CASE_METHOD(Checked, "A tile for several terrains must join each of them") {
    paint({1, 6}, soil);
    paint({1, 6}, rock, {8, 0, 8, 16});
    set().meetings = {{{"soil", "rock", "rock", "rock", "soil", "soil", "soil", "soil"}, {1, 6}}};
    CHECK(report().faults() == 0);
    paint({1, 6}, wrong, {14, 0, 2, 16});
    CHECK(blames({1, 6}));
}

} // namespace ghostline::test
