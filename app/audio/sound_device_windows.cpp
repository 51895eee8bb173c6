#include "audio/sound_device.h"
#include "base/error.h"

#include <windows.h>

#include <xaudio2.h>

#include <span>

namespace ghostline {
namespace {

class XAudioVoice : public Voice {
public:
    XAudioVoice(IXAudio2& engine, Pcm sound) : sound_(std::move(sound)) {
        const auto channels = static_cast<WORD>(sound_.channels);
        const auto rate = static_cast<DWORD>(sound_.rate);
        const auto frame_bytes = static_cast<WORD>(2 * channels);
        const WAVEFORMATEX format{WAVE_FORMAT_PCM,    channels,    rate,
                                  rate * frame_bytes, frame_bytes, 16};
        if (FAILED(engine.CreateSourceVoice(&voice_, &format))) {
            throw Error("the sound device has no room for it");
        }
    }
    ~XAudioVoice() override { voice_->DestroyVoice(); }
    XAudioVoice(const XAudioVoice&) = delete;
    XAudioVoice& operator=(const XAudioVoice&) = delete;

    void play(bool loops) override {
        stop();
        const XAUDIO2_BUFFER buffer{
            .Flags = XAUDIO2_END_OF_STREAM,
            .AudioBytes = static_cast<UINT32>(std::span(sound_.samples).size_bytes()),
            .pAudioData = reinterpret_cast<const BYTE*>(sound_.samples.data()),
            .LoopCount = loops ? UINT32{XAUDIO2_LOOP_INFINITE} : 0};
        voice_->SubmitSourceBuffer(&buffer);
        voice_->Start();
    }
    void stop() override {
        voice_->Stop();
        voice_->FlushSourceBuffers();
    }
    void set_gain(double gain) override { voice_->SetVolume(static_cast<float>(gain)); }

private:
    /// XAudio2 keeps no copy.
    Pcm sound_;
    IXAudio2SourceVoice* voice_ = nullptr;
};

class XAudioDevice : public SoundDevice {
public:
    XAudioDevice() {
        CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
        if (SUCCEEDED(XAudio2Create(&engine_, 0, XAUDIO2_DEFAULT_PROCESSOR)) &&
            FAILED(engine_->CreateMasteringVoice(&output_))) {
            output_ = nullptr;
        }
    }
    ~XAudioDevice() override {
        if (output_ != nullptr) {
            output_->DestroyVoice();
        }
        if (engine_ != nullptr) {
            engine_->Release();
        }
    }
    XAudioDevice(const XAudioDevice&) = delete;
    XAudioDevice& operator=(const XAudioDevice&) = delete;

    bool works() const { return output_ != nullptr; }

    std::unique_ptr<Voice> load(Pcm sound) override {
        return std::make_unique<XAudioVoice>(*engine_, std::move(sound));
    }

private:
    IXAudio2* engine_ = nullptr;
    IXAudio2MasteringVoice* output_ = nullptr;
};

} // namespace

std::unique_ptr<SoundDevice> open_sound_device() {
    // With no device, Wine's XAudio2 crashes.
    if (waveOutGetNumDevs() == 0) {
        return nullptr;
    }
    auto device = std::make_unique<XAudioDevice>();
    return device->works() ? std::move(device) : nullptr;
}

} // namespace ghostline
