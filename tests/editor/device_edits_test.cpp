#include "document/clips.h"
#include "document/cycle_edits.h"
#include "document/entity_types.h"
#include "document/wiring.h"
#include "playtest/spring_arcs.h"
#include "schema/follow.h"
#include "support/catch.h"
#include "support/levels.h"
#include "tools/fitting.h"

namespace ghostline::test {
namespace {

constexpr std::string_view hall_with_a_shaft = R"(
    ####...#####
    ####...#####
    ####...#####
    #..........#
    #..........#
    #S.........#
    ############)";

Entity dropped(const EntityKind& kind, Point cell) {
    return placement(first_area(level(hall_with_a_shaft)), kind, to_real(cell * 16) + Vec2{8, 8},
                     true);
}

Id place_named(Project& project, Point position, const EntityKind& kind) {
    Entity entity{.position = position, .kind = kind};
    name_new_device(project, first_area(project), entity);
    return place(project, position, entity.kind);
}

std::set<std::pair<Id, Id>> wired_pairs(const Project& project) {
    std::set<std::pair<Id, Id>> pairs;
    for (const Wire& wire : wires_in(project, first_area(project))) {
        pairs.emplace(wire.from, wire.to);
    }
    return pairs;
}

Entity actor_in(const Project& project, Id id) {
    return actor_of(project, *find_entity(first_area(project), id));
}

} // namespace

TEST_CASE("A dropped spring turns away from the floor, wall or ceiling beside it") {
    const auto direction_at_cell = [](Point cell) {
        return std::get<Spring>(dropped(Spring{}, cell).kind).direction;
    };
    CHECK(direction_at_cell({1, 5}) == Direction::up);
    CHECK(direction_at_cell({1, 4}) == Direction::right);
    CHECK(direction_at_cell({10, 4}) == Direction::left);
    CHECK(direction_at_cell({2, 3}) == Direction::down);
    CHECK(bounds_of(dropped(Spring{}, {10, 4})) == Rect{168, 64, 8, 16});
}

TEST_CASE("A dropped lock, gate or laser reaches across its corridor or its shaft") {
    CHECK(bounds_of(dropped(KeyLock{}, {8, 3})) == Rect{128, 48, 16, 48});
    CHECK(bounds_of(dropped(Gate{}, {5, 1})) == Rect{64, 16, 48, 16});
    CHECK(bounds_of(dropped(Killzone{.look = KillzoneLook::laser}, {8, 4})) ==
          Rect{132, 48, 8, 48});
}

TEST_CASE("A second switch gets its own signal, and a new gate takes the nearest switch's") {
    Project project = level(hall_with_a_shaft);
    const Id first = place_named(project, {30, 80}, Lever{});
    const Id second = place_named(project, {150, 80}, Lever{});
    const Id near_first = place_named(project, {40, 48}, Gate{});
    const Id near_second = place_named(project, {130, 48}, Gate{});
    CHECK(wired_pairs(project) ==
          std::set{std::pair(first, near_first), std::pair(second, near_second)});
}

TEST_CASE("Two switches that are joined both work all that either did") {
    Project project = level(hall_with_a_shaft);
    const Id first = place_named(project, {30, 80}, Lever{});
    const Id second = place_named(project, {150, 80}, Lever{});
    place_named(project, {40, 48}, Gate{});
    place_named(project, {130, 48}, Gate{});
    connect(Project(project), edit_first_area(project), first, second);
    CHECK(wired_pairs(project).size() == 4);
}

TEST_CASE("Teleporters that are pasted together lead to each other") {
    Project project = level(hall_with_a_shaft);
    const Id left = place_named(project, {32, 64}, Teleporter{});
    const Id right = place_named(project, {64, 64}, Teleporter{});
    const Area clip =
        copy_selection({}, first_area(project), {first_area(project).id, {left, right}});
    IdSource ids(77);
    const std::vector<Id> pasted =
        paste_clip(Project(project), edit_first_area(project), clip, {64, 0}, &ids).selection;
    CHECK(wired_pairs(project) ==
          std::set<std::pair<Id, Id>>{
              {left, right}, {right, left}, {pasted[0], pasted[1]}, {pasted[1], pasted[0]}});
}

TEST_CASE("A flip turns an entity that blows as its type does") {
    Project project = level(hall_with_a_shaft);
    project.entity_types.emplace_back(EntityType{.id = Id{5}, .acts_as = {Wind{}}});
    Entity fan{.kind = Custom{.type = {Id{5}}}};
    flip_entity(project, fan, {0, 0, 64, 64}, Axis::x);
    CHECK(std::get<Wind>(actor_of(project, fan).kind).direction == Direction::left);
}

TEST_CASE("An edit to several custom entities leaves each its own signal") {
    const auto gate = [](const char* signal, bool is_timed) {
        return Custom{.acts_as =
                          Acting{Gate{.lock = {Until::signal, signal}, .schedule = {is_timed}}}};
    };
    Custom other = gate("B", false);
    copy_changes(other, gate("A", false), gate("A", true));
    CHECK(other == gate("B", true));
}

TEST_CASE("A third teleporter starts a new pair") {
    Project project = level(hall_with_a_shaft);
    std::string pairs;
    for (int index = 0; index < 5; ++index) {
        pairs += std::get<Teleporter>(
                     actor_in(project, place_named(project, {20 * index, 64}, Teleporter{})).kind)
                     .pair;
    }
    CHECK(pairs == "AABBC");
    CHECK(wired_pairs(project).size() == 4);
}

TEST_CASE("Connecting gives each kind a likely response, and disconnecting takes it away") {
    Project project = level(hall_with_a_shaft);
    const Id lever = place(project, {}, Lever{.signal = "lift"});
    const auto [kind, response] = GENERATE(
        table<EntityKind, OnSignal>({{Killzone{}, OnSignal::turns_off},
                                     {Wind{}, OnSignal::turns_on},
                                     {Platform{}, OnSignal::turns_on},
                                     {rising_platform(), OnSignal::starts_path},
                                     {Custom{.acts_as = Acting{Killzone{}}}, OnSignal::turns_off},
                                     {Exit{}, OnSignal::nothing},
                                     {Door{}, OnSignal::nothing},
                                     {Gate{}, OnSignal::nothing}}));
    const Id target = place(project, {}, kind);
    connect(project, edit_first_area(project), lever, target);
    CHECK(wired_pairs(project) == std::set{std::pair(lever, target)});
    CHECK(on_signal_of(actor_in(project, target)) == response);
    disconnect(project, edit_first_area(project), target);
    CHECK(wired_pairs(project).empty());
}

TEST_CASE("Connecting a gate that two switches open gives it and one of them a free signal") {
    Project project = level(hall_with_a_shaft);
    const std::array ids{place(project, {}, Lever{}), place(project, {}, Gate{}),
                         place(project, {}, Lever{}), place(project, {}, Gate{})};
    connect(project, edit_first_area(project), ids[2], ids[3]);
    CHECK(wired_pairs(project) == std::set{std::pair(ids[0], ids[1]), std::pair(ids[2], ids[3])});
}

TEST_CASE("A schedule's bar is dragged by its middle or by either end") {
    using enum BarGrip::Part;
    const Schedule usual{.is_timed = true};
    CHECK(with_bar_dragged(usual, {whole, 120}, 150, false) == Schedule{true, 60, 60, 90});
    CHECK(with_bar_dragged(usual, {end, 120}, 150, false) == Schedule{true, 30, 90, 0});
    CHECK(with_bar_dragged(usual, {end, 0}, 900, false) == Schedule{true, 119, 1, 0});
    CHECK(with_bar_dragged(usual, {end, 0}, 90, true) == Schedule{true, 90, 60, 0});
    CHECK(with_bar_dragged(usual, {start, 120}, 90, false) == Schedule{true, 90, 30, 30});
    CHECK(with_bar_dragged(usual, {start, 120}, 150, true) == Schedule{true, 60, 90, 0});
}

TEST_CASE("Fitting stretches every selected cycle to the longest, in whole beats and in one step") {
    Project project = level(hall_with_a_shaft);
    const Schedule quick{true, 10, 30, 20};
    const std::vector ids{
        place(project, {}, Killzone{.schedule = quick}),
        place(project, {}, Platform{.path = {{{0, {}}, {85, {32, 0}}}}}),
        place(project, {},
              Platform{.path = {{{0, {}}, {1, {1, 0}}, {31, {32, 0}}}, Repeat::loop, 1}}),
        place(project, {}, Custom{.acts_as = Acting{Wind{.schedule = quick}}})};
    Workspace workspace(OpenedProject{project});
    workspace.select(ids);
    fit_cycles(workspace, 30);
    for (const Id id : ids) {
        CHECK(longest_cycle(actor_in(workspace.project(), id)) == 180);
    }
    CHECK(*schedule_of(actor_in(workspace.project(), ids[0])) == Schedule{true, 45, 135, 90});
    CHECK(workspace.document().steps_done() == 1);
}

TEST_CASE("A spring's arc rises as far as it throws, and ends where the hero lands") {
    Project project = level(std::string(12, '\n') + "S\n" + std::string(40, '#'));
    const int floor = first_area(project).bounds.bottom() - 16;
    const Id spring = place(project, {64, floor - 8}, Spring{});
    const Trace arc = spring_arc(stage_of(project), spring, 0, {Button::right});
    const Sample top =
        std::ranges::min(arc.samples, {}, [](const Sample& each) { return each.feet.y; });
    CHECK(floor - top.feet.y == Approx(128).margin(0.1));
    CHECK(arc.samples.back().feet.y == floor);
    CHECK(arc.samples.back().feet.x > 150);
}

} // namespace ghostline::test
