// Plays what the game asks for, with the project's own files where it has them. Nothing that goes
// wrong with sound stops anything else.
#pragma once

#include "audio/sound_device.h"
#include "model/project.h"
#include "sound/sound_file.h"
#include "sound/soundscape.h"

namespace ghostline {

class Speaker {
public:
    using OpenDevice = std::function<std::unique_ptr<SoundDevice>()>;

    /// The device is opened when there is first something to play.
    explicit Speaker(OpenDevice open = open_sound_device) : open_(std::move(open)) {}

    /// Once a frame. Music fades from one piece to the next.
    void play(const Project& project, const Soundscape& sounds, double seconds);
    /// True while it needs more frames to fade or to decode.
    bool is_busy() const;

    /// Each trouble is told of once.
    std::vector<std::string> take_notes() { return std::exchange(notes_, {}); }

private:
    struct Loaded {
        std::optional<ProjectPath> file;
        std::optional<Shared<std::string>> bytes;
        /// It has one until it has a voice. With neither, it is silent.
        std::unique_ptr<SoundDecoder> decoder;
        std::unique_ptr<Voice> voice;
        /// Of music: how far it has faded in.
        double fade = 0;
    };

    /// Loads it if it is new or has changed, or decodes some more of it. `make` gives the built-in
    /// sound.
    Loaded& loaded(std::map<std::string, Loaded>& list, const Project& project,
                   const OwnSound& sound, const std::function<Pcm()>& make);
    void play_music(const Project& project, const Soundscape& sounds, double seconds);

    OpenDevice open_;
    std::unique_ptr<SoundDevice> device_;
    std::map<std::string, Loaded> effects_;
    std::map<std::string, Loaded> music_;
    std::set<std::string> told_;
    std::vector<std::string> notes_;
};

} // namespace ghostline
