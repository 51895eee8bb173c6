#include "audio/speaker.h"

#include "base/error.h"
#include "base/text.h"
#include "sound/built_in.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr double fade_seconds = 0.5;

/// Loudness is heard on a curve, so half the setting is less than half the signal.
double gain_of(int per_cent, const OwnSound& sound) {
    return std::pow(per_cent / 100.0, 1.5) * sound.volume;
}

} // namespace

void Speaker::play(const Project& project, const Soundscape& sounds, double seconds) {
    const bool is_wanted = (!sounds.cues.empty() && sounds.volumes.sound > 0) ||
                           (!sounds.music.empty() && sounds.volumes.music > 0);
    if (is_wanted && open_) {
        device_ = std::exchange(open_, nullptr)();
        if (!device_) {
            notes_.emplace_back("There is no sound device, so the game is silent");
        }
    }
    if (!device_) {
        return;
    }
    for (const EventKind cue : sounds.cues) {
        const OwnSound sound = sound_named(project.sounds.effects, name_of(cue));
        Loaded& effect = loaded(effects_, project, sound, [&] { return built_in_sound(cue); });
        // It is wanted now, however long it is.
        while (effect.decoder) {
            loaded(effects_, project, sound, nullptr);
        }
        if (effect.voice) {
            effect.voice->set_gain(gain_of(sounds.volumes.sound, sound));
            effect.voice->play(false);
        }
    }
    play_music(project, sounds, seconds);
}

bool Speaker::is_busy() const {
    return std::ranges::any_of(music_, [](const auto& each) {
        return each.second.decoder || (each.second.fade > 0 && each.second.fade < 1);
    });
}

void Speaker::play_music(const Project& project, const Soundscape& sounds, double seconds) {
    if (!sounds.music.empty()) {
        loaded(music_, project, sound_named(project.sounds.music, sounds.music), [&] {
            const std::optional<Tune> tune = value_named<Tune>(sounds.music);
            return tune ? built_in_tune(*tune)
                        : throw Error("the project has no music of that name");
        });
    }
    const double step = std::clamp(seconds / fade_seconds, 0.001, 0.2);
    for (auto& [name, piece] : music_) {
        if (!piece.voice) {
            continue;
        }
        const bool was_playing = piece.fade > 0;
        piece.fade = std::clamp(piece.fade + (name == sounds.music ? step : -step), 0.0, 1.0);
        piece.voice->set_gain(
            piece.fade * gain_of(sounds.volumes.music, sound_named(project.sounds.music, name)));
        if (was_playing != (piece.fade > 0)) {
            was_playing ? piece.voice->stop() : piece.voice->play(true);
        }
    }
    // The user's can be a hundred megabytes each, once they are decoded.
    std::erase_if(music_, [&](const auto& each) {
        return each.second.file && each.second.fade == 0 && each.first != sounds.music;
    });
}

Speaker::Loaded& Speaker::loaded(std::map<std::string, Loaded>& list, const Project& project,
                                 const OwnSound& sound, const std::function<Pcm()>& make) {
    const auto found =
        sound.file ? project.sound_files->find(*sound.file) : project.sound_files->end();
    const auto bytes =
        found != project.sound_files->end() ? std::optional(found->second) : std::nullopt;
    const auto [place, is_new] = list.try_emplace(sound.name);
    Loaded& entry = place->second;
    try {
        if (is_new || entry.file != sound.file || entry.bytes != bytes) {
            entry = {sound.file, bytes};
            if (bytes) {
                entry.decoder = std::make_unique<SoundDecoder>(*bytes);
            } else if (!sound.file) {
                entry.voice = device_->load(make());
            }
        }
        entry.bytes = bytes;
        if (entry.decoder && entry.decoder->advance()) {
            entry.voice = device_->load(std::exchange(entry.decoder, nullptr)->take());
        }
    } catch (const Error& error) {
        entry.decoder.reset();
        std::string note =
            fmt::format("{} is silent: {}", in_quotes(sound.file ? sound.file->path : sound.name),
                        error.what());
        if (told_.insert(note).second) {
            notes_.push_back(std::move(note));
        }
    }
    return entry;
}

} // namespace ghostline
