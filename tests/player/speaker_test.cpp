#include "audio/speaker.h"
#include "base/files.h"
#include "sound/built_in.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

#include <deque>

namespace ghostline::test {
namespace {

/// What a device has been asked to play.
struct Heard {
    Pcm sound;
    double gain = 1;
    int starts = 0;
    bool is_looping = false;
};

class NotingVoice : public Voice {
public:
    explicit NotingVoice(Heard& heard) : heard_(heard) {}
    void play(bool loops) override {
        ++heard_.starts;
        heard_.is_looping = loops;
    }
    void stop() override { heard_.is_looping = false; }
    void set_gain(double gain) override { heard_.gain = gain; }

private:
    Heard& heard_;
};

class NotingDevice : public SoundDevice {
public:
    explicit NotingDevice(std::deque<Heard>& heard) : heard_(heard) {}
    std::unique_ptr<Voice> load(Pcm sound) override {
        return std::make_unique<NotingVoice>(heard_.emplace_back(Heard{std::move(sound)}));
    }

private:
    std::deque<Heard>& heard_;
};

struct Listener {
    void hear(const Soundscape& sounds, int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) {
            speaker.play(project, sounds, 1.0 / 60);
        }
    }
    void replace_jump(const std::string& bytes) {
        project.sounds.effects = {{"jump", ProjectPath{"sounds/hop.ogg"}, 0.5}};
        project.sound_files.edit()[{"sounds/hop.ogg"}] = bytes;
    }

    Project project = level("S.E\n###");
    std::deque<Heard> heard;
    Speaker speaker{[this] { return std::make_unique<NotingDevice>(heard); }};
};

} // namespace

TEST_CASE("A cue plays the built-in sound, or the project's own as soon as it has one") {
    Listener listener;
    listener.hear({{EventKind::jump}, "", {.sound = 100}}, 2);
    REQUIRE(listener.heard.size() == 1);
    CHECK(listener.heard[0].sound.samples == built_in_sound(EventKind::jump).samples);
    CHECK(listener.heard[0].starts == 2);

    listener.replace_jump(read_file(fixture("beep.ogg")));
    listener.hear({{EventKind::jump}, "", {.sound = 100}});
    REQUIRE(listener.heard.size() == 2);
    CHECK(listener.heard[1].sound.seconds() == Approx(0.5));
    CHECK(listener.heard[1].gain == 0.5);
}

TEST_CASE("Music loops, and fades into the next area's") {
    Listener listener;
    listener.hear({{}, "rooftops", {.music = 100}}, 60);
    listener.hear({{}, "battle", {.music = 100}}, 10);
    REQUIRE(listener.heard.size() == 2);
    CHECK(listener.heard[0].gain + listener.heard[1].gain == Approx(1));
    CHECK(listener.speaker.is_busy());
    listener.hear({{}, "battle", {.music = 100}}, 60);
    CHECK_FALSE(listener.heard[0].is_looping);
    CHECK(listener.heard[1].is_looping);
    CHECK(listener.heard[1].starts == 1);
    CHECK_FALSE(listener.speaker.is_busy());
}

TEST_CASE("A broken file, unknown music or no device is silence and one note") {
    Listener listener;
    listener.replace_jump("OggS and then nothing");
    listener.hear({{EventKind::jump}}, 5);
    CHECK(listener.speaker.take_notes().size() == 1);
    listener.hear({{}, "no such tune"}, 5);
    CHECK(listener.speaker.take_notes().size() == 1);
    CHECK(listener.heard.empty());

    Speaker deaf([] { return nullptr; });
    deaf.play(listener.project, {{EventKind::coin}, "title"}, 0.1);
    deaf.play(listener.project, {{EventKind::coin}, "title"}, 0.1);
    CHECK(deaf.take_notes().size() == 1);
}

} // namespace ghostline::test
