#include "arena/weapon_preview.h"
#include "fights.h"
#include "formats/project_files.h"
#include "model/encounters.h"

#include <numbers>

using namespace ghostline;
using namespace ghostline::test;

namespace {

struct Fired {
    int tick = 0;
    int degrees = 0;

    bool operator==(const Fired&) const = default;
};

/// Every bullet of a weapon that points right, with its target straight below.
std::vector<Fired> fired(const WeaponNode& root, int ticks, double health = 1,
                         const Project& project = {}) {
    WeaponPreview preview(project, {.root = root}, 0);
    std::vector<Fired> all;
    for (int tick = 0; tick < ticks; ++tick) {
        preview.step({0, 100}, {}, health);
        for (const Bullet& bullet : preview.bullets()) {
            const double radians = std::atan2(bullet.velocity.y, bullet.velocity.x);
            if (bullet.born == preview.tick()) {
                all.push_back({tick, rounded(radians * 180 / std::numbers::pi)});
            }
        }
    }
    return all;
}

std::vector<Fired> fired_by(const Emitter& emitter, int ticks) {
    return fired({.emitter = emitter}, ticks);
}

bool says(const std::vector<Mention>& faults, std::string_view words) {
    return std::ranges::any_of(
        faults, [&](const Mention& fault) { return fault.text.find(words) != std::string::npos; });
}

using Volleys = std::vector<Fired>;

} // namespace

TEST_CASE("integer turns agree with sine and cosine") {
    for (int degrees = -360; degrees <= 360; degrees += 7) {
        const Bearing bearing = turned(rightwards, static_cast<Turn>(to_turns(degrees)));
        CHECK(bearing.x ==
              Approx(fixed_one * std::cos(degrees * std::numbers::pi / 180)).margin(2));
        CHECK(bearing.y ==
              Approx(fixed_one * std::sin(degrees * std::numbers::pi / 180)).margin(2));
    }
}

TEST_CASE("a volley is centred on the fan, its middle bullet or its first") {
    CHECK(fired_by({.count = 2, .spread = 20}, 1) == Volleys{{0, -10}, {0, 10}});
    CHECK(fired_by({.count = 4, .spread = 20, .centring = Centring::middle_bullet}, 1) ==
          Volleys{{0, -20}, {0, 0}, {0, 20}, {0, 40}});
    CHECK(fired_by({.count = 3, .spread = 20, .centring = Centring::first_bullet}, 1) ==
          Volleys{{0, 0}, {0, 20}, {0, 40}});
}

TEST_CASE("an emitter keeps its delay, rate, magazine and spin") {
    CHECK(fired_by({.rate = 10, .magazine = 2, .reload = 20, .delay = 5}, 45) ==
          Volleys{{5, 0}, {11, 0}, {37, 0}, {43, 0}});
    CHECK(fired_by({.spin = 60}, 61) == Volleys{{0, 0}, {30, 30}, {60, 60}});
    CHECK(fired_by({.rate = 25}, 60).size() == 25);
}

TEST_CASE("a child fires with its parent and inherits its rotation, unless it tracks") {
    const Emitter parent{
        .spin = 60, .children = {{.angle = 10, .rate = 60}, {.aim = Aim::tracking, .delay = 2}}};
    CHECK(fired_by(parent, 33) == Volleys{{0, 0}, {0, 10}, {2, 90}, {30, 30}, {30, 40}, {32, 90}});
}

TEST_CASE("a bullet starts at its offset, grows, and ends with its lifetime") {
    WeaponPreview preview(
        {},
        {.root = {.emitter = {.rate = 0.1, .offset = {10, 4}, .lifetime = 20, .end_scale = 3}}});
    preview.step({}, {}, 1);
    const Bullet bullet = preview.bullets().at(0);
    CHECK(to_pixels(bullet.at) == Vec2{-4, 10});
    CHECK(radius_of(bullet, preview.arsenal(), 11) == to_length(6));
    for (int tick = 0; tick < 20; ++tick) {
        CHECK(preview.bullets().size() == 1);
        preview.step({}, {}, 1);
    }
    CHECK(preview.bullets().empty());
}

TEST_CASE("a weapon's tree chooses by time and by health") {
    const auto leaf = [](double angle, double health = 1) {
        return WeaponNode{.time = 20, .health = health, .emitter = {.angle = angle}};
    };
    const WeaponNode boss{
        .kind = NodeKind::by_health,
        .children = {{.kind = NodeKind::by_time, .children = {leaf(10), leaf(20)}},
                     {.kind = NodeKind::all, .health = 0.5, .children = {leaf(30), leaf(40)}}}};
    CHECK(fired(boss, 41, 0.51) == Volleys{{0, 10}, {20, 20}, {40, 10}});
    CHECK(fired(boss, 30, 0.5) == Volleys{{0, 30}, {0, 40}});
}

TEST_CASE("a predicting emitter hits a target that holds its course, where tracking misses") {
    std::mt19937 random(8);
    const auto between = [&](int low, int high) {
        return 1.0 * low + static_cast<double>(random() % (high - low + 1));
    };
    int tracking_hits = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Vec2 start{between(-300, 300), between(40, 300)};
        const Vec2 velocity{between(-120, 120), between(-120, 120)};
        const double speed = between(220, 900);
        const auto hits = [&](Aim aim) {
            const Emitter emitter{.aim = aim,
                                  .speed = speed,
                                  .rate = 0.05,
                                  .offset = {6, 3},
                                  .lifetime = 600,
                                  .radius = 1};
            WeaponPreview preview({}, {.root = {.emitter = emitter}});
            for (int tick = 0; tick < 600; ++tick) {
                preview.step(start + velocity * to_seconds(tick), velocity, 1);
            }
            return preview.hits();
        };
        INFO("trial " << trial);
        CHECK(hits(Aim::predicting) == 1);
        tracking_hits += hits(Aim::tracking);
    }
    CHECK(tracking_hits < 60);
}

TEST_CASE("prediction takes the sooner meeting, copes with equal speeds, and else aims straight") {
    const Position ahead = to_position({100, 0});
    const Speed one = fixed_one;
    CHECK(lead_target(ahead, {-4 * one, 3 * one}, 5 * one).x == Approx(0.8 * one).margin(4));
    CHECK(lead_target(ahead, {-12 * one, 3 * one}, 5 * one).x == Approx(0.8 * one).margin(4));
    CHECK(lead_target(ahead, {4 * one, 3 * one}, 5 * one) == rightwards);
    CHECK(lead_target(ahead, {0, 9 * one}, 5 * one) == rightwards);
    CHECK(lead_target(to_position({2'000'000, 0}), {0, 3 * one}, 5 * one).y ==
          Approx(0.6 * one).margin(4));
}

TEST_CASE("a weapon that names itself, a deleted one, or too many is a fault that still plays") {
    Project project = yard({});
    const auto naming = [](std::uint64_t id) {
        return WeaponNode{.kind = NodeKind::weapon, .weapon = {{id}}};
    };
    SECTION("itself") {
        define(project, WeaponNode{.kind = NodeKind::all, .children = {{}, naming(201)}});
        define(project, naming(200));
        CHECK(says(definition_faults(project), "refers to itself"));
        CHECK(fired(naming(200), 1, 1, project).size() == 1);
        CHECK(uses_of(project, {200}).size() == 1);
    }
    SECTION("a deleted one") {
        define(project, naming(999));
        CHECK(says(definition_faults(project), "names a deleted weapon"));
    }
    SECTION("each of forty names the next twice") {
        for (std::uint64_t next = 201; next <= 240; ++next) {
            define(project,
                   WeaponNode{.kind = NodeKind::all, .children = {naming(next), naming(next)}});
        }
        define(project, WeaponNode{});
        CHECK(says(definition_faults(project), "more than 256 parts"));
    }
    SECTION("past the bullet limit") {
        const Emitter flood{.count = 360, .speed = 1, .rate = 60};
        define(project, WeaponNode{.emitter = flood});
        CHECK(says(definition_faults(project), "past the limit of 8192"));
        CHECK(fired_by(flood, 30).size() == 22 * 360);
    }
    CHECK(faults_met_in(project, first_area(project)).empty());
    place(project, {400, 20}, Turret{.weapon = {{200}}});
    CHECK_FALSE(faults_met_in(project, first_area(project)).empty());
    CHECK(Player(project).play("60").hero().fate == Fate::running);
}

TEST_CASE("a flown enemy must give energy or leave, and a signal must have a sender") {
    Project project = sky({{.squads = {{.type = {{100}}}}}});
    const auto faults = [&] { return encounter_faults(project, first_area(project)); };
    CHECK(says(faults(), "names a deleted enemy"));
    define(project, dummy());
    CHECK(says(faults(), "neither gives energy nor leaves"));
    SECTION("it leaves") {
        edit_first_area(project).waves[0].squads[0].afterwards = Afterwards::leave;
    }
    SECTION("it fires") {
        project.enemies[0].edit().weapon = define(project, WeaponNode{});
    }
    CHECK(faults().empty());
    CHECK(uses_of(project, {100}).at(0).where.wave == 0);
    place(project, {}, Gate{});
    CHECK(says(faults(), "which nothing sends"));
}

TEST_CASE("enemies, weapons and waves are saved and read back whole") {
    Project project = sky();
    const Ref<Weapon> weapon = define(
        project, WeaponNode{.kind = NodeKind::by_time,
                            .children = {{.emitter = {.spin = -7.5, .children = {{.count = 3}}}}}});
    const Ref<EnemyType> type = define(
        project,
        EnemyType{.death = {.kind = DeathKind::drop, .signal = "B"},
                  .weapon = weapon,
                  .rules = {{.when = Cue::player_near, .movement = {MovementKind::patrol}}}});
    for (const EntityKind& kind : std::vector<EntityKind>{
             Enemy{type}, Turret{weapon}, Lever{"C"}, Gate{.lock = {}}, Breakable{},
             Pickup{PickupKind::gem}, Exit{.lock = {Until::enemies_beaten}}}) {
        place(project, {}, kind);
    }
    Area& area = edit_first_area(project);
    area.waves = {{.squads = {{.type = type, .path = {.keys = {{0, {}}, {9, {1, 2}}}}}}},
                  {.kind = WaveKind::dialogue, .text = "One\nTwo"}};
    area.routes.emplace_back(Route{.id = {5}, .head_start = {1, {{7}}, 2}});
    const auto read_back = [&] {
        const std::vector<ProjectFile> files = encode_project(project);
        return decode_project("",
                              [&](const std::string& name) {
                                  return std::ranges::find(files, name, &ProjectFile::name)->bytes;
                              })
            .project;
    };
    CHECK((read_back() == project));
    area.waves[0].squads[0].path.keys[1].tick = 0;
    CHECK_THROWS(read_back());
}
