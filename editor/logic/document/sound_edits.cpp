#include "document/sound_edits.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "export/lasting_names.h"
#include "sound/sound_file.h"

namespace ghostline {
namespace {

/// The cue with the longest name that starts a word of the file's, however that is spaced.
std::optional<EventKind> cue_named_in(const std::string& stem) {
    // What sound generators and packs call them.
    std::vector<std::pair<std::string, EventKind>> words{{"pickupcoin", EventKind::coin},
                                                         {"shoot", EventKind::shot},
                                                         {"laser", EventKind::shot},
                                                         {"powerup", EventKind::upgrade},
                                                         {"select", EventKind::menu_accept},
                                                         {"die", EventKind::death},
                                                         {"explode", EventKind::explosion},
                                                         {"hit", EventKind::hurt},
                                                         {"enemyhit", EventKind::enemy_hurt},
                                                         {"enemydie", EventKind::enemy_beaten},
                                                         {"enemydeath", EventKind::enemy_beaten}};
    const auto squashed = [](std::string_view name) {
        std::string plain = plain_file_name(name);
        std::erase(plain, '-');
        return plain;
    };
    for (const EventKind cue : values_of<EventKind>()) {
        words.emplace_back(squashed(name_of(cue)), cue);
    }
    std::erase_if(words, [&](const auto& each) {
        for (std::size_t at = 0; at < stem.size(); ++at) {
            const auto is_letter = [&](std::size_t index) {
                return std::isalpha(static_cast<unsigned char>(stem[index])) != 0;
            };
            const bool starts_word =
                at == 0 || !is_letter(at - 1) || (stem[at] <= 'Z' && stem[at - 1] >= 'a');
            if (starts_word && squashed(stem.substr(at)).starts_with(each.first)) {
                return false;
            }
        }
        return true;
    });
    const auto longest =
        std::ranges::max_element(words, {}, [](const auto& each) { return each.first.size(); });
    return longest != words.end() ? std::optional(longest->second) : std::nullopt;
}

std::vector<OwnSound>& list_of(Project& project, const SoundTarget& target) {
    return target.is_music ? project.sounds.music : project.sounds.effects;
}

/// In order of name, so that two branches add theirs on different lines.
void put_sound(Project& project, const SoundTarget& target, const OwnSound& sound) {
    std::vector<OwnSound>& list = list_of(project, target);
    std::erase_if(list, [&](const OwnSound& each) { return each.name == target.name; });
    if (sound != OwnSound{target.name}) {
        list.insert(std::ranges::lower_bound(list, sound.name, {}, &OwnSound::name), sound);
    }
}

ProjectPath place_for_sound(const Workspace& workspace, const Project& project,
                            const OfferedSound& sound) {
    if (const std::optional<ProjectPath> inside = workspace.place_of(sound.file)) {
        return *inside;
    }
    const std::string ending = sound.bytes->starts_with("OggS") ? ".ogg" : ".wav";
    const auto is_taken = [&](const std::string& stem) {
        const auto found = project.sound_files->find({stem + ending});
        return found != project.sound_files->end()
                   ? found->second != sound.bytes
                   : workspace.folder() != nullptr &&
                         path_exists(workspace.folder()->path() / (stem + ending));
    };
    return {free_name("sounds/" + file_stem(sound.file.stem().string(), "sound"), "-", is_taken) +
            ending};
}

} // namespace

OfferedSound offer_sound(const std::filesystem::path& file) {
    constexpr double shortest_music_seconds = 8;
    OfferedSound sound{file, read_file(file)};
    sound.seconds = within(file.string(), [&] { return decode_sound(sound.bytes).seconds(); });
    if (sound.seconds >= shortest_music_seconds) {
        sound.target = {.is_music = true};
    } else if (const std::optional<EventKind> cue = cue_named_in(file.stem().string())) {
        sound.target = {.name = std::string(name_of(*cue))};
    }
    return sound;
}

void use_sounds(Workspace& workspace, const std::vector<OfferedSound>& sounds) {
    workspace.edit("Use sounds", [&](Project& project) {
        for (const OfferedSound& sound : sounds) {
            if (!sound.target) {
                continue;
            }
            SoundTarget target = *sound.target;
            if (target.name.empty()) {
                target.name =
                    free_name(sound.file.stem().string(), " ", [&](const std::string& name) {
                        return std::ranges::count(music_names(project.sounds), name) > 0;
                    });
                edit_area(project, workspace.area().id).settings.music = target.name;
            }
            OwnSound own = sound_of(project, target);
            own.file = place_for_sound(workspace, project, sound);
            project.sound_files.edit()[*own.file] = sound.bytes;
            put_sound(project, target, own);
        }
    });
}

OwnSound sound_of(const Project& project, const SoundTarget& target) {
    return sound_named(target.is_music ? project.sounds.music : project.sounds.effects,
                       target.name);
}

void change_volume(Workspace& workspace, const SoundTarget& target, double volume) {
    workspace.adjust(change_of("volume"), [&](Project& project) {
        OwnSound own = sound_of(project, target);
        own.volume = volume;
        put_sound(project, target, own);
    });
}

void reset_sound(Workspace& workspace, const SoundTarget& target) {
    workspace.edit("Reset sound", [&](Project& project) {
        put_sound(project, target, {target.name});
        for_each_area(project, [&](Shared<Area>& area) {
            if (target.is_music && area->settings.music == target.name &&
                !value_named<Tune>(target.name)) {
                area.edit().settings.music = AreaSettings{}.music;
            }
        });
    });
}

} // namespace ghostline
