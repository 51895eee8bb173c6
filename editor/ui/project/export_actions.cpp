// The actions that take a project out of the editor.
#include "base/files.h"
#include "base/text.h"
#include "common/problems.h"
#include "dispatch/export.h"
#include "export/folder.h"
#include "export/lasting_names.h"
#include "godot/choices.h"
#include "godot/unplayed.h"
#include "project/project_pages.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

struct TargetWords {
    std::string_view title;
    std::string_view next_step;
    /// Where to make changes that later exports leave in place.
    std::string_view lasting_changes;
};

/// In the order of ExportTarget.
constexpr std::array<TargetWords, 4> target_words{{
    {"Export Tiled maps", "Open a .tmx, or the .world, in Tiled.",
     "To go on working on a map in Tiled, save it under another name."},
    {"Export a Godot project", "Open its project.godot in Godot 4.4 or later.",
     "Changes last if they are outside the folder ghostline. For an area, make an inherited scene "
     "in res://areas with the same file name."},
    {"Export the game", "Players start ghostline-player in that folder.",
     "Changes last if they are made in the project, or in files of your own."},
    {"Export the game for the browser", "Put that folder on any web server, or zip it for itch.io.",
     "Changes last if they are made in the project, or in files of your own."},
}};

std::string copies_text(const std::vector<HandEdits::Copy>& copies, const TargetWords& words) {
    std::string text = fmt::format(
        "The export replaced {} that had been changed outside Ghostline. Your work is kept in:\n",
        counted(copies.size(), "file"));
    for (const HandEdits::Copy& copy : copies) {
        text += fmt::format("\n    {}", copy.kept_as);
    }
    return fmt::format("{}\n\n{}", text, words.lasting_changes);
}

std::string left_text(const std::vector<std::string>& names) {
    constexpr std::size_t most_named = 3;
    return fmt::format("Your changes to {} are left in place.", names.size() > most_named
                                                                    ? counted(names.size(), "file")
                                                                    : join(names, ", "));
}

/// The last are the export's own, which no other page shows.
std::string notes_text(std::vector<std::string> notes) {
    constexpr std::size_t most_shown = 10;
    if (notes.size() > most_shown) {
        const auto left_out = static_cast<std::ptrdiff_t>(notes.size() - most_shown);
        notes.erase(notes.begin(), notes.begin() + left_out);
        notes.push_back(fmt::format("the Overview lists {} more", left_out));
    }
    std::ranges::transform(notes, notes.begin(), capitalised);
    return join(notes, ".\n") + ".";
}

void write_into(const Exporter& exporter, ExportChoice choice, const std::filesystem::path& folder,
                const Exported& exported) {
    or_explain(exporter.commands, "The export failed", [&] {
        const HandEdits edits = write_export(exported, folder, exporter.workspace.sources());
        exporter.last_export = {choice, folder};

        const TargetWords& words = target_words[index_of(choice.target)];
        std::string text =
            fmt::format("Exported to {}. {}", folder.string(),
                        edits.left.empty() ? std::string(words.next_step) : left_text(edits.left));
        if (!exporter.finder.is_on || exporter.finder.checks().busy()) {
            text += exporter.finder.is_on
                        ? " The check had not finished: see the Overview for what it finds."
                        : " Its routes were not checked.";
        }
        if (edits.copied.empty() && exported.warnings.empty()) {
            exporter.commands.toasts.add(text);
            return;
        }
        if (!edits.copied.empty()) {
            text = fmt::format("{}\n\n{}", copies_text(edits.copied, words), text);
        }
        if (!exported.warnings.empty()) {
            text += "\n\n" + notes_text(exported.warnings);
        }
        tell(exporter.commands,
             edits.copied.empty() ? "Exported, with notes"
                                  : "Exported, and your edits were set aside",
             text);
    });
}

Exported exported_with(const Exporter& exporter, ExportChoice choice,
                       const std::filesystem::path& folder, Ledger ledger) {
    exporter.workspace.finish();
    const Project& project = exporter.workspace.project();
    const std::vector<std::string> missing = godot::missing_scenes(ledger, project, folder);
    Exported exported =
        export_to(choice.target, project, problems_of(exporter.workspace, exporter.finder),
                  exporter.players, choice.system, std::move(ledger));
    exported.warnings.insert(exported.warnings.end(), missing.begin(), missing.end());
    return exported;
}

void export_godot_levels(const Exporter& exporter, const std::filesystem::path& folder) {
    const auto write = [exporter, folder](const Ledger& ledger) {
        or_explain(exporter.commands, "The export failed", [&] {
            write_into(exporter, {ExportTarget::godot}, folder,
                       exported_with(exporter, {ExportTarget::godot}, folder, ledger));
        });
    };
    or_explain(exporter.commands, "The export failed", [&] {
        ask_for_godot_scenes(exporter.commands, exporter.workspace.project(), read_ledger(folder),
                             write);
    });
}

Answer levels_only_answer(const Exporter& exporter, const std::filesystem::path& folder) {
    return {"Levels only…", Emphasis::normal,
            [exporter, folder] { export_godot_levels(exporter, folder); }};
}

std::string unplayed_text(const Project& project) {
    std::vector<std::string> lines = left_out_of_godot_game(project);
    std::ranges::transform(lines, lines.begin(), capitalised);
    return lines.empty() ? "" : join(lines, ".\n") + ".";
}

/// The first export of a Godot game says what it would lose before it writes anything.
void export_whole(const Exporter& exporter, ExportChoice choice,
                  const std::filesystem::path& folder, bool is_repeat) {
    Ledger ledger = read_ledger(folder);
    const bool starts_godot_game = choice.target == ExportTarget::godot && !is_repeat;
    if (starts_godot_game) {
        godot::choose_levels_only(ledger, false);
    }
    const auto exported = std::make_shared<const Exported>(
        exported_with(exporter, choice, folder, std::move(ledger)));
    const auto write = [=] { write_into(exporter, choice, folder, *exported); };
    const std::string lost = starts_godot_game ? unplayed_text(exporter.workspace.project()) : "";
    if (lost.empty()) {
        write();
        return;
    }
    ask(exporter.commands, "Export without these?", lost,
        {{"Cancel"}, levels_only_answer(exporter, folder), {"Export", Emphasis::primary, write}});
}

void export_into(const Exporter& exporter, ExportChoice choice, const std::filesystem::path& folder,
                 bool is_repeat) {
    or_explain(exporter.commands, "The export failed", [&] {
        try {
            export_whole(exporter, choice, folder, is_repeat);
        } catch (const UnfinishableInGodot& refusal) {
            ask(exporter.commands, "Nothing was exported",
                fmt::format("In Godot the game could not be finished: it would stop in the area "
                            "{}.\n\n{}\n\nThe levels alone can go to a game "
                            "that has its own hero.",
                            in_quotes(refusal.area), unplayed_text(exporter.workspace.project())),
                {{"Cancel"}, levels_only_answer(exporter, folder)});
        }
    });
}

using IntoFolder = std::function<void(const std::filesystem::path&)>;

void confirm_export(const Exporter& exporter, const std::filesystem::path& folder,
                    const IntoFolder& then) {
    if (!has_files(folder) || holds_an_export(folder)) {
        then(folder);
        return;
    }
    ask(exporter.commands, "Export among other files?",
        fmt::format("{} already has files in it. Any with the name of an "
                    "exported file is replaced, and kept as a copy. "
                    "The rest are left alone.",
                    folder.string()),
        {{"Cancel"}, {"Export", Emphasis::normal, [then, folder] { then(folder); }}});
}

/// Such as "web". A game for another system goes by that system's name.
std::string export_suffix(const Exporter& exporter, ExportChoice choice) {
    return std::string(choice.system == exporter.players.own ? name_of(choice.target)
                                                             : name_of(choice.system));
}

void browse_for_export(const Exporter& exporter, ExportChoice choice, const IntoFolder& then) {
    browse(exporter.commands, exporter.workspace,
           {.title = std::string(target_words[index_of(choice.target)].title),
            .verb = "Export",
            .new_name = file_stem(exporter.workspace.project().name, "project") + "-" +
                        export_suffix(exporter, choice),
            .is_choice = holds_an_export,
            .help = "A folder is made here. Name an earlier export to update it: your own files in "
                    "it stay.",

            .takes_full_folders = true},
           [exporter, then](const auto& folder) { confirm_export(exporter, folder, then); });
}

} // namespace

void add_export_actions(const Exporter& exporter) {
    Actions& actions = exporter.commands.actions;
    actions.start_group("File/Export", When::editing);
    const System own = exporter.players.own;
    const auto add = [&](ExportChoice choice, std::string_view label) {
        actions.add({"export_" + export_suffix(exporter, choice), std::string(label)},
                    [exporter, choice] {
                        browse_for_export(exporter, choice, [=](const auto& folder) {
                            export_into(exporter, choice, folder, false);
                        });
                    });
    };
    add({ExportTarget::tiled, own}, "Tiled maps…");
    add({ExportTarget::godot, own}, "Godot 4 project…");
    actions.add(
        {"export_godot_levels", "Godot 4 levels only, for your own hero…"}, [exporter, own] {
            browse_for_export(exporter, {ExportTarget::godot, own},
                              [=](const auto& folder) { export_godot_levels(exporter, folder); });
        });
    add({ExportTarget::game, System::gnu_linux}, "Game for Linux…");
    add({ExportTarget::game, System::windows}, "Game for Windows…");
    add({ExportTarget::web, own}, "Game for the browser…");
    actions.start_group("File/Export", When::editing);
    const auto again = [exporter] {
        const auto [choice, folder] = *exporter.last_export;
        export_into(exporter, choice, folder, true);
    };
    const auto has_exported = [exporter] { return exporter.last_export.has_value(); };
    actions.add({"export_again", "Export again", {}, {"Ctrl+E"}}, has_exported, again);
}

} // namespace ghostline
