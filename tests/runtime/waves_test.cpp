#include "combat/combat.h"
#include "fights.h"
#include "game/controls.h"
#include "game/game.h"
#include "model/encounters.h"
#include "replay/scrubber.h"

using namespace ghostline;
using namespace ghostline::test;

namespace {

Project under_fire(int x) {
    Project project = sky();
    place(project, {x, 100}, Turret{define(project, WeaponNode{.emitter = {.rate = 0.5}}), 90});
    return project;
}

Squad overhead(Ref<EnemyType> type, int count = 1) {
    return {.type = type, .count = count, .entry = {168, -20}, .target = {168, 40}};
}

/// A harmless wave, a checkpoint, and a gunner right above the hero.
Project two_stage_raid() {
    Project project = sky();
    EnemyType gunner = dummy(500);
    gunner.weapon = define(project, WeaponNode{.emitter = {.aim = Aim::predicting}});
    edit_first_area(project).waves = {{.squads = {overhead(define(project, dummy(1)))}},
                                      {.kind = WaveKind::checkpoint},
                                      {.squads = {overhead(define(project, gunner))}}};
    return project;
}

} // namespace

TEST_CASE("flight is as fast in every direction, and stays inside the area") {
    CHECK(Player(sky()).play("30").feet() == Vec2{168, 208});
    CHECK(Player(sky()).play("30 up").feet().y == Approx(133));
    CHECK(length(Player(sky()).play("5 up left").velocity()) == Approx(150).margin(0.01));
    CHECK(Player(sky()).play("200 down right").feet() == Vec2{314, 240});
}

TEST_CASE("a near miss gives energy once, and a hit costs it and kills only without enough") {
    const auto energy = [](const Player& player) {
        return to_pixels(player.state.fight.fighter.energy);
    };
    CHECK(energy(Player(under_fire(180)).play("100")) == 54);
    CHECK(energy(Player(under_fire(200)).play("100")) == 50);
    Player player(under_fire(168));
    CHECK(energy(player.play("100")) == 20);
    CHECK(player.hero().fate == Fate::running);
    CHECK(player.play("120").hero().fate == Fate::died);
}

TEST_CASE("shooting spends energy, and tapping is no faster than holding") {
    CHECK(Player(sky()).play("17, 1 attack").count(EventKind::shot) == 1);
    CHECK(Player(sky()).play("60 attack").state.fight.fighter.energy == to_share(40));
    CHECK(Player(sky()).play("1 attack, 1, 1 attack, 1, 1 attack").count(EventKind::shot) == 1);
    CHECK(Player(sky()).play("600 attack").count(EventKind::shot) == 50);
}

TEST_CASE("a wave advances on kills, time or a signal") {
    Project project = sky();
    EnemyType type = dummy(1);
    type.death.signal = first_signal;
    Wave wave{.squads = {overhead(define(project, type), 3)}, .time = 100};
    wave.squads[0].interval = 100;
    const auto index_after = [&](std::string_view script) {
        edit_first_area(project).waves = {wave, {.advance = Advance::time, .time = 9999}};
        return Player(project).play(script).state.fight.wave.index;
    };
    CHECK(index_after("180 attack") == 0);
    CHECK(index_after("280 attack") == 1);
    wave.kills = 2;
    CHECK(index_after("80 attack") == 0);
    CHECK(index_after("180 attack") == 1);
    wave.advance = Advance::time;
    CHECK(index_after("99") == 0);
    CHECK(index_after("100") == 1);
    wave.advance = Advance::signal;
    CHECK(index_after("400") == 0);
    CHECK(index_after("80 attack") == 1);
}

TEST_CASE("a squad enters, follows its path and leaves, and the last wave ends the area") {
    Project project = sky();
    Squad squad = overhead(define(project, dummy()));
    squad.path = {.keys = {{0, {}}, {30, {100, 0}}}, .repeat = Repeat::once};
    squad.afterwards = Afterwards::leave;
    edit_first_area(project).waves = {{.squads = {squad}}};
    Player player(project);
    CHECK(place_of(player.play("1")) == Vec2{168, -20});
    CHECK(place_of(player.play("30")) == Vec2{168, 40});
    CHECK(place_of(player.play("30")) == Vec2{268, 40});
    CHECK(player.play("60").hero().fate == Fate::exit);
}

TEST_CASE("dialogue goes line by line, and a power-up waits to be taken") {
    Player player(sky({{.kind = WaveKind::dialogue, .time = 100, .text = "One\nTwo"},
                       {.kind = WaveKind::power_up, .position = {168, 100}}}));
    const Fight& fight = player.state.fight;
    CHECK(spoken_line(player.play("5").state.fight, player.stage.arena) == "One");
    CHECK(spoken_line(player.play("50 attack").state.fight, player.stage.arena) == "Two");
    CHECK(player.count(EventKind::shot) == 0);
    CHECK(player.play("100").state.fight.drops.size() == 1);
    CHECK(player.play("60 up").hero().fate == Fate::exit);
    CHECK(fight.fighter.power == 1);
}

TEST_CASE("a death goes back to the checkpoint wave, and that attempt replays") {
    const Project project = two_stage_raid();
    Game game(project, first_area(project).id);
    for (const Input input : inputs("60 attack, 600 down")) {
        game.tick(input);
    }
    const std::vector<Attempt> attempts = game.take_attempts();
    REQUIRE(attempts.size() >= 2);
    const Attempt& second = attempts[1];
    CHECK(second.head_start.wave == 2);
    const Trace again = replay(stage_of(project), *game.stage().spawn,
                               Route{.inputs = second.inputs, .head_start = second.head_start});
    CHECK(again.fate == Fate::died);
    CHECK(again.ticks() == second.trace.ticks());
    CHECK(game.results().back().statistics.kills == 1);
    CHECK(game.results().back().statistics.hits_taken >= 4);
}

TEST_CASE("a game starts from any wave, rewinds exactly, and survives an edit") {
    Project project = two_stage_raid();
    Game game(project, first_area(project).id, {}, {}, {}, {.wave = 2});
    const auto play = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            game.tick({Button::attack});
        }
    };
    play(40);
    const State earlier = game.state();
    CHECK(earlier.fight.enemies.at(0).health > 400);
    play(20);
    for (int tick = 0; tick < 20; ++tick) {
        game.rewind();
    }
    CHECK((game.state() == earlier));
    project.weapons.clear();
    project.enemies.erase(project.enemies.begin());
    game.update(project);
    play(10);
    game.restart();
    CHECK(game.state().fight.wave.index == 2);
}

TEST_CASE("scrubbing gives the states of play in any order, and runs with no player") {
    const Project project = two_stage_raid();
    const Stage stage = stage_of(project);
    Scrubber scrubber(stage, *stage.spawn, inputs("9000 attack"));
    for (const int tick : {150, 31, 9000, 120, 121}) {
        CHECK((scrubber.at(tick) == Player(project).play(std::to_string(tick) + " attack").state));
    }
    Scrubber alone(with_head_start(stage, {.wave = 2}));
    CHECK_FALSE(alone.at(1200).fight.bullets.empty());
    CHECK(alone.at(1200).fight.statistics == Statistics{});
}

TEST_CASE("the stage's hash follows what enemies do, and not how they look") {
    Project project = two_stage_raid();
    const std::uint64_t hash = stage_of(project).hash;
    project.enemies[0].edit().look = EnemyLook::bat;
    project.weapons[0].edit().root.emitter.color = white;
    CHECK(stage_of(project).hash == hash);
    project.weapons[0].edit().root.emitter.speed += 1;
    CHECK(stage_of(project).hash != hash);
}

TEST_CASE("the up key jumps, except while aiming or flying") {
    Controls controls;
    const auto press = [&](const char* key) {
        KeyChanged event;
        event.position = key;
        event.down = true;
        controls.handle(event);
        return controls.held();
    };
    CHECK(press("W") == Input{Button::jump});
    controls.moveset = Moveset::fly;
    CHECK(controls.held() == Input{Button::up});
    controls.moveset = Moveset::dodge_roll;
    CHECK(press("L").has(Button::up));
    CHECK(press("J").has(Button::attack));
}

TEST_CASE("a checkpoint keeps the signals that were sent, and no others") {
    Project project = sky();
    EnemyType herald = dummy(1);
    herald.death.signal = "own";
    herald.rules = {{.when = Cue::after_time, .time = 1, .swaps = Behaviour::death}};
    herald.rules.front().death.signal = "swapped";
    edit_first_area(project).waves = {{.squads = {overhead(define(project, herald))}},
                                      {.advance = Advance::time, .time = 3000}};
    Player player(project);
    const Stage& stage = player.stage;
    const HeadStart progress = progress_of(player.play("200 attack").state, stage);
    CHECK(progress.signals == std::vector<std::string>{"swapped"});
    CHECK(progress_of(start_state(stage, {}, progress), stage) == progress);
}

TEST_CASE("a lock opens when no enemy that can be hurt is left, though the wave goes on") {
    Project project = sky();
    EnemyType statue = dummy();
    statue.armour = Armour::invulnerable;
    statue.flies = true;
    Squad aside = overhead(define(project, statue));
    aside.target = {40, 40};
    edit_first_area(project).waves = {{.squads = {overhead(define(project, dummy(1))), aside},
                                       .advance = Advance::time,
                                       .time = 3000}};
    place(project, {280, 20}, Exit{.lock = {Until::enemies_beaten}});
    Player player(project);
    CHECK(player.play("5").count(EventKind::unlocked) == 0);
    CHECK(player.play("200 attack").count(EventKind::unlocked) == 1);

    edit_first_area(project).waves.front().advance = Advance::kills;
    CHECK(std::ranges::any_of(encounter_faults(project, first_area(project)), [](auto& fault) {
        return fault.text.ends_with("neither dies nor leaves");
    }));
}

TEST_CASE("a wave cannot wait for a signal of a later one") {
    Project project = yard({});
    EnemyType herald = dummy();
    herald.death.signal = "horn";
    edit_first_area(project).waves = {{.advance = Advance::signal, .signal = "horn"},
                                      {.squads = {overhead(define(project, herald))}}};
    CHECK(encounter_faults(project, first_area(project)).at(0).text.ends_with("later wave sends"));
}

TEST_CASE("a rule that swaps movement does not make a squad stay longer") {
    const auto ticks_taken = [](int rule_time) {
        Project project = sky();
        EnemyType type = dummy();
        type.flies = true;
        type.rules = {{.when = Cue::after_time, .time = rule_time, .movement = type.movement}};
        Squad squad = overhead(define(project, type));
        squad.afterwards = Afterwards::leave;
        edit_first_area(project).waves = {{.squads = {squad}}};
        return trace_of(project, "2000").ticks();
    };
    CHECK(ticks_taken(100) == ticks_taken(3000));
}

TEST_CASE("rewinding takes back a checkpoint, and leaves the one before it") {
    Project project = two_stage_raid();
    std::vector<Wave>& waves = edit_first_area(project).waves;
    waves.insert(waves.begin() + 2, {{.advance = Advance::time, .time = 10}, waves[1]});
    Game game(project, first_area(project).id);
    for (int tick = 0; tick < 2000 && game.state().fight.wave.index < 4; ++tick) {
        game.tick({Button::attack});
    }
    while (game.state().fight.wave.index > 2 && game.rewind()) {
    }
    waves[2].time = 3000;
    place(project, {0, 0}, Killzone{{320, 100}});
    game.update(project);
    for (int tick = 0; tick < 2000 && game.phase() == Game::Phase::playing; ++tick) {
        game.tick({Button::up});
    }
    while (game.phase() == Game::Phase::dying) {
        game.tick({});
    }
    CHECK(game.state().fight.wave.index == 2);
}

TEST_CASE("a checkpoint in the middle of a wave does not pay for that wave twice") {
    Project project = sky();
    EnemyType hoarder = dummy(1);
    hoarder.flies = true;
    hoarder.death = {.kind = DeathKind::drop, .count = 1};
    Squad squad = overhead(define(project, hoarder));
    squad.target.y = 150;
    edit_first_area(project).waves = {{.squads = {squad}, .advance = Advance::time, .time = 3000}};
    place(project, {100, 208}, Checkpoint{});
    place(project, {0, 0}, Killzone{{20, 240}});
    Game game(project, first_area(project).id);
    for (const Input input : inputs("200 attack, 100")) {
        game.tick(input);
    }
    const Statistics& statistics = game.results().back().statistics;
    REQUIRE((statistics.kills == 1 && statistics.gems == 1));
    while (game.life() == 1) {
        game.tick({Button::left});
    }
    REQUIRE(game.state().world.checkpoint);
    CHECK((statistics.score == 0 && statistics.kills == 0 && statistics.gems == 0));
}

TEST_CASE("play stays in its wave while the list of waves is edited") {
    Project project = two_stage_raid();
    Game game(project, first_area(project).id, {}, {}, {}, {.wave = 2});
    const auto wave_after = [&](auto edit) {
        edit(edit_first_area(project).waves);
        game.update(project);
        game.tick({});
        return game.state().fight.wave.index;
    };
    CHECK(wave_after([](auto& waves) { waves.erase(waves.begin()); }) == 1);
    CHECK(wave_after([](auto& waves) { waves.insert(waves.begin(), 2, Wave{}); }) == 3);
    CHECK(wave_after([](auto& waves) { waves[3].squads[0].count = 2; }) == 3);
    CHECK(wave_after([](auto& waves) { std::swap(waves[1], waves[3]); }) == 1);
    game.restart();
    CHECK(game.state().fight.wave.index == 1);
}

TEST_CASE("a restart begins with whichever wave an edit has put first") {
    Project project = two_stage_raid();
    Game game(project, first_area(project).id);
    std::ranges::reverse(edit_first_area(project).waves);
    game.update(project);
    game.restart();
    CHECK(game.state().fight.wave.index == 0);
}
