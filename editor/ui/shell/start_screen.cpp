// What the editor offers when it starts: three ways in, work to recover, recent projects and
// samples.
#include "base/files.h"
#include "base/text.h"
#include "formats/starter.h"
#include "shell/shell.h"
#include "widgets/icons.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct WayIn {
    std::string_view icon;
    std::string_view title;
    std::array<std::string_view, 2> about;
    std::string_view tip;
};

bool way_in_card(const WayIn& way, float width) {
    const bool is_clicked = blank_button(way.title, {way.tip}, width, false, px(118));
    const Vec2 top{item_rect().centre().x, item_rect().y};
    ink::disc(top + Vec2{0, px(30)}, px(17), theme::accent.faded(0.18));
    ink::centred_text(top + Vec2{0, px(30)}, way.icon, theme::accent);
    ink::centred_text(top + Vec2{0, px(63)}, way.title, theme::text, fonts().bold);
    ink::centred_text(top + Vec2{0, px(84)}, way.about[0], theme::quiet, fonts().small);
    ink::centred_text(top + Vec2{0, px(100)}, way.about[1], theme::quiet, fonts().small);
    return is_clicked;
}

void start_afresh(
    Ui& ui, const std::function<void()>& then = [] {}) {
    ui.commands.later([&ui, then] {
        after_unsaved_work(ui, [&ui, then] {
            show_project(ui, untitled_project());
            then();
        });
    });
}

void draw_ways_in(Ui& ui) {
    const float gap = px(8);
    const float width = std::floor((free_width() - 2 * gap) / 3);
    if (way_in_card(
            {icon::brush,
             "Make a level",
             {"Start from nothing, with", "our art and our hero"},
             "A project with one playable area. File > New project has other sizes of cell"},
            width)) {
        start_afresh(ui);
    }
    ImGui::SameLine(0, gap);
    if (way_in_card({icon::plug,
                     "Bring your game",
                     {"Its levels, from Godot 4,", "Tiled or LDtk"},
                     "Choose one of its files, and see whether its levels can be beaten"},
                    width)) {
        ui.commands.trigger("import");
    }
    ImGui::SameLine(0, gap);
    if (way_in_card({icon::image,
                     "Bring a tile sheet",
                     {"Paint with your own art,", "from a PNG or Aseprite"},
                     "Its sets become brushes in a new project"},
                    width)) {
        start_afresh(ui, [&ui] { ui.commands.trigger("import_sheet"); });
    }
}

bool draw_start_screen(Ui& ui, const std::vector<std::string>& recent) {
    const std::size_t waiting = ui.commands.deferred.size();
    handle_desktop_events(ui);
    hint("Paint a level, press F5 to play it, and see after every edit whether it can still be "
         "beaten.");
    space(6);
    draw_ways_in(ui);

    space(8);
    heading("Recent");
    align_right(button_width("Open…", true));
    action_button(ui.commands, "open");
    if (recent.empty()) {
        hint("Projects that you open or save appear here.");
    }
    for (const std::string& path : recent) {
        const IdScope id_scope({hash_bytes(path)});
        const std::string parent = std::filesystem::path(path).parent_path().string();
        if (list_row(folder_name(path), {path}, {icon::project, theme::accent, parent})) {
            ui.commands.later([&ui, path] { open_path(ui, path); });
        }
    }
    space(8);
    heading("Samples");
    for (const SampleInfo& sample : built_in_samples) {
        if (list_row(sample.name, {"Open a copy of this sample"},
                     {icon::ghost, theme::accent, sample.about})) {
            ui.commands.later([&ui, &sample] {
                after_unsaved_work(ui,
                                   [&ui, &sample] { show_project(ui, {sample_project(sample)}); });
            });
        }
    }
    return ui.commands.deferred.size() == waiting && answer_buttons(ui.commands, {{"Close"}});
}

void open_recovered(Ui& ui, const Recovery& recovery) {
    or_explain(ui.commands, "That work could not be recovered", [&] {
        show_workspace(ui, recover(recovery));
        ui.commands.dialogs.close_all();
        // The old copy is the only one until this editor has made its own.
        if (ui.editor->autosave) {
            ui.editor->autosave->replace(recovery);
        }
        ui.commands.toasts.add("Recovered. Save to keep it, or undo to see what was saved.");
    });
}

} // namespace

void show_start_screen(Ui& ui) {
    std::vector<std::string> recent = ui.preferences.recent_projects;
    std::erase_if(recent, [](const std::string& path) { return !is_project_folder(path); });
    ui.commands.dialogs.open(
        {"Ghostline", 600, [&ui, recent] { return draw_start_screen(ui, recent); }});
}

void offer_recoveries(Ui& ui) {
    for (const Recovery& recovery : find_recoveries(ui.host.recovery_folder, ui.host.is_running)) {
        const std::string where = recovery.original.empty()
                                      ? "It had never been saved."
                                      : "It belongs to " + recovery.original.string() + ".";
        ask(ui.commands, "Recover unsaved work?",
            fmt::format("Ghostline closed with unsaved changes to {}. {}", in_quotes(recovery.name),
                        where),
            {{"Discard", Emphasis::normal, [recovery] { discard(recovery); }},
             {"Later"},
             {"Recover", Emphasis::primary, [&ui, recovery] { open_recovered(ui, recovery); }}});
    }
}

} // namespace ghostline
