// Learning a hero from recordings, which here are of our own game with numbers that it must find
// again.
#include "base/text.h"
#include "learning/hero_ticks.h"
#include "learning/learned_hero.h"
#include "step/step.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {
namespace {

Project learning_yard() {
    Project project = level(R"(
        #..................#
        #..................#
        #..................#
        #..................#
        #..................#
        #..................#
        #..................#
        #..................#
        #....##...##...#...#
        #..S###.#.##.#.#...#
        ####################)");
    edit_first_area(project).settings.moveset = Moveset::classic;
    edit_first_area(project).settings.abilities = {Ability::jump};
    return project;
}

Recording recording_of(const Project& project, int ticks) {
    std::mt19937 random(7);
    const int steps = hero_steps(project, first_area(project));
    const Stage stage = compile_slowed(project, first_area(project));
    State state = start_state(stage, *stage.spawn);
    Recording recording;
    Input input;
    for (int tick = 0; tick < ticks * steps; ++tick) {
        if (random() % (std::size_t{22} * steps) == 0) {
            input = (input & Input{Button::jump}) | towards(static_cast<int>(random() % 3) - 1);
        }
        input.set(Button::jump,
                  input.has(Button::jump) != (random() % (std::size_t{14} * steps) == 0));
        step(state, input, stage, nullptr);
        const Body& body = state.hero.body;
        recording.push_back({input, to_pixels(body.feet),
                             to_pixels(widened(body.velocity)) * (60.0 * steps), body.on_floor});
    }
    return recording;
}

LearnedHero learned_in_the_yard(const Recording& recording) {
    const Project project = learning_yard();
    return learn_hero(project, first_area(project), recording);
}

} // namespace

TEST_CASE("A hero's numbers and choices are found again from its play", "[slow]") {
    Project real = learning_yard();
    Tuning& tuning = real.tuning;
    tuning.classic_run = {.speed = 111,
                          .acceleration = 700,
                          .instant_stop = true,
                          .air_acceleration = 450,
                          .air_braking = 0};
    tuning.classic_jump = {.speed = 270,
                           .release = GENERATE(JumpRelease::clamp, JumpRelease::add_gravity),
                           .coyote_time = 0,
                           .buffer = 0};
    tuning.gravity = {800, 1150, 300, GravityOrder::after_jump};
    tuning.air_jump = {1, 200};
    const bool is_quick = tuning.classic_jump.release == JumpRelease::clamp;
    tuning.physics.tick_rate = is_quick ? TickRate::hz_120 : TickRate::hz_60;
    edit_first_area(real).settings.abilities.set(Ability::double_jump, is_quick);

    const LearnedHero learned = learned_in_the_yard(recording_of(real, 2400));
    const Tuning& found = learned.hero.tuning;
    CHECK(learned.error < 0.1);
    CHECK(learned.unexplained.empty());
    CHECK(learned.hero.abilities == first_area(real).settings.abilities);
    CHECK(found.physics.tick_rate == tuning.physics.tick_rate);
    CHECK(found.classic_jump.release == tuning.classic_jump.release);
    CHECK(found.classic_jump.coyote_time == 0);
    CHECK(found.air_jump.count == 1);
    CHECK(found.classic_run.instant_stop);
    CHECK(found.classic_run.air_braking == 0);
    CHECK(found.gravity.falling == Approx(1150).margin(2));
}

TEST_CASE("A death is left out and named, and a poor fit puts every verdict in doubt", "[slow]") {
    Recording recording = recording_of(learning_yard(), 900);
    const Recording again = recording;
    recording.insert(recording.end(), again.begin(), again.end());
    const LearnedHero learned = learned_in_the_yard(recording);
    CHECK(learned.error < 0.5);
    REQUIRE(!learned.unexplained.empty());
    CHECK(learned.unexplained.front().first == 901);
    Project project = learning_yard();
    adopt_hero(project, learned);
    CHECK(describe(first_area(project).doubts).find("poorly") == std::string::npos);

    const Inputs inputs = inputs_of(recording);
    for (std::size_t tick = 0; tick < recording.size(); ++tick) {
        recording[tick].input = inputs[(tick + 333) % inputs.size()];
    }
    const LearnedHero wrong = learned_in_the_yard(recording);
    CHECK(wrong.error > 2);
    adopt_hero(project, wrong);
    CHECK(describe(first_area(project).doubts).find("fits your game poorly") != std::string::npos);
}

TEST_CASE("A hero who would jump higher than the real one sometimes does is doubted", "[slow]") {
    Project weaker = learning_yard();
    weaker.tuning.classic_jump.speed = 200;
    Recording recording = recording_of(learning_yard(), 1800);
    const Recording tired = recording_of(weaker, 240);
    recording.insert(recording.end(), tired.begin(), tired.end());
    CHECK(join(learned_in_the_yard(recording).doubts(), "").find("jumped more than yours") !=
          std::string::npos);
}

TEST_CASE("A recording that nothing can be learned from says why") {
    Recording recording = recording_of(learning_yard(), 300);
    CHECK_FAILS_SAYING(learned_in_the_yard(Recording(100)), "run and jump");
    for (RecordedTick& tick : recording) {
        tick.velocity = tick.velocity / 60;
    }
    CHECK_FAILS_SAYING(learned_in_the_yard(recording), "pixels a second");
}

TEST_CASE("A recording is read as a spreadsheet saves it, and one with a gap is refused") {
    const std::string clean = "tick,x,y,vx,vy,on_floor\n1,1.5000,2.0000,3.0000,-4.0000,1\n";
    CHECK(format_recording(parse_recording(clean)) == clean);
    CHECK(format_recording(parse_recording("\xef\xbb\xbfRun 1\r\n\"X\";tick;y;vx;vy;state;On "
                                           "floor\r\n1,5;1;2;3;-4;;TRUE\r\n;;\r\n")) == clean);
    CHECK_FAILS_SAYING(parse_recording(clean + "3,0,0,0,0,0"), "line 3: expected tick 2");
    CHECK_FAILS_SAYING(parse_recording(clean + "2,0,nan,0,0,0"), "a number for y");
    CHECK_FAILS_SAYING(parse_recording("tick,x,y"), "no vx");
    Recording recording(10);
    CHECK_FAILS_SAYING(add_inputs(recording, Inputs(3)), "same run");
}

TEST_CASE("Rows that were taken before the hero moved are brought forward") {
    const Recording prompt = recording_of(learning_yard(), 900);
    Recording late = prompt;
    late.insert(late.begin(), prompt.front());
    late.pop_back();
    add_inputs(late, inputs_of(prompt));
    CHECK(late[500].feet == prompt[500].feet);
    Recording same = prompt;
    add_inputs(same, inputs_of(prompt));
    CHECK(same.size() == prompt.size());
}

} // namespace ghostline::test
