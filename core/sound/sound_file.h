// Decodes WAV and Ogg Vorbis files, by what is in them and not by their names.
#pragma once

#include "base/shared.h"
#include "sound/pcm.h"

#include <string>

namespace ghostline {

/// It works a little at a time, so that a long piece of music holds up no frame.
class SoundDecoder {
public:
    /// Both throw an Error that says what is wrong with the file.
    explicit SoundDecoder(Shared<std::string> bytes);
    /// True once there is no more.
    bool advance();
    ~SoundDecoder();
    SoundDecoder(const SoundDecoder&) = delete;
    SoundDecoder& operator=(const SoundDecoder&) = delete;

    Pcm take() { return std::move(pcm_); }

private:
    struct Vorbis;

    Shared<std::string> bytes_;
    std::unique_ptr<Vorbis> vorbis_;
    Pcm pcm_;
};

/// All at once.
Pcm decode_sound(Shared<std::string> bytes);

} // namespace ghostline
