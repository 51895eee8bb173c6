#include "sound/synth.h"

#include "base/hash.h"

#include <algorithm>
#include <cmath>

namespace ghostline {
namespace {

constexpr int synth_rate = 32'000;

std::size_t samples_in(double seconds) {
    return static_cast<std::size_t>(seconds * synth_rate);
}

double wave_at(Waveform waveform, double cycles) {
    const auto whole = static_cast<std::uint64_t>(cycles);
    const double phase = cycles - static_cast<double>(whole);
    const double ramp = 2 * phase - 1;
    switch (waveform) {
    case Waveform::sine:
        // Two parabolas, which are as good to the ear.
        return 4 * ramp * (1 - std::abs(ramp));
    case Waveform::triangle:
        return 1 - 2 * std::abs(ramp);
    case Waveform::pulse:
        return phase < 0.25 ? 0.9 : -0.3;
    case Waveform::noise:
        break;
    }
    return static_cast<double>(scramble(whole + 1) % 2001) / 1000 - 1;
}

void add_tone(std::vector<float>& mix, const Tone& tone) {
    // A sudden start would click, and the smoothing takes the edge off pulses and noise.
    constexpr double attack_samples = 0.003 * synth_rate;
    constexpr double smoothing = 0.45;
    const std::size_t length = samples_in(tone.seconds);
    const double glide = std::pow(tone.to_hertz / tone.from_hertz, 1 / static_cast<double>(length));
    double hertz = tone.from_hertz;
    double cycles = 0;
    double smoothed = 0;
    std::size_t at = samples_in(tone.delay);
    for (std::size_t index = 0; index < length; ++index, ++at) {
        const auto age = static_cast<double>(index);
        const double left = 1 - age / static_cast<double>(length);
        const double envelope = std::min(1.0, age / attack_samples) * left * (0.4 + 0.6 * left);
        smoothed += (wave_at(tone.waveform, cycles) - smoothed) * smoothing;
        at = at < mix.size() ? at : 0;
        mix[at] += static_cast<float>(tone.loudness * envelope * smoothed);
        cycles += hertz / synth_rate;
        hertz *= glide;
    }
}

} // namespace

Pcm synthesise(const std::vector<Tone>& tones, double loop_seconds) {
    // It leaves room for several sounds at once.
    constexpr float level = 0.3F * 32'767;
    double seconds = 0;
    for (const Tone& tone : tones) {
        seconds = std::max(seconds, tone.delay + tone.seconds);
    }
    std::vector<float> mix(samples_in(loop_seconds > 0 ? loop_seconds : seconds) + 1);
    for (const Tone& tone : tones) {
        add_tone(mix, tone);
    }
    Pcm pcm{synth_rate, 1, std::vector<std::int16_t>(mix.size())};
    std::ranges::transform(mix, pcm.samples.begin(), [](float value) {
        return static_cast<std::int16_t>(std::clamp(level * value, -32'767.0F, 32'767.0F));
    });
    return pcm;
}

} // namespace ghostline
