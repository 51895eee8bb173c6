#include "document/path_edits.h"
#include "geometry/motion.h"
#include "support/catch.h"

namespace ghostline::test {
namespace {

Path three_keys() {
    return {.keys = {{0, {0, 0}, Easing::linear},
                     {60, {60, 0}, Easing::linear},
                     {90, {60, 30}, Easing::linear}}};
}

} // namespace

TEST_CASE("A key inserted on the way lies where the path already was") {
    Path path = three_keys();
    CHECK(insert_key(path, 15) == 1);
    CHECK(path.keys[1] == PathKey{15, {15, 0}, Easing::linear});
    CHECK(insert_key(path, 60) == 2);
    CHECK(path.keys.size() == 4);
}

TEST_CASE("A retimed key stops short of its neighbours, or ripples the later ones") {
    Path path = three_keys();
    retime_key(path, 1, 500, false);
    CHECK(path.keys[1].tick == 89);
    retime_key(path, 1, -5, false);
    CHECK(path.keys[1].tick == 1);
    retime_key(path, 1, 201, true);
    CHECK(path.keys[2].tick == 290);
}

TEST_CASE("A path left with one key stands still") {
    Path path = three_keys();
    remove_key(path, 1);
    remove_key(path, 1);
    CHECK(path.keys.empty());
}

TEST_CASE("A phase brings keys earlier, and round again") {
    Path path = three_keys();
    path.phase_ticks = 70;
    CHECK(first_tick_at_key(path, 2) == 20);
    CHECK(first_tick_at_key(path, 1) == 170);
}

TEST_CASE("A bent segment passes through its bend, and still meets its keys") {
    Path path = three_keys();
    path.keys[0].bend = {0, -20};
    CHECK(to_pixels(path_offset(path, 30)) == Vec2{30, -20});
    CHECK(to_pixels(path_offset(path, 60)) == Vec2{60, 0});
    CHECK(path_extent(path).y <= -20);
}

TEST_CASE("Constant speed shares the time out by length") {
    Path path = three_keys();
    path.keys[1] = {10, {60, 0}, Easing::ease_in_out};
    make_speed_constant(path);
    CHECK(path == three_keys());
}

} // namespace ghostline::test
