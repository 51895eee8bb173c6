#include "audio/sound_device.h"
#include "base/error.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <fcntl.h>
#include <unistd.h>

#include <span>

namespace ghostline {
namespace {

class OpenAlVoice : public Voice {
public:
    explicit OpenAlVoice(const Pcm& sound) {
        alGenBuffers(1, &buffer_);
        alBufferData(buffer_, sound.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                     sound.samples.data(),
                     static_cast<ALsizei>(std::span(sound.samples).size_bytes()), sound.rate);
        alGenSources(1, &source_);
        alSourcei(source_, AL_BUFFER, static_cast<ALint>(buffer_));
    }
    ~OpenAlVoice() override {
        alSourceStop(source_);
        alDeleteSources(1, &source_);
        alDeleteBuffers(1, &buffer_);
    }
    OpenAlVoice(const OpenAlVoice&) = delete;
    OpenAlVoice& operator=(const OpenAlVoice&) = delete;

    void play(bool loops) override {
        alSourcei(source_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
        alSourcePlay(source_);
    }
    void stop() override { alSourceStop(source_); }
    void set_gain(double gain) override { alSourcef(source_, AL_GAIN, static_cast<float>(gain)); }

private:
    ALuint buffer_ = 0;
    ALuint source_ = 0;
};

class OpenAlDevice : public SoundDevice {
public:
    explicit OpenAlDevice(ALCdevice* device)
        : device_(device), context_(alcCreateContext(device, nullptr)) {
        alcMakeContextCurrent(context_);
    }
    ~OpenAlDevice() override {
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
        alcCloseDevice(device_);
    }
    OpenAlDevice(const OpenAlDevice&) = delete;
    OpenAlDevice& operator=(const OpenAlDevice&) = delete;

    bool works() const { return context_ != nullptr; }

    std::unique_ptr<Voice> load(Pcm sound) override {
        alGetError();
        auto voice = std::make_unique<OpenAlVoice>(sound);
        if (alGetError() != AL_NO_ERROR) {
            throw Error("the sound device has no room for it");
        }
        return voice;
    }

private:
    ALCdevice* device_;
    ALCcontext* context_;
};

/// While it lives, standard error goes nowhere. Each back end that fails would print a page there.
class SilencedErrors {
public:
    SilencedErrors() : errors_(dup(STDERR_FILENO)) {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    ~SilencedErrors() {
        dup2(errors_, STDERR_FILENO);
        close(errors_);
    }
    SilencedErrors(const SilencedErrors&) = delete;
    SilencedErrors& operator=(const SilencedErrors&) = delete;

private:
    int errors_;
};

} // namespace

std::unique_ptr<SoundDevice> open_sound_device() {
    const SilencedErrors hush;
    ALCdevice* opened = alcOpenDevice(nullptr);
    auto device = opened != nullptr ? std::make_unique<OpenAlDevice>(opened) : nullptr;
    return device && device->works() ? std::move(device) : nullptr;
}

} // namespace ghostline
