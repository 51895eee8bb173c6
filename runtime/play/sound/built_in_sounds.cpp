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

Pcm built_in_sound(SoundCue cue) {
    using enum Waveform;
    // Each tone has its first and last pitch, its seconds, its loudness and its delay.
    static const std::map<SoundCue, std::vector<Tone>> recipes{
        {SoundCue::jump, {{pulse, 260, 560, 0.11, 0.6}}},
        {SoundCue::wall_jump, {{noise, 3000, 1500, 0.04, 0.5}, {pulse, 330, 700, 0.1, 0.6}}},
        {SoundCue::dash, {{noise, 9000, 1800, 0.17, 0.7}, {triangle, 520, 180, 0.12, 0.5}}},
        {SoundCue::slide, {{noise, 2600, 900, 0.26, 0.45}}},
        {SoundCue::dash_slide_jump,
         {{pulse, 300, 900, 0.16, 0.6}, {noise, 3000, 8000, 0.14, 0.35}}},
        {SoundCue::perfect_jump,
         {{pulse, 300, 1100, 0.16, 0.6},
          {sine, 1568, 1568, 0.25, 0.6, 0.06},
          {sine, 2093, 2093, 0.3, 0.5, 0.12}}},
        {SoundCue::double_jump, {{pulse, 420, 620, 0.05, 0.5}, {pulse, 560, 940, 0.1, 0.5, 0.05}}},
        {SoundCue::roll, {{noise, 1400, 2600, 0.1, 0.5}, {noise, 2400, 900, 0.14, 0.45, 0.09}}},
        {SoundCue::roll_jump, {{noise, 2000, 4000, 0.07, 0.4}, {pulse, 240, 760, 0.15, 0.6}}},
        {SoundCue::charged,
         {{triangle, 400, 1200, 0.18, 0.7}, {sine, 1200, 1200, 0.14, 0.5, 0.16}}},
        {SoundCue::run, {{noise, 1800, 1200, 0.04, 0.5}, {noise, 2200, 1400, 0.04, 0.5, 0.07}}},
        {SoundCue::dash_jump, {{noise, 7000, 2500, 0.14, 0.5}, {pulse, 220, 820, 0.17, 0.6}}},
        {SoundCue::air_spin,
         {{triangle, 500, 900, 0.07, 0.7},
          {triangle, 900, 500, 0.07, 0.7, 0.06},
          {triangle, 560, 1000, 0.08, 0.6, 0.12}}},
        {SoundCue::slam, {{pulse, 700, 110, 0.2, 0.6}, {noise, 5000, 900, 0.2, 0.4}}},
        {SoundCue::bounce, {{sine, 170, 520, 0.14, 1}}},
        {SoundCue::land, {{sine, 130, 60, 0.07, 0.7}, {noise, 1100, 500, 0.04, 0.3}}},
        {SoundCue::platform,
         {{triangle, 150, 120, 0.06, 0.9}, {triangle, 200, 260, 0.12, 0.6, 0.06}}},
        {SoundCue::coin, {{pulse, 1175, 1175, 0.06, 0.45}, {sine, 1760, 1760, 0.22, 0.7, 0.05}}},
        {SoundCue::upgrade, chime({440, 554, 659, 880, 1109}, 0.07)},
        {SoundCue::checkpoint, chime({587, 784, 1175}, 0.09)},
        {SoundCue::exit, chime({392, 523, 659, 1047}, 0.06)},
        {SoundCue::death, {{noise, 5000, 400, 0.32, 0.9}, {pulse, 440, 55, 0.34, 0.7}}},
        {SoundCue::slash, {{noise, 14000, 4000, 0.09, 0.6}}},
        {SoundCue::hammer, {{noise, 2500, 500, 0.16, 0.7}, {sine, 150, 45, 0.2, 1}}},
        {SoundCue::fireball, {{noise, 1200, 4200, 0.24, 0.6}, {triangle, 180, 420, 0.2, 0.6}}},
        {SoundCue::shot, {{pulse, 1100, 520, 0.05, 0.22}}},
        {SoundCue::impact, {{noise, 4200, 2200, 0.035, 0.25}}},
        {SoundCue::enemy_hurt, {{pulse, 330, 190, 0.06, 0.4}, {noise, 5000, 2500, 0.04, 0.25}}},
        {SoundCue::deflected, {{sine, 2350, 2300, 0.12, 0.5}, {sine, 3170, 3100, 0.08, 0.35}}},
        {SoundCue::enemy_beaten, {{noise, 4000, 700, 0.18, 0.6}, {pulse, 520, 130, 0.16, 0.45}}},
        {SoundCue::explosion, {{noise, 2200, 180, 0.5, 1}, {sine, 110, 35, 0.4, 1}}},
        {SoundCue::hurt, {{pulse, 300, 150, 0.09, 0.8}, {pulse, 240, 100, 0.14, 0.8, 0.08}}},
        {SoundCue::graze, {{sine, 2600, 3300, 0.04, 0.25}}},
        {SoundCue::pickup, {{triangle, 880, 1320, 0.08, 0.6}}},
        {SoundCue::switch_tripped,
         {{noise, 6000, 6000, 0.015, 0.6},
          {pulse, 660, 660, 0.05, 0.5, 0.02},
          {pulse, 990, 990, 0.08, 0.5, 0.07}}},
        {SoundCue::block_broken,
         {{noise, 3200, 900, 0.09, 0.8}, {noise, 2200, 500, 0.16, 0.6, 0.07}}},
        {SoundCue::unlocked, {{triangle, 196, 392, 0.22, 0.9}, {noise, 900, 1800, 0.2, 0.25}}},
        {SoundCue::wave,
         {{pulse, 294, 294, 0.14, 0.55},
          {pulse, 294, 294, 0.1, 0.55, 0.16},
          {pulse, 440, 440, 0.3, 0.55, 0.28}}},
        {SoundCue::locked, {{triangle, 392, 165, 0.2, 0.9}, {noise, 1200, 500, 0.07, 0.5, 0.17}}},
        {SoundCue::spring, {{triangle, 180, 760, 0.1, 1}, {sine, 520, 980, 0.2, 0.7, 0.07}}},
        {SoundCue::refill, {{sine, 990, 1980, 0.1, 0.6}, {sine, 1480, 1480, 0.18, 0.5, 0.08}}},
        {SoundCue::key, chime({1319, 1661, 1976}, 0.05)},
        {SoundCue::key_used,
         {{noise, 7000, 7000, 0.02, 0.6},
          {noise, 3500, 3500, 0.03, 0.6, 0.08},
          {triangle, 523, 784, 0.2, 0.7, 0.13}}},
        {SoundCue::teleport, {{sine, 300, 2400, 0.16, 0.7}, {sine, 2400, 600, 0.16, 0.5, 0.13}}},
        {SoundCue::crumble,
         {{noise, 900, 700, 0.06, 0.6},
          {noise, 1300, 800, 0.06, 0.5, 0.08},
          {noise, 800, 400, 0.12, 0.5, 0.15}}},
        {SoundCue::ladder, {{triangle, 310, 270, 0.05, 0.7}}},
        {SoundCue::stomp, {{sine, 260, 80, 0.08, 1}, {pulse, 350, 700, 0.09, 0.5, 0.05}}},
        {SoundCue::menu_move, {{triangle, 740, 740, 0.04, 0.5}}},
        {SoundCue::menu_accept,
         {{triangle, 740, 740, 0.05, 0.6}, {triangle, 1109, 1109, 0.1, 0.6, 0.05}}},
        {SoundCue::results, chime({523, 659, 784, 659, 1047, 1319}, 0.11)},
    };
    return synthesise(recipes.at(cue));
}

} // namespace ghostline
