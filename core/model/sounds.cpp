#include "model/sounds.h"

#include "base/text.h"

namespace ghostline {

OwnSound sound_named(const std::vector<OwnSound>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &OwnSound::name);
    return found != list.end() ? *found : OwnSound{std::string(name)};
}

std::vector<std::string> music_names(const Sounds& sounds) {
    constexpr auto built_in = names_of(Tune{});
    std::vector<std::string> all(built_in.begin(), built_in.end());
    for (const OwnSound& piece : sounds.music) {
        if (std::ranges::count(all, piece.name) == 0) {
            all.push_back(piece.name);
        }
    }
    return all;
}

std::vector<ProjectPath> files_in_use(const Sounds& sounds) {
    std::vector<ProjectPath> files;
    for (const std::vector<OwnSound>* list : {&sounds.effects, &sounds.music}) {
        for (const OwnSound& sound : *list) {
            if (sound.file && std::ranges::count(files, *sound.file) == 0) {
                files.push_back(*sound.file);
            }
        }
    }
    return files;
}

bool has_sound_extension(std::string_view file) {
    const std::string name = lowercase(file);
    return name.ends_with(".wav") || name.ends_with(".ogg") || name.ends_with(".oga");
}

} // namespace ghostline
