#include "base/text.h"
#include "sound/built_in.h"
#include "sound/synth.h"

#include <cmath>

namespace ghostline {
namespace {

constexpr std::size_t steps_to_a_bar = 8;

/// Eight bars, which are played twice: the melody joins in the second time.
struct Song {
    double beats_a_minute = 120;
    /// One to a bar. A small `m` makes it minor.
    std::string_view chords;
    /// A note for each step, such as `C#5`. `-` holds the last one, and `.` is a rest.
    std::string_view melody;
    Waveform lead = Waveform::pulse;
    /// A character for each step of a bar. A digit is that note of the chord, counted upwards.
    std::string_view bass;
    std::string_view arpeggio;
    /// Kick, snare and hat.
    std::string_view drums;
};

// In the order of Tune.
constexpr std::array<Song, names_of(Tune{}).size()> songs{{
    {132, "Am F C G Am F G E",
     "E5 - - D5 C5 - A4 - | C5 - D5 C5 A4 - - . | G4 - C5 - E5 - G5 E5 | D5 - - - B4 - . . | "
     "E5 - - G5 A5 - G5 E5 | F5 - E5 C5 A4 - C5 - | D5 - B4 G4 D5 - E5 D5 | B4 - - - G#4 - . .",
     Waveform::pulse, "0.03.032", "01232123", "khshkksh"},
    {84, "Dm A# Gm A Dm F Gm A",
     "A4 - - - D5 - F5 - | D5 - - - - - . . | A#4 - - D5 G5 - F5 D5 | E5 - - - C#5 - . . | "
     "F5 - - E5 D5 - A4 - | C5 - - - A4 - . . | A#4 - D5 - G4 - A#4 - | A4 - - - - - . .",
     Waveform::sine, "0.....2.", "0.24.3.2", "k.....h."},
    {156, "Em Em C D Em Em C B",
     "E5 . E5 G5 F#5 E5 B4 - | E5 . E5 G5 A5 G5 F#5 D5 | E5 - C5 - G5 - E5 C5 | "
     "D5 - F#5 - A5 - F#5 D5 | B5 - A5 G5 F#5 G5 E5 - | B4 . E5 F#5 G5 F#5 E5 D5 | "
     "C5 E5 G5 E5 A5 G5 E5 C5 | B4 - D#5 - F#5 - . .",
     Waveform::pulse, "00300302", "32023212", "khskkhsh"},
    {96, "C Em F C Am Em F G",
     "G4 - C5 - E5 - - D5 | B4 - - - G4 - . . | A4 - C5 - F5 - E5 C5 | E5 - - - - - . . | "
     "E5 - A5 - G5 - E5 - | G5 - - E5 B4 - . . | C5 - A4 C5 F5 - E5 - | D5 - - - - - . .",
     Waveform::triangle, "0...2...", "02343212", "........"},
}};

/// From C, for a name that starts such as `F#`.
int semitone_of(std::string_view name) {
    return static_cast<int>(std::string_view("C D EF G A B").find(name.front())) +
           (name.find('#') != std::string_view::npos ? 1 : 0);
}

double hertz_of(int semitone, int octave) {
    return 440 * std::exp2(octave - 4 + (semitone - 9) / 12.0);
}

double chord_hertz(std::string_view chord, int note, int octave) {
    const std::array triad{0, chord.ends_with('m') ? 3 : 4, 7};
    return hertz_of(semitone_of(chord) + triad[note % 3], octave + note / 3);
}

void add_backing(std::vector<Tone>& tones, const Song& song, std::string_view chord,
                 std::size_t step, double at, double step_seconds) {
    if (const char note = song.bass[step]; note != '.') {
        const double hertz = chord_hertz(chord, note - '0', 2);
        tones.push_back({Waveform::triangle, hertz, hertz, 1.8 * step_seconds, 0.55, at});
    }
    if (const char note = song.arpeggio[step]; note != '.') {
        const double hertz = chord_hertz(chord, note - '0', 3);
        tones.push_back({Waveform::sine, hertz, hertz, 2 * step_seconds, 0.2, at});
    }
    if (song.drums[step] == 'k') {
        tones.push_back({Waveform::sine, 130, 45, 0.11, 0.6, at});
    } else if (song.drums[step] == 's') {
        tones.push_back({Waveform::noise, 6000, 3000, 0.1, 0.22, at});
    } else if (song.drums[step] == 'h') {
        tones.push_back({Waveform::noise, 16'000, 16'000, 0.03, 0.1, at});
    }
}

} // namespace

Pcm built_in_tune(Tune tune) {
    const Song& song = songs[index_of(tune)];
    const std::vector<std::string_view> chords = split(song.chords, " ");
    const double step_seconds = 30 / song.beats_a_minute;
    std::vector<Tone> tones;
    double at = 0;
    for (std::size_t step = 0; step < 2 * chords.size() * steps_to_a_bar; ++step) {
        add_backing(tones, song, chords[step / steps_to_a_bar % chords.size()],
                    step % steps_to_a_bar, at, step_seconds);
        at += step_seconds;
    }
    const double whole = at;
    at = whole / 2;
    for (const std::string_view note : split(song.melody, " |")) {
        if (note == "-") {
            tones.back().seconds += step_seconds;
        } else if (note != ".") {
            const double hertz = hertz_of(semitone_of(note), note.back() - '0');
            tones.push_back({song.lead, hertz, hertz, 1.3 * step_seconds, 0.36, at});
        }
        at += step_seconds;
    }
    return synthesise(tones, whole);
}

} // namespace ghostline
