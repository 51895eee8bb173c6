#include "importing/real_game.h"

#include "base/error.h"
#include "formats/inputs_text.h"
#include "learning/hero_ticks.h"
#include "tscn/game.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

void learn_into(GameNews& news, const Project& project, const ShouldStop& should_stop) {
    news.learned =
        learn_hero(project, **find_area(project, news.area), news.recording, should_stop);
    news.moves = news.learned->moves;
}

} // namespace

bool comes_from_godot(const Area& area) {
    return find_property(area.properties, tscn::scene_field) != nullptr;
}

void RealGame::use_game(const Workspace& workspace, const std::filesystem::path& path) {
    tscn::GameFolder game(tscn::game_root_of(path));
    actions =
        engine::actions_for(workspace.project(), game, engine::scene_of(workspace.area(), game));
    known_actions = engine::actions_in(game);
    may_run = may_run && folder == game.root();
    folder = game.root();
}

void RealGame::find_game(const Workspace& workspace) {
    for (const std::filesystem::path& file : workspace.sources()) {
        if (folder.empty() && file.filename() == tscn::project_file) {
            use_game(workspace, file);
        }
    }
}

engine::RunRequest RealGame::request_for(const Workspace& workspace,
                                         const std::filesystem::path& engine) const {
    tscn::GameFolder game(folder);
    return {engine, folder, engine::scene_of(workspace.area(), game), actions};
}

void RealGame::start(const Workspace& workspace, std::string doing, Work work) {
    news_ = std::make_shared<const GameNews>(
        GameNews{.doing = std::move(doing), .area = workspace.area().id});
    is_recording_ = false;
    job_.ask(++turn_, [&] {
        return [first = *news_, work = std::move(work)](const Job<GameNews>::Publish& publish,
                                                        const ShouldStop& should_stop) {
            GameNews news = first;
            try {
                work(
                    news, [&] { publish(news); }, should_stop);
            } catch (const Error& error) {
                news.failure = error.what();
            }
            news.doing.clear();
            publish(std::move(news));
        };
    });
}

void RealGame::record(const Workspace& workspace, const std::filesystem::path& engine,
                      const RunProgram& run) {
    wants_to_finish_ = std::make_shared<std::atomic<bool>>();
    const int rate = hero_steps(workspace.project(), workspace.area()) * ticks_per_second;
    start(workspace, "Starting a copy of the game…",
          [request = request_for(workspace, engine), run, rate, project = workspace.project(),
           finishes = wants_to_finish_](GameNews& news, const std::function<void()>& tell,
                                        const ShouldStop& should_stop) {
              std::size_t told_at = 0;
              engine::GameRun played = engine::run_game(request, run, [&](const Recording& so_far) {
                  if (so_far.size() > told_at + rate / 4) {
                      told_at = so_far.size();
                      news.doing = fmt::format("Recording: {} s. Play in the game's window.",
                                               told_at / rate);
                      news.moves = wanted_moves(so_far, rate);
                      tell();
                  }
                  return !should_stop() && !*finishes;
              });
              news.recording = std::move(played.recording);
              news.warnings = std::move(played.script_errors);
              news.doing = "Learning…";
              tell();
              learn_into(news, project, should_stop);
          });
    is_recording_ = true;
}

void RealGame::learn_from(const Workspace& workspace, const std::filesystem::path& csv) {
    start(workspace, "Learning…",
          [csv, project = workspace.project()](GameNews& news, const std::function<void()>&,
                                               const ShouldStop& should_stop) {
              const Inputs inputs =
                  read_inputs(std::filesystem::path(csv).replace_extension(".inputs"));
              const std::string text = read_file(csv);
              within(csv.filename().string(), [&] {
                  Recording recording = parse_recording(text);
                  add_inputs(recording, inputs);
                  news.recording = std::move(recording);
                  learn_into(news, project, should_stop);
              });
          });
}

void RealGame::confirm(const Workspace& workspace, const Ghosts& ghosts, const Ghost& ghost,
                       const std::filesystem::path& engine, const RunProgram& run) {
    engine::RunRequest request = request_for(workspace, engine);
    request.inputs = repeated(ghost.inputs, hero_steps(workspace.project(), workspace.area()));
    request.has_window = shows_window;
    start(workspace, "Playing the route in a copy of the game…",
          [request, run, project = workspace.project(), route = ghosts.route_key(ghost)](
              GameNews& news, const std::function<void()>&, const ShouldStop& should_stop) {
              news.route = route;
              news.confirmation = engine::confirm_route(project, **find_area(project, news.area),
                                                        request, run, should_stop);
              news.warnings = news.confirmation->warnings;
          });
}

void RealGame::stop() {
    if (is_busy()) {
        job_.rest();
        news_ = std::make_shared<const GameNews>();
    }
}

void RealGame::update(Ghosts& ghosts) {
    if (!is_busy()) {
        return;
    }
    job_.collect();
    if (const Latest<GameNews> latest = job_.find(turn_)) {
        news_ = latest.answer;
    }
    is_recording_ = is_recording_ && news_->recording.empty();
    if (news_->confirmation) {
        ghosts.arrives_in_game[news_->route] = news_->confirmation->arrives;
    }
}

void RealGame::adopt(Workspace& workspace) {
    workspace.edit("Use the learned hero", [&](Project& project) {
        adopt_hero(project, *news_->learned);
        if (!actions.empty()) {
            engine::keep_actions(project, actions);
        }
    });
}

} // namespace ghostline
