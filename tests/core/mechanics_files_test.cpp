#include "support/levels.h"
#include "support/saved_project.h"

namespace ghostline::test {
namespace {

/// Has every shape and device, each with values that are not its defaults.
Project machinery() {
    Project project = level("S/#\\E\n#####");
    const Schedule blinking{true, 41, 42, 43};
    const Path path{{{0, {}}, {45, {8, -8}}}};
    place(project, {0, 0}, Spring{{8, 16}, Direction::left, 99, blinking, path});
    place(project, {8, 0}, Refill{.return_ticks = 77});
    place(project, {16, 0}, Key{.color = KeyColor::red});
    place(project, {24, 0}, KeyLock{.color = KeyColor::blue});
    place(project, {32, 0}, Wind{.speed = 55, .wiring = {OnSignal::turns_on, "Fan"}});
    place(project, {40, 0}, Teleporter{.pair = "Тайник", .sends = false});
    place(project, {48, 0}, Lever{"Fan", YieldsTo::touch, SwitchMode::timed, 88});
    place(project, {56, 0}, Platform{.path = path, .passes_speed = true});
    place(project, {64, 0},
          FreeShape{{{0, 0}, {33.5, -7}}, false, Collision::one_way, Finish::conveyor_left});
    project.entity_types.emplace_back(
        EntityType{.id = Id{20}, .name = "Mushroom", .acts_as = {Spring{.distance = 66}}});
    place(project, {72, 0}, Custom{.type = {Id{20}}, .acts_as = Acting{Killzone{}}, .path = path});
    project.tilesets.front().edit().tile_shapes = {{{1, 2}, {{{0, 16}, {16, 5}, {16, 16}}}}};
    project.loadouts = {Loadout{Id{21}, "Keyring", {.keys = {.green = 2}}}};
    project.tuning.water.sink_speed = 44;
    project.tuning.body.step_height = 4;
    return project;
}

} // namespace

TEST_CASE("Shapes and devices are saved whole") {
    const SavedProject saved(machinery());
    CHECK(saved.reopen() == machinery());
}

TEST_CASE("A shape or a device that makes no sense is refused by the name of its field") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {R"("distance": 99)", R"("distance": -5)", "].distance: -5 is outside the range"},
        {R"("direction": "left")", R"("direction": "in")", R"(].direction: "in" is not one of)"},
        {R"("on_time": 41)", R"("on_time": 0)", "].schedule.on_time: 0 is outside the range"},
        {R"("head_start": 43)", R"("head_start": -1)", "].schedule.head_start: -1 is outside"},
        {R"("return_time": 77)", R"("return_time": 0)", "].return_time: 0 is outside the range"},
        {R"("color": "red")", R"("color": "pink")", R"(].color: "pink" is not one of: gold)"},
        {R"("speed": 55)", R"("speed": 1e9)", "].speed: 1000000000 is outside the range"},
        {R"("time": 88)", R"("time": 0)", "].time: 0 is outside the range"},
        {R"("closed": false,)", "", "].points: a shape needs at least 3 points"},
        {"33.5", "70000", "].points[1]"},
        {R"("piece_of": 1)", R"("piece_of": 200)", "].piece_of: expected the value of a terrain"},
        {R"("finish": "ice")", R"("finish": "mud")", R"(].finish: "mud" is not one of: plain)"},
    }));
    const SavedProject saved(machinery());
    saved.replace(saved.area_file(), from, to);
    CHECK_FAILS_SAYING(saved.reopen(), message);
}

} // namespace ghostline::test
