#include "support/catch.h"
#include "support/levels.h"
#include "tiling/rule_tiler.h"
#include "tiling/tile_cache.h"

namespace ghostline::test {
namespace {

constexpr int any = pattern::any_terrain;
/// On the built-in sheet the first is opaque and the second is not.
constexpr Point opaque_tile{9, 2};
constexpr Point clear_tile{0, 9};

std::vector<Tile> run_rules(std::string_view sketch, std::vector<Rule> rules) {
    Project project = level(sketch);
    project.rule_sets.emplace_back(RuleSet{Id{1}, "Rules", {{"Group", true, std::move(rules)}}});
    const Area& area = first_area(project);
    const Layer layer{.id = Id{2}, .kind = RulesLayer{{main_layer(area)->id}, {Id{1}}}};
    return TileCache().of(project, area, layer).tiles_in(area.bounds.grown(32));
}

std::vector<Point> cells_of(const std::vector<Tile>& tiles) {
    std::vector<Point> cells;
    std::ranges::transform(tiles, std::back_inserter(cells), &Tile::cell);
    return cells;
}

} // namespace

TEST_CASE("The rule hash and noise give LDtk's numbers") {
    CHECK(rule_hash(0, {0, 0}, 100) == 0);
    CHECK(rule_hash(1, {0, 0}, 100) == 92);
    CHECK(rule_hash(1234567, {3, 5}, 100) == 24);
    CHECK(rule_hash(9999999, {255, 127}, 100) == 74);
    CHECK(rule_hash(4242, {4095, 4095}, 7) == 0);
    CHECK(rule_noise(1234567, {0.6, 1}, 2) == Approx(-0.0902352532).margin(1e-9));
    CHECK(rule_noise(15000000, {61.4, 7.2}, 3) == Approx(0.0098209928).margin(1e-9));
}

TEST_CASE("A pattern fails outside the area unless the rule says what is there") {
    Rule left_end{.pattern = {{0, 0, 0}, {-any, 1, 0}, {0, 0, 0}}, .alternatives = {{clear_tile}}};
    CHECK(cells_of(run_rules("##.##", {left_end})) == std::vector<Point>{{3, 0}});
    left_end.outside = 0;
    CHECK(cells_of(run_rules("##.##", {left_end})) == std::vector<Point>{{0, 0}, {3, 0}});
}

TEST_CASE("A flipped match mirrors its tiles and their offsets") {
    const Rule edge{.pattern = {{0, 0, 0}, {-any, 1, 0}, {0, 0, 0}},
                    .alternatives = {{clear_tile}},
                    .flip_x = true,
                    .offset = {3, 1}};
    const std::vector<Tile> tiles = run_rules(".##.", {edge});
    REQUIRE(tiles.size() == 2);
    CHECK(tiles[0].shift == Point{3, 1});
    CHECK(tiles[1].shift == Point{-3, 1});
    CHECK(tiles[1].flips == Flips{Flip::x});
}

TEST_CASE("A cell is locked by a rule that stops on a match, or by an opaque tile") {
    const auto [art, stops, count] =
        GENERATE(std::tuple(clear_tile, true, 1U), std::tuple(opaque_tile, false, 1U),
                 std::tuple(clear_tile, false, 2U));
    const Rule first{.pattern = {{1}}, .alternatives = {{art}}, .stop_on_match = stops};
    const Rule second{.pattern = {{any}}, .alternatives = {{{1, 9}}}};
    const std::vector<Tile> tiles = run_rules("#", {first, second});
    CHECK(tiles.size() == count);
    CHECK(tiles.back().art == art);
}

TEST_CASE("A stamp keeps its arrangement around its pivot") {
    const Rule stamp{
        .pattern = {{1}}, .alternatives = {{{4, 12}, {5, 12}, {4, 13}}}, .pivot = {0.5, 1}};
    const std::vector<Tile> tiles = run_rules("#", {stamp});
    REQUIRE(tiles.size() == 3);
    CHECK(tiles[0].shift == Point{-8, -16});
    CHECK(tiles[1].shift == Point{8, -16});
    CHECK(tiles[2].shift == Point{-8, 0});
}

TEST_CASE("Modulo and checker thin a rule out") {
    Rule rule{.pattern = {{1}},
              .alternatives = {{clear_tile}},
              .modulo = {2, 1},
              .modulo_offset = {1, 0}};
    CHECK(cells_of(run_rules("####\n####", {rule})) ==
          std::vector<Point>{{1, 0}, {3, 0}, {1, 1}, {3, 1}});
    rule.checker = Checker::horizontal;
    CHECK(cells_of(run_rules("####\n####", {rule})) ==
          std::vector<Point>{{0, 0}, {2, 0}, {1, 1}, {3, 1}});
}

} // namespace ghostline::test
