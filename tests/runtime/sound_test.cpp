#include "runtime/visitor.h"
#include "sound/built_in.h"

namespace ghostline::test {

TEST_CASE("Every cue has a sound of its own, which can be heard and does not clip or click") {
    std::set<std::vector<std::int16_t>> all;
    for (const EventKind cue : values_of<EventKind>()) {
        CAPTURE(name_of(cue));
        const std::vector<std::int16_t> samples = built_in_sound(cue).samples;
        const auto [lowest, highest] = std::ranges::minmax(samples);
        CHECK(std::max<int>(-lowest, highest) > 1000);
        CHECK(std::max<int>(-lowest, highest) < 30'000);
        CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 50);
        CHECK(all.insert(samples).second);
    }
}

TEST_CASE("Every tune loops with no click") {
    for (const Tune tune : values_of<Tune>()) {
        const Pcm music = built_in_tune(tune);
        CHECK(music.seconds() > 20);
        CHECK(std::abs(music.samples.front() - music.samples.back()) < 500);
        CHECK(std::ranges::max(music.samples) > 5000);
    }
}

TEST_CASE("The game asks for the sound of each event, and for each area's music") {
    Project project = corridors(2, "S.....o.....E\n#############");
    project.areas[1].edit().settings.music = "caverns";
    Visitor visitor(project);
    CHECK(visitor.standalone.take_sounds().music == "title");
    visitor.tap("Enter");
    CHECK(visitor.standalone.take_sounds().cues == std::set{EventKind::menu_accept});
    visitor.play(inputs("5, 1 jump, 50"));
    const Soundscape hop = visitor.standalone.take_sounds();
    CHECK(hop.cues.contains(EventKind::jump));
    CHECK(hop.music == "rooftops");
    visitor.walk_into_area(2);
    const Soundscape walk = visitor.standalone.take_sounds();
    CHECK((walk.cues.contains(EventKind::coin) && walk.cues.contains(EventKind::exit)));
    CHECK_FALSE(walk.cues.contains(EventKind::jump));
    CHECK(walk.music == "caverns");

    visitor.tap("Esc");
    visitor.choose("Options");
    visitor.tap("Left");
    visitor.choose("Music");
    visitor.wait(1);
    CHECK(visitor.stored.options.volumes == Volumes{70, 60});
    CHECK(visitor.standalone.take_sounds().volumes == Volumes{70, 60});
}

} // namespace ghostline::test
