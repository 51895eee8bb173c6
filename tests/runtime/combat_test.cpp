#include "fights.h"

using namespace ghostline;
using namespace ghostline::test;

namespace {

Project facing_one(Abilities abilities, const EnemyType& type, int x, const Path& path = {}) {
    Project project = yard(abilities);
    place(project, {x, 64}, Enemy{define(project, type), Facing::left, path});
    return project;
}

int health_after(const Project& project, std::string_view script) {
    return Player(project).play(script).state.fight.enemies.at(0).health;
}

std::pair<double, double> beat_of(const Project& project) {
    Player player(project);
    std::vector<double> places(900);
    std::ranges::generate(places, [&] { return place_of(player.play("1")).x; });
    return {std::ranges::min(places), std::ranges::max(places)};
}

} // namespace

TEST_CASE("a slash hits once, in front, after its start-up") {
    const Project project = facing_one({Ability::slash}, dummy(), 130);
    CHECK(health_after(project, "2 attack") == 10);
    CHECK(health_after(project, "3 attack") == 9);
    CHECK(health_after(project, "60 attack") == 9);
    CHECK(health_after(project, "1 left, 30 attack") == 10);
    CHECK(health_after(facing_one({}, dummy(), 130), "30 attack") == 10);
}

TEST_CASE("the hammer's head hurts more than its handle, and both together hurt less") {
    CHECK(health_after(facing_one({Ability::hammer}, dummy(), 140), "30 attack") == 7);
    CHECK(health_after(facing_one({Ability::hammer}, dummy(), 124), "30 attack") == 9);
    CHECK(health_after(facing_one({Ability::hammer}, dummy(), 151), "30 attack") == 10);
    CHECK(attack_shape({}, Attack::hammer).ticks() == 35);
}

TEST_CASE("the hammer roots the hero until it is over, and a roll cancels it") {
    const Project project = facing_one({Ability::hammer, Ability::dash}, dummy(), 140);
    CHECK(Player(project).play("1 attack, 34 left jump").feet() == Vec2{104, 64});
    CHECK(Player(project).play("1 attack, 35 left").feet().x < 104);
    Player player(project);
    CHECK(player.play("5 attack, 30 left dash").count(EventKind::roll) == 1);
    CHECK(player.count(EventKind::hammer) == 0);
}

TEST_CASE("knockback throws an enemy into a hazard") {
    Project project = facing_one({Ability::hammer}, dummy(), 140);
    CHECK(place_of(Player(project).play("90 attack")).x == Approx(198).margin(3));
    place(project, {180, 56}, Killzone{});
    CHECK(Player(project).play("90 attack").count(EventKind::enemy_beaten) == 1);
}

TEST_CASE("armour in front turns away only blows from the front") {
    EnemyType type = dummy();
    type.armour = Armour::armoured_in_front;
    CHECK(health_after(facing_one({Ability::slash}, type, 130), "9 attack") == 10);
    CHECK(health_after(facing_one({Ability::slash}, type, 78), "9 left attack") == 9);
    type.armour = Armour::invulnerable;
    CHECK(health_after(facing_one({Ability::slash}, type, 78), "9 left attack") == 10);
}

TEST_CASE("a fireball is aimed standing, fired on release, and costs mana") {
    Player player(yard({Ability::fireball}));
    const Fight& fight = player.state.fight;
    player.play("20 aim up left jump");
    CHECK(player.feet() == Vec2{104, 64});
    CHECK(rounded(camera_lean(fight.fighter, player.stage.arena)) == Point{-45, -45});
    CHECK(fight.bullets.empty());
    player.play("1 jump");
    CHECK(bearing_of(widened(fight.bullets.at(0).velocity)).y == Approx(-46341).margin(2));
    CHECK(fight.fighter.mana == to_share(75));
    CHECK(player.play("5 jump").count(EventKind::jump) == 0);
    CHECK(player.play("1, 4 jump, 1 jump aim up").count(EventKind::fireball) == 2);
    CHECK(fight.bullets.back().velocity.y == 0);
    CHECK(player.play("1, 1 aim, 1, 1 aim, 1, 1 aim, 1").count(EventKind::fireball) == 4);
    CHECK(player.play("300, 1 aim, 1").count(EventKind::fireball) == 5);
}

TEST_CASE("a fireball breaks a block and trips the switch that opens a gate") {
    Project project = yard({Ability::fireball, Ability::slash});
    place(project, {128, 16}, Breakable{{16, 48}, YieldsTo::fireball});
    place(project, {200, 52}, Lever{});
    place(project, {240, 16}, Gate{});
    Player player(project);
    CHECK(player.play("30 right, 30 right attack").feet().x == 122);
    CHECK(player.play("1 aim, 20, 120 right").feet().x == 234);
    CHECK(player.play("1 aim left, 30, 240 right").hero().fate == Fate::exit);
}

TEST_CASE("an exit stays shut until the enemies are beaten") {
    Project project = facing_one({Ability::slash}, dummy(1), 130);
    place(project, {88, 32}, Exit{.lock = {Until::enemies_beaten}});
    CHECK(Player(project).play("60").hero().fate == Fate::running);
    CHECK(Player(project).play("9 attack").hero().fate == Fate::exit);
}

TEST_CASE("a locked door is a wall until it opens") {
    Project project = facing_one({Ability::slash}, dummy(1), 130);
    place(project, {32, 16}, Door{.lock = {Until::enemies_beaten}});
    CHECK(Player(project).play("90 left").feet().x == 54);
    CHECK(Player(project).play("9 attack, 90 left").hero().fate == Fate::exit);
}

TEST_CASE("a touch takes health once a second, and a roll passes unharmed") {
    Player player(facing_one({}, dummy(), 104));
    CHECK(player.play("60").state.fight.fighter.health == 2);
    CHECK(player.play("1").state.fight.fighter.health == 1);
    CHECK(player.play("60").hero().fate == Fate::died);
    const Project project = facing_one({Ability::dash}, dummy(), 130);
    CHECK(Player(project).play("40 right").count(EventKind::hurt) == 1);
    CHECK(Player(project).play("40 right dash").count(EventKind::hurt) == 0);
}

TEST_CASE("enemies patrol, follow paths, wander and chase") {
    const Path path{.keys = {{0, {}}, {30, {80, 0}}}};
    const auto moving = [&](Movement movement, int x, const Path& along) {
        return facing_one({}, {.touch_damage = 0, .movement = movement}, x, along);
    };
    CHECK(beat_of(moving({}, 300, path)) == std::pair(300.0, 380.0));
    CHECK(place_of(Player(moving({}, 300, path)).play("30")).x == Approx(320).margin(0.1));
    CHECK(place_of(Player(moving({MovementKind::path}, 300, path)).play("30")).x == 380);
    const auto [west, east] = beat_of(moving({.speed = 200}, 300, {}));
    CHECK(west == Approx(8).margin(4));
    CHECK(east == Approx(632).margin(4));
    const auto [least, most] = beat_of(moving({MovementKind::wander}, 300, {}));
    CHECK((least >= 236 && most <= 364 && most - least > 30));
    CHECK(beat_of(moving({MovementKind::chase}, 300, {})).first == 300);
    CHECK(beat_of(moving({MovementKind::chase}, 200, {})).first == 104);
}

TEST_CASE("rules swap an enemy's behaviours when their cue comes") {
    Project project = yard({Ability::slash});
    EnemyType type = dummy(3);
    type.knockback = 0;
    type.rules = {{.when = Cue::after_time,
                   .time = 20,
                   .swaps = Behaviour::weapon,
                   .weapon = define(project, WeaponNode{.emitter = {.angle = 90}})},
                  {.health = 0.5, .swaps = Behaviour::damage_taken, .armour = Armour::invulnerable},
                  {.when = Cue::player_near, .distance = 20}};
    place(project, {130, 64}, Enemy{define(project, type)});
    Player player(project);
    CHECK(player.play("19").state.fight.bullets.empty());
    CHECK(player.play("1").state.fight.bullets.size() == 1);
    CHECK(health_after(project, "1 attack, 20, 1 attack, 20, 1 attack, 20") == 1);
    CHECK(place_of(player).x == 130);
    CHECK(place_of(player.play("10 right, 5")).x < 130);
}

TEST_CASE("a blast hurts those near it, and gems come out twelve a tick") {
    EnemyType type = dummy(1);
    type.death = {.kind = DeathKind::explode};
    Project project = facing_one({Ability::slash}, type, 130);
    type.death = {.kind = DeathKind::drop, .count = 30};
    place(project, {160, 64}, Enemy{define(project, type)});
    Player player(project);
    CHECK(player.play("3 attack").count(EventKind::hurt) == 1);
    const Fight& fight = player.state.fight;
    if (fight.drops.empty()) {
        player.play("1");
    }
    CHECK(fight.drops.size() == 12);
    CHECK(player.play("1").state.fight.drops.size() == 24);
    player.play("60, 40 right, 60");
    CHECK(fight.statistics.gems == 30);
    CHECK(fight.statistics.score == 2 * 100 + 30 * 10);
}

TEST_CASE("no blow throws a flier out of the area") {
    Project project = sky();
    edit_first_area(project).settings.abilities = {Ability::hammer};
    EnemyType bat = dummy(100);
    bat.flies = true;
    bat.touch_damage = 0;
    bat.knockback = 4;
    place(project, {196, 208}, Enemy{define(project, bat)});
    Player player(project);
    player.play("1 attack, 120");
    CHECK(place_of(player).x > 290);
    CHECK(place_of(player).x <= 320);
}

TEST_CASE("with two buttons, a swing drops the charge and does not jump") {
    const Project project =
        with_moves(level(".\n.\n.\nS.......\n########"), Moveset::two_button, {Ability::hammer});
    Player player(project);
    player.play("2 right, 10 right left, 20 right left attack");
    CHECK(player.count(EventKind::hammer) == 1);
    CHECK(player.hero().body.on_floor);
}

TEST_CASE("a predicting turret hits a hero who rides a platform") {
    Project project = level(".\n.\n.\n.\n.\n.\n..S" + std::string(60, '.') + "\n.\n.\n#");
    place(project, {16, 112},
          Platform{.path = {.keys = {{0, {}, Easing::linear}, {600, {750, 0}}}}});
    const WeaponNode gun{.emitter = {.aim = Aim::predicting, .rate = 0.2}};
    place(project, {200, 10}, Turret{define(project, gun), 90, 10});
    CHECK(Player(project).play("150").count(EventKind::hurt) == 1);
}
