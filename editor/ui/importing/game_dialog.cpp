#include "importing/game_dialog.h"

#include "base/text.h"
#include "widgets/fields.h"
#include "widgets/icons.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

using SharedDialog = std::shared_ptr<GameDialog>;

std::filesystem::path engine_of(const GameDialog& dialog) {
    return dialog.godot.empty() ? engine::usual_engine() : std::filesystem::path(dialog.godot);
}

void choose_game(const SharedDialog& dialog, const std::function<void()>& then) {
    browse(dialog->commands, dialog->workspace,
           {.title = "Where is the game?",
            .verb = "Choose",
            .is_choice =
                [](const std::filesystem::path& path) {
                    return path.filename() == tscn::project_file;
                },
            .help = "Choose the project.godot of the game that this level is from."},
           [dialog, then](const std::filesystem::path& path) {
               if (or_explain(dialog->commands, "That game cannot be used",
                              [&] { dialog->game.use_game(dialog->workspace, path); }) &&
                   then) {
                   then();
               }
           });
}

/// Nothing is run until the user has said that it may be.
void with_leave_to_run(const SharedDialog& dialog, const std::function<void()>& run) {
    const auto go = [dialog, run] {
        dialog->game.may_run = true;
        dialog->stretch.reset();
        or_explain(dialog->commands, "The game could not be started", run);
    };
    if (dialog->game.folder.empty()) {
        choose_game(dialog, [dialog, run] { with_leave_to_run(dialog, run); });
    } else if (dialog->game.may_run) {
        go();
    } else {
        ask(dialog->commands, "Run this game?",
            fmt::format("Ghostline will copy {} to a temporary folder and run it with {}. The "
                        "game's scripts run with your rights, so go on only if you trust them. Its "
                        "own folder is not changed.",
                        dialog->game.folder.string(), engine_of(*dialog).string()),
            {{"Cancel"}, {"Run", Emphasis::primary, go}});
    }
}

bool can_be_confirmed(const Ghost& ghost) {
    return !ghost.start && !ghost.is_approach() && !ghost.inputs.empty();
}

void confirm_ghost(const SharedDialog& dialog, const std::shared_ptr<const Ghost>& ghost) {
    with_leave_to_run(dialog, [dialog, ghost] {
        dialog->game.confirm(dialog->workspace, dialog->ghosts, *ghost, engine_of(*dialog),
                             dialog->run_program);
    });
}

void draw_game_setup(const SharedDialog& dialog) {
    RealGame& game = dialog->game;
    const Disabled disabled(game.is_busy());
    if (button(game.folder.empty() ? "Choose…" : folder_name(game.folder),
               {"The folder of your Godot 4 game"},
               {.icon = icon::folder, .width = property("Game")})) {
        choose_game(dialog, {});
    }
    text_field("Godot", dialog->godot, {"The Godot 4 program, by its path or its name"},
               property("Godot", 1), engine::usual_engine().string());
    ImGui::SameLine();
    if (icon_button("Find Godot", icon::folder, {"Choose the Godot 4 program"})) {
        browse(dialog->commands, dialog->workspace,
               {.title = "Where is Godot?", .verb = "Choose", .is_choice = is_file},
               [dialog](const std::filesystem::path& path) { dialog->godot = path.string(); });
    }
    const auto is_matched = [&](Button each) { return game.actions.contains(each); };
    if (game.folder.empty() ||
        !folding_heading(
            "Input actions",
            !std::ranges::all_of(std::span(engine::matched_buttons).first(3), is_matched))) {
        return;
    }
    ValueList<std::string> list;
    list.add("", "None");
    for (const std::string& action : game.known_actions) {
        list.add(action, action);
    }
    for (const Button each : engine::matched_buttons) {
        const std::string label = label_of(name_of(each));
        if (std::string action = is_matched(each) ? game.actions[each] : ""; list.choose(
                label, action, {"The action of your game that does this"}, property(label))) {
            game.actions[each] = action;
            std::erase_if(game.actions, [](const auto& pair) { return pair.second.empty(); });
        }
    }
}

void draw_wanted_moves(const std::vector<WantedMove>& moves, bool lists_seen) {
    const TightRows tight;
    for (const WantedMove& move : moves) {
        if (lists_seen || !move.is_seen) {
            list_row(capitalised(std::string(move.name)),
                     {move.is_seen ? "Seen" : "Try this, even if your hero cannot do it"},
                     {.icon = move.is_seen ? icon::passed : icon::waiting,
                      .icon_color = move.is_seen ? theme::good : theme::quiet,
                      .detail = move.is_seen ? "" : "not seen"});
        }
    }
}

void draw_learned(GameDialog& dialog, const LearnedHero& learned) {
    const std::vector<std::string> doubts = learned.doubts();
    paragraph(fmt::format("Your hero {}.", describe(learned.hero)));
    paragraph(fmt::format("The learned hero follows {:.0f}% of your recording, nearly always to "
                          "within {:.2f} px.",
                          100 * learned.explained_share, learned.error),
              doubts.empty() ? theme::good : theme::caution);
    for (const std::string& doubt : doubts) {
        hint(fmt::format("Verdicts will say that they rest on {}.", doubt), theme::caution);
    }
    const bool is_used = dialog.workspace.project().tuning == learned.hero.tuning;
    if (const Disabled disabled(is_used);
        button(is_used ? "This hero is in use" : "Use this hero",
               {"It becomes the hero of every area"},
               {.emphasis = is_used ? Emphasis::normal : Emphasis::primary, .width = -1})) {
        dialog.game.adopt(dialog.workspace);
    }
    draw_wanted_moves(learned.moves, false);
    if (learned.unexplained.empty() ||
        !folding_heading(fmt::format("Left out: {}", learned.unexplained.size()), false)) {
        return;
    }
    for (std::size_t index = 0; index < learned.unexplained.size(); ++index) {
        const Unexplained& stretch = learned.unexplained[index];
        if (wrapped_row(
                fmt::format("At {:.1f} s {}", 1.0 * stretch.first / learned.rate, stretch.why),
                {"Show where"}, icon::warning, theme::caution)) {
            dialog.stretch = index;
        }
    }
}

void draw_hero_steps(const SharedDialog& dialog) {
    RealGame& game = dialog->game;
    heading("Learn your hero");
    if (game.is_recording()) {
        if (button("Finish and learn", {"Closing the game's window does the same"},
                   {.icon = icon::stop, .emphasis = Emphasis::primary, .width = -1})) {
            game.finish_recording();
        }
        draw_wanted_moves(game.news().moves, true);
        return;
    }
    const Disabled disabled(game.is_busy());
    const float half = half_of(free_width());
    const bool is_next =
        !game.news().learned &&
        std::ranges::count(dialog->workspace.area().doubts, DoubtTopic::hero, &Doubt::topic) > 0;
    if (button("Record", {"Start a copy of the game, and play this level for half a minute"},
               {.icon = icon::play,
                .emphasis = is_next ? Emphasis::primary : Emphasis::normal,
                .width = half})) {
        with_leave_to_run(dialog, [dialog] {
            dialog->game.record(dialog->workspace, engine_of(*dialog), dialog->run_program);
        });
    }
    ImGui::SameLine();
    if (button("Open a recording…",
               {"A CSV from any engine, with an .inputs file of the same name"}, {.width = half})) {
        browse(dialog->commands, dialog->workspace,
               {.title = "Open a recording",
                .verb = "Learn",
                .is_choice =
                    [](const std::filesystem::path& path) {
                        return lowercase(path.extension().string()) == ".csv";
                    },
                .help = "A CSV with the columns tick,x,y,vx,vy,on_floor, beside an .inputs file of "
                        "the same name."},
               [dialog](const std::filesystem::path& path) {
                   dialog->game.learn_from(dialog->workspace, path);
               });
    }
    if (game.news().learned) {
        draw_learned(*dialog, *game.news().learned);
    } else if (!game.is_busy()) {
        hint("Play for half a minute: run, stop, turn, and jump in every way that you can think "
             "of.");
    }
}

std::string_view why_no_route(const GameDialog& dialog) {
    if (dialog.ghosts.is_busy()) {
        return "Searching…";
    }
    return has_exit(dialog.workspace.area())
               ? "No route was found with this hero. Learn your own first."
               : "There is no route yet. Place an exit, or choose Routes > End here. For a level "
                 "that is won by collecting, add the promise All coins too.";
}

void draw_confirm_steps(const SharedDialog& dialog) {
    RealGame& game = dialog->game;
    heading("Confirm a ghost in your game");
    const Disabled disabled(game.is_busy());
    bool has_any = false;
    for (const std::shared_ptr<const Ghost>& ghost : dialog->ghosts.all()) {
        if (!can_be_confirmed(*ghost)) {
            continue;
        }
        has_any = true;
        const std::optional<bool> arrives = dialog->ghosts.is_confirmed(*ghost);
        const Color color = !arrives ? theme::quiet : *arrives ? theme::good : theme::danger;
        const std::string detail = fmt::format("{}  {}", format_seconds(ghost->trace.ticks()),
                                               !arrives   ? "Confirm"
                                               : *arrives ? "Confirmed"
                                                          : "Does not arrive");
        const IdScope id_scope(ghost->key.id);
        if (list_row(ghost->name, {"Play this route in the game, and compare"},
                     {.icon = !arrives   ? icon::play
                              : *arrives ? icon::passed
                                         : icon::failed,
                      .icon_color = color,
                      .detail = detail,
                      .detail_color = color})) {
            confirm_ghost(dialog, ghost);
        }
    }
    if (!has_any) {
        hint(why_no_route(*dialog));
    }
    checkbox("Show the game as it plays", game.shows_window,
             {"Otherwise it runs with no window, as fast as it can"});
}

bool draw_game_dialog(const SharedDialog& dialog) {
    dialog->game.update(dialog->ghosts);
    const float height = std::min(px(640), ImGui::GetIO().DisplaySize.y - px(140));
    ImGui::BeginChild("Steps", {px(360), height}, {}, ImGuiWindowFlags_NoScrollbar);
    scrolling("steps", 0, [&] {
        const Scope scope("Steps");
        draw_game_setup(dialog);
        draw_hero_steps(dialog);
        if (!dialog->game.is_recording()) {
            draw_confirm_steps(dialog);
        }
    });
    ImGui::EndChild();
    ImGui::SameLine(0, px(14));
    ImGui::BeginChild("Paths", {free_width(), height}, {},
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    draw_game_paths(*dialog);
    ImGui::EndChild();
    return answer_buttons(dialog->commands,
                          {{dialog->game.is_busy() ? "Stop and close" : "Close", Emphasis::normal,
                            [dialog] { dialog->game.stop(); }}});
}

} // namespace

void open_game_dialog(GameDialog parts, bool confirms) {
    const auto dialog = std::make_shared<GameDialog>(std::move(parts));
    dialog->commands.dialogs.open({"Your game", 1400, [dialog] { return draw_game_dialog(dialog); },
                                   [dialog] { return dialog->game.is_busy(); }});
    or_explain(dialog->commands, "The game could not be read",
               [&] { dialog->game.find_game(dialog->workspace); });
    if (const std::shared_ptr<const Ghost> ghost = dialog->ghosts.find(dialog->ghosts.selected);
        confirms && ghost && can_be_confirmed(*ghost)) {
        confirm_ghost(dialog, ghost);
    }
}

} // namespace ghostline
