// The system's mixer: OpenAL on Linux and in the browser, and XAudio2 on Windows.
#pragma once

#include "sound/pcm.h"

#include <memory>

namespace ghostline {

/// One sound, which is heard once at a time.
class Voice {
public:
    virtual ~Voice() = default;

    /// From its start.
    virtual void play(bool loops) = 0;
    virtual void stop() = 0;
    virtual void set_gain(double gain) = 0;
};

class SoundDevice {
public:
    virtual ~SoundDevice() = default;

    /// The device must outlive it. Throws an Error if it has no room for it.
    virtual std::unique_ptr<Voice> load(Pcm sound) = 0;
};

/// Null if there is none.
std::unique_ptr<SoundDevice> open_sound_device();

} // namespace ghostline
