#include "sound/wav.h"

#include "base/error.h"
#include "model/limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace ghostline {
namespace {

constexpr int integer_encoding = 1;
constexpr int float_encoding = 3;
/// The real encoding is further on in the chunk.
constexpr int extensible_encoding = 0xfffe;

std::uint64_t little_endian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) {
        number = number << 8 | static_cast<unsigned char>(*byte);
    }
    return number;
}

/// A program that is still recording cannot know the length, and gives a false one.
std::string_view wav_chunk(std::string_view file, std::string_view name) {
    constexpr std::size_t header = 8;
    for (file.remove_prefix(std::min<std::size_t>(file.size(), 12)); file.size() >= header;) {
        const std::size_t room = file.size() - header;
        const std::size_t size = std::min<std::uint64_t>(little_endian(file.substr(4, 4)), room);
        if (file.starts_with(name)) {
            return file.substr(header, size > 0 ? size : room);
        }
        file.remove_prefix(header + std::min(room, size + size % 2));
    }
    throw Error("the WAV file is cut short or damaged");
}

std::int16_t wav_sample(std::string_view bytes, int encoding) {
    const std::uint64_t bits = little_endian(bytes);
    if (encoding == float_encoding) {
        const double value = bytes.size() == sizeof(double)
                                 ? std::bit_cast<double>(bits)
                                 : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        return static_cast<std::int16_t>(std::isnan(value) ? 0
                                                           : 32767 * std::clamp(value, -1.0, 1.0));
    }
    return static_cast<std::int16_t>(bytes.size() == 1 ? (bits ^ 0x80) << 8
                                                       : bits >> (8 * bytes.size() - 16));
}

} // namespace

void check_sound_size(std::int64_t frames, std::int64_t rate) {
    constexpr int lowest_rate = 3000;
    constexpr int highest_rate = 192'000;
    if (rate < lowest_rate || rate > highest_rate) {
        throw Error(fmt::format("its sample rate of {} Hz is not between {} and {}", rate,
                                lowest_rate, highest_rate));
    }
    if (frames <= 0) {
        throw Error("there is no sound in it");
    }
    if (frames > rate * limits::sound_seconds) {
        throw Error(fmt::format("longer than the limit of {} minutes", limits::sound_seconds / 60));
    }
}

Pcm decode_wav(std::string_view bytes) {
    const std::string_view format = wav_chunk(bytes, "fmt ");
    const auto number = [&](std::size_t at, std::size_t size) {
        return static_cast<std::int64_t>(
            little_endian(format.substr(std::min(at, format.size()), size)));
    };
    const auto encoding = static_cast<int>(number(number(0, 2) == extensible_encoding ? 24 : 0, 2));
    const auto channels = static_cast<std::size_t>(number(2, 2));
    const auto width = static_cast<std::size_t>(number(14, 2) + 7) / 8;
    const bool is_integer = encoding == integer_encoding && width >= 1 && width <= 4;
    const bool is_float = encoding == float_encoding && (width == 4 || width == 8);
    if (channels == 0 || (!is_integer && !is_float)) {
        throw Error(
            "this WAV file is compressed or damaged; save it as 16-bit PCM, or as Ogg Vorbis");
    }
    const std::string_view data = wav_chunk(bytes, "data");
    const std::size_t frames = data.size() / (channels * width);
    check_sound_size(static_cast<std::int64_t>(frames), number(4, 4));

    Pcm pcm{static_cast<int>(number(4, 4)), channels == 1 ? 1 : 2};
    pcm.samples.reserve(frames * pcm.channels);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        for (int channel = 0; channel < pcm.channels; ++channel) {
            pcm.samples.push_back(
                wav_sample(data.substr((frame * channels + channel) * width, width), encoding));
        }
    }
    return pcm;
}

} // namespace ghostline
