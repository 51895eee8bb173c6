#include "sound/built_in.h"
#include "sound/synth.h"

namespace ghostline {
namespace {

std::vector<Tone> chime(const std::vector<double>& pitches, double seconds_apart) {
    std::vector<Tone> tones;
    double delay = 0;
    for (const double hertz : pitches) {
        tones.push_back({Waveform::sine, hertz, hertz, 4 * seconds_apart, 0.55, delay});
        tones.push_back({Waveform::pulse, hertz, hertz, seconds_apart, 0.25, delay});
        delay += seconds_apart;
    }
    return tones;
}

} // namespace

Pcm built_in_sound(EventKind cue) {
    using enum Waveform;
    // Each tone has its first and last pitch, its seconds, its loudness and its delay.
    static const std::map<EventKind, std::vector<Tone>> recipes{
        {EventKind::jump, {{pulse, 260, 560, 0.11, 0.6}}},
        {EventKind::wall_jump, {{noise, 3000, 1500, 0.04, 0.5}, {pulse, 330, 700, 0.1, 0.6}}},
        {EventKind::dash, {{noise, 9000, 1800, 0.17, 0.7}, {triangle, 520, 180, 0.12, 0.5}}},
        {EventKind::slide, {{noise, 2600, 900, 0.26, 0.45}}},
        {EventKind::dash_slide_jump,
         {{pulse, 300, 900, 0.16, 0.6}, {noise, 3000, 8000, 0.14, 0.35}}},
        {EventKind::perfect_jump,
         {{pulse, 300, 1100, 0.16, 0.6},
          {sine, 1568, 1568, 0.25, 0.6, 0.06},
          {sine, 2093, 2093, 0.3, 0.5, 0.12}}},
        {EventKind::double_jump, {{pulse, 420, 620, 0.05, 0.5}, {pulse, 560, 940, 0.1, 0.5, 0.05}}},
        {EventKind::roll, {{noise, 1400, 2600, 0.1, 0.5}, {noise, 2400, 900, 0.14, 0.45, 0.09}}},
        {EventKind::roll_jump, {{noise, 2000, 4000, 0.07, 0.4}, {pulse, 240, 760, 0.15, 0.6}}},
        {EventKind::charged,
         {{triangle, 400, 1200, 0.18, 0.7}, {sine, 1200, 1200, 0.14, 0.5, 0.16}}},
        {EventKind::run, {{noise, 1800, 1200, 0.04, 0.5}, {noise, 2200, 1400, 0.04, 0.5, 0.07}}},
        {EventKind::dash_jump, {{noise, 7000, 2500, 0.14, 0.5}, {pulse, 220, 820, 0.17, 0.6}}},
        {EventKind::air_spin,
         {{triangle, 500, 900, 0.07, 0.7},
          {triangle, 900, 500, 0.07, 0.7, 0.06},
          {triangle, 560, 1000, 0.08, 0.6, 0.12}}},
        {EventKind::slam, {{pulse, 700, 110, 0.2, 0.6}, {noise, 5000, 900, 0.2, 0.4}}},
        {EventKind::bounce, {{sine, 170, 520, 0.14, 1}}},
        {EventKind::land, {{sine, 130, 60, 0.07, 0.7}, {noise, 1100, 500, 0.04, 0.3}}},
        {EventKind::platform,
         {{triangle, 150, 120, 0.06, 0.9}, {triangle, 200, 260, 0.12, 0.6, 0.06}}},
        {EventKind::coin, {{pulse, 1175, 1175, 0.06, 0.45}, {sine, 1760, 1760, 0.22, 0.7, 0.05}}},
        {EventKind::upgrade, chime({440, 554, 659, 880, 1109}, 0.07)},
        {EventKind::checkpoint, chime({587, 784, 1175}, 0.09)},
        {EventKind::exit, chime({392, 523, 659, 1047}, 0.06)},
        {EventKind::death, {{noise, 5000, 400, 0.32, 0.9}, {pulse, 440, 55, 0.34, 0.7}}},
        {EventKind::slash, {{noise, 14000, 4000, 0.09, 0.6}}},
        {EventKind::hammer, {{noise, 2500, 500, 0.16, 0.7}, {sine, 150, 45, 0.2, 1}}},
        {EventKind::fireball, {{noise, 1200, 4200, 0.24, 0.6}, {triangle, 180, 420, 0.2, 0.6}}},
        {EventKind::shot, {{pulse, 1100, 520, 0.05, 0.22}}},
        {EventKind::impact, {{noise, 4200, 2200, 0.035, 0.25}}},
        {EventKind::enemy_hurt, {{pulse, 330, 190, 0.06, 0.4}, {noise, 5000, 2500, 0.04, 0.25}}},
        {EventKind::deflected, {{sine, 2350, 2300, 0.12, 0.5}, {sine, 3170, 3100, 0.08, 0.35}}},
        {EventKind::enemy_beaten, {{noise, 4000, 700, 0.18, 0.6}, {pulse, 520, 130, 0.16, 0.45}}},
        {EventKind::explosion, {{noise, 2200, 180, 0.5, 1}, {sine, 110, 35, 0.4, 1}}},
        {EventKind::hurt, {{pulse, 300, 150, 0.09, 0.8}, {pulse, 240, 100, 0.14, 0.8, 0.08}}},
        {EventKind::graze, {{sine, 2600, 3300, 0.04, 0.25}}},
        {EventKind::pickup, {{triangle, 880, 1320, 0.08, 0.6}}},
        {EventKind::switch_tripped,
         {{noise, 6000, 6000, 0.015, 0.6},
          {pulse, 660, 660, 0.05, 0.5, 0.02},
          {pulse, 990, 990, 0.08, 0.5, 0.07}}},
        {EventKind::block_broken,
         {{noise, 3200, 900, 0.09, 0.8}, {noise, 2200, 500, 0.16, 0.6, 0.07}}},
        {EventKind::unlocked, {{triangle, 196, 392, 0.22, 0.9}, {noise, 900, 1800, 0.2, 0.25}}},
        {EventKind::wave,
         {{pulse, 294, 294, 0.14, 0.55},
          {pulse, 294, 294, 0.1, 0.55, 0.16},
          {pulse, 440, 440, 0.3, 0.55, 0.28}}},
        {EventKind::locked, {{triangle, 392, 165, 0.2, 0.9}, {noise, 1200, 500, 0.07, 0.5, 0.17}}},
        {EventKind::spring, {{triangle, 180, 760, 0.1, 1}, {sine, 520, 980, 0.2, 0.7, 0.07}}},
        {EventKind::refill, {{sine, 990, 1980, 0.1, 0.6}, {sine, 1480, 1480, 0.18, 0.5, 0.08}}},
        {EventKind::key, chime({1319, 1661, 1976}, 0.05)},
        {EventKind::key_used,
         {{noise, 7000, 7000, 0.02, 0.6},
          {noise, 3500, 3500, 0.03, 0.6, 0.08},
          {triangle, 523, 784, 0.2, 0.7, 0.13}}},
        {EventKind::teleport, {{sine, 300, 2400, 0.16, 0.7}, {sine, 2400, 600, 0.16, 0.5, 0.13}}},
        {EventKind::crumble,
         {{noise, 900, 700, 0.06, 0.6},
          {noise, 1300, 800, 0.06, 0.5, 0.08},
          {noise, 800, 400, 0.12, 0.5, 0.15}}},
        {EventKind::ladder, {{triangle, 310, 270, 0.05, 0.7}}},
        {EventKind::stomp, {{sine, 260, 80, 0.08, 1}, {pulse, 350, 700, 0.09, 0.5, 0.05}}},
        {EventKind::menu_move, {{triangle, 740, 740, 0.04, 0.5}}},
        {EventKind::menu_accept,
         {{triangle, 740, 740, 0.05, 0.6}, {triangle, 1109, 1109, 0.1, 0.6, 0.05}}},
        {EventKind::results, chime({523, 659, 784, 659, 1047, 1319}, 0.11)},
    };
    return synthesise(recipes.at(cue));
}

} // namespace ghostline
