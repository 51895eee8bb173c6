#include "sound/sound_file.h"

#include "base/error.h"
#include "sound/wav.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>

namespace ghostline {

struct SoundDecoder::Vorbis {
    std::string_view bytes;
    std::int64_t at = 0;
    OggVorbis_File file{};

    explicit Vorbis(std::string_view whole) : bytes(whole) {
        if (ov_open_callbacks(this, &file, nullptr, 0, {read, seek, nullptr, tell}) != 0) {
            throw Error(bytes.substr(0, 64).find("OpusHead") != std::string_view::npos
                            ? "this Ogg file holds Opus; save it as Ogg Vorbis, or as WAV"
                            : "this Ogg file is damaged, or does not hold Vorbis");
        }
    }
    ~Vorbis() { ov_clear(&file); }
    Vorbis(const Vorbis&) = delete;
    Vorbis& operator=(const Vorbis&) = delete;

    static std::size_t read(void* into, std::size_t size, std::size_t count, void* source) {
        Vorbis& self = *static_cast<Vorbis*>(source);
        const std::size_t copied = self.bytes.copy(static_cast<char*>(into), size * count, self.at);
        self.at += static_cast<std::int64_t>(copied);
        return copied / size;
    }
    static int seek(void* source, ogg_int64_t offset, int whence) {
        Vorbis& self = *static_cast<Vorbis*>(source);
        const std::int64_t end = std::ssize(self.bytes);
        const std::int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? self.at : end;
        self.at = std::clamp<std::int64_t>(base + offset, 0, end);
        return 0;
    }
    static long tell(void* source) { return static_cast<long>(static_cast<Vorbis*>(source)->at); }
};

SoundDecoder::SoundDecoder(Shared<std::string> bytes) : bytes_(std::move(bytes)) {
    if (bytes_->starts_with("RIFF") || bytes_->starts_with("RF64")) {
        pcm_ = decode_wav(*bytes_);
        return;
    }
    if (!bytes_->starts_with("OggS")) {
        throw Error("this is neither a WAV nor an Ogg Vorbis file, whatever its name");
    }
    vorbis_ = std::make_unique<Vorbis>(*bytes_);
    const vorbis_info& info = *ov_info(&vorbis_->file, -1);
    check_sound_size(ov_pcm_total(&vorbis_->file, -1), info.rate);
    if (info.channels > 2) {
        throw Error("it has more than two channels; save it as mono or stereo");
    }
    pcm_ = {static_cast<int>(info.rate), info.channels};
}

SoundDecoder::~SoundDecoder() = default;

bool SoundDecoder::advance() {
    constexpr std::size_t samples_at_once = 100'000;
    const std::size_t goal = pcm_.samples.size() + samples_at_once;
    std::array<std::int16_t, 2048> block{};
    while (vorbis_ && pcm_.samples.size() < goal) {
        const long bytes = ov_read(&vorbis_->file, reinterpret_cast<char*>(block.data()),
                                   sizeof block, 0, sizeof block[0], 1, nullptr);
        if (bytes < 0 || ov_info(&vorbis_->file, -1)->channels != pcm_.channels) {
            throw Error("this Ogg file is damaged");
        }
        pcm_.samples.insert(pcm_.samples.end(), block.begin(), block.begin() + bytes / 2);
        if (bytes == 0) {
            vorbis_.reset();
        }
    }
    check_sound_size(std::ssize(pcm_.samples) / pcm_.channels, pcm_.rate);
    return vorbis_ == nullptr;
}

Pcm decode_sound(Shared<std::string> bytes) {
    SoundDecoder decoder(std::move(bytes));
    while (!decoder.advance()) {
    }
    return decoder.take();
}

} // namespace ghostline
