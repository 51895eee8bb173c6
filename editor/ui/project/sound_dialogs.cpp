// The list of a project's sounds and music, and the question that dropped sound files get.
#include "base/error.h"
#include "base/text.h"
#include "document/sound_edits.h"
#include "project/project_pages.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/input_feed.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::string sound_label(const SoundTarget& target) {
    return target.is_music && !value_named<Tune>(target.name) ? target.name : label_of(target.name);
}

void preview_sound(Commands& commands, const SoundTarget& target) {
    if (target.is_music) {
        commands.preview.music = commands.preview.music == target.name ? "" : target.name;
    } else {
        commands.preview.cues.insert(parse_name<EventKind>(target.name));
    }
}

void browse_for_sound(Workspace& workspace, Commands& commands, const SoundTarget& target) {
    browse(
        commands, workspace,
        {.title = "Choose a sound",
         .verb = "Open",
         .is_choice =
             [](const std::filesystem::path& path) { return has_sound_extension(path.string()); },
         .help = "A WAV or an Ogg Vorbis file."},
        [&, target](const std::filesystem::path& path) {
            or_explain(commands, "That sound cannot be used", [&] {
                OfferedSound sound = offer_sound(path);
                sound.target = target;
                use_sounds(workspace, {sound});
            });
        });
}

void draw_sound_row(Workspace& workspace, Commands& commands, const SoundTarget& target) {
    const Scope scope(target.name);
    const OwnSound sound = sound_of(workspace.project(), target);
    const bool is_playing = target.is_music && commands.preview.music == target.name;
    const bool is_missing = sound.file && !workspace.project().sound_files->contains(*sound.file);
    const std::string source = is_missing   ? "Missing: " + sound.file->path
                               : sound.file ? sound.file->path
                                            : "Built in";
    if (list_row(sound_label(target), {is_playing ? "Stop" : "Listen"},
                 {.icon = is_playing ? icon::stop : icon::play,
                  .detail = source,
                  .detail_color = is_missing   ? theme::danger
                                  : sound.file ? theme::accent
                                               : theme::quiet,
                  .width = free_width() - px(100) - icons_width(2) - px(10)})) {
        preview_sound(commands, target);
    }
    ImGui::SameLine();
    if (double volume = sound.volume;
        share_slider("Volume", volume, {"At 0% it is silent"}, px(100))) {
        change_volume(workspace, target, volume);
    }
    ImGui::SameLine();
    if (icon_button("Replace", icon::folder, {"Use a file of your own"})) {
        browse_for_sound(workspace, commands, target);
    }
    ImGui::SameLine();
    const Disabled disabled(sound == OwnSound{target.name});
    const bool is_built_in = !target.is_music || value_named<Tune>(target.name);
    if (icon_button("Reset", is_built_in ? icon::undo : icon::remove,
                    {is_built_in ? "Go back to the built-in one" : "Take it out of the project"})) {
        commands.preview.music.clear();
        reset_sound(workspace, target);
    }
}

ValueList<std::optional<SoundTarget>> sound_targets(const Project& project) {
    ValueList<std::optional<SoundTarget>> list;
    list.add(std::nullopt, "Leave it out");
    list.add(SoundTarget{true}, "New music, for this area");
    for (const std::string& name : music_names(project.sounds)) {
        list.add(SoundTarget{true, name}, "Music: " + sound_label({true, name}));
    }
    auto cues = names_of(EventKind{});
    std::ranges::sort(cues);
    for (const std::string_view name : cues) {
        list.add(SoundTarget{false, std::string(name)}, label_of(name));
    }
    return list;
}

} // namespace

void show_sounds(Workspace& workspace, Commands& commands) {
    const auto draw = [&] {
        scrolling("sounds", 0.6F * ImGui::GetIO().DisplaySize.y, [&] {
            heading("Music");
            if (corner_button("Add music", icon::add, {"Add a piece of your own, for this area"})) {
                browse_for_sound(workspace, commands, {true});
            }
            for (const std::string& name : music_names(workspace.project().sounds)) {
                const Scope scope("Music");
                draw_sound_row(workspace, commands, {true, name});
            }
            heading("Sounds");
            for (const EventKind cue : values_of<EventKind>()) {
                draw_sound_row(workspace, commands, {false, std::string(name_of(cue))});
            }
        });
        hint(
            "Drop WAV or Ogg files on the window to use your own. Each area picks its music in the "
            "Inspector, and Title plays in the menus.");
        if (!frame_input().dropped.empty()) {
            offer_sounds(workspace, commands, std::exchange(frame_input().dropped, {}));
        }
        return answer_buttons(commands, {{"Close", Emphasis::primary}});
    };
    commands.dialogs.open({"Sounds and music", 620, draw});
}

void offer_sounds(Workspace& workspace, Commands& commands, const Paths& files) {
    std::vector<OfferedSound> offered;
    std::vector<std::string> problems;
    for (const std::filesystem::path& file : files) {
        try {
            OfferedSound sound = offer_sound(file);
            const bool is_taken =
                std::ranges::count(offered, sound.target, &OfferedSound::target) > 0;
            sound.target =
                is_taken && sound.target && !sound.target->is_music ? std::nullopt : sound.target;
            offered.push_back(std::move(sound));
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
    }
    if (offered.empty()) {
        tell(commands, "That sound cannot be used", join(problems, "\n\n"));
        return;
    }
    const auto draw = [&, offered, problems]() mutable {
        const auto targets = sound_targets(workspace.project());
        scrolling(
            "files", std::min<float>(12, offered.size()) * (row_height() + px(theme::gap)), [&] {
                for (OfferedSound& sound : offered) {
                    const Scope scope(sound.file.string());
                    list_row(sound.file.filename().string(), {sound.file.string()},
                             {.detail = fmt::format("{:.1f} s", sound.seconds),
                              .width = free_width() - px(224)});
                    ImGui::SameLine();
                    targets.choose("Use as", sound.target, {"What it takes the place of"}, -1);
                }
            });
        for (const std::string& problem : problems) {
            hint(problem, theme::danger);
        }
        const auto use = [&, offered] { use_sounds(workspace, offered); };
        const bool has_any = std::ranges::any_of(
            offered, [](const OfferedSound& each) { return each.target.has_value(); });
        return answer_buttons(commands, {{"Cancel"}, {"Use", Emphasis::primary, use, has_any}});
    };
    commands.dialogs.open({"Use these sounds", 560, draw});
}

} // namespace ghostline
