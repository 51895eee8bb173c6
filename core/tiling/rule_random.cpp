#include "tiling/rule_random.h"

#include "tiling/noise_gradients.h"

namespace ghostline {
namespace {

double smooth(double t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

double corner_slope(std::int64_t seed, Point corner, Vec2 at) {
    constexpr int period = 50;
    constexpr double strength = 2.12;
    const auto key =
        static_cast<std::uint32_t>(1013 * seed + std::int64_t{1619} * (corner.x % period) +
                                   std::int64_t{31337} * (corner.y % period));
    const Vec2 gradient = noise_gradients[(key ^ (key >> 8)) & 255] * strength;
    return gradient.x * (at.x - corner.x) + gradient.y * (at.y - corner.y);
}

double noise_octave(std::int64_t seed, Vec2 at) {
    const auto mix = [](double a, double b, double share) { return a + share * (b - a); };
    const Point corner = floored(at);
    const auto along_row = [&](int y) {
        return mix(corner_slope(seed, {corner.x, y}, at), corner_slope(seed, {corner.x + 1, y}, at),
                   smooth(at.x - corner.x));
    };
    return mix(along_row(corner.y), along_row(corner.y + 1), smooth(at.y - corner.y));
}

} // namespace

int rule_hash(std::int64_t seed, Point cell, int count) {
    const auto sum = static_cast<std::int32_t>(seed + std::int64_t{374'761'393} * cell.x +
                                               std::int64_t{668'265'263} * cell.y);
    // The product passes 2^53 and loses its low bits as a double. That loss is part of the hash.
    const double product = static_cast<double>(sum ^ (sum >> 13)) * 1'274'126'177.0;
    const auto low = static_cast<std::int32_t>(static_cast<std::int64_t>(product));
    return (low ^ (low >> 16)) % count;
}

double rule_noise(std::int64_t seed, Vec2 at, int octaves) {
    double sum = 0;

    for (int octave = 0; octave < octaves; ++octave) {
        const double frequency = 1 << octave;
        sum += noise_octave(seed + octave, at * frequency) / frequency;
    }
    return sum;
}

} // namespace ghostline
