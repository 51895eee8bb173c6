// The user's own Godot game, as the editor runs it in the background: to record and learn its hero,
// and to confirm ghosts in it. None of this is saved, apart from the hero and the actions.
#pragma once

#include "engine/confirmation.h"
#include "learning/learned_hero.h"
#include "playtest/ghosts.h"

#include <atomic>

namespace ghostline {

/// What the last piece of work has come to, so far.
struct GameNews {
    /// Such as "Learning…". Empty once it is over.
    std::string doing;
    std::string failure;
    /// The area that it is about.
    Id area;
    std::vector<WantedMove> moves;
    Recording recording;
    std::optional<LearnedHero> learned;
    std::optional<engine::Confirmation> confirmation;
    /// Of the ghost that was played: see `route_key`.
    std::uint64_t route = 0;
    std::vector<std::string> warnings;
};

bool comes_from_godot(const Area& area);

class RealGame {
public:
    /// Empty until it is known.
    std::filesystem::path folder;
    /// The user has said that the scripts in that folder may be run.
    bool may_run = false;
    bool shows_window = false;
    engine::InputMap actions;
    std::vector<std::string> known_actions;

    /// `path` is the folder or anything in it. Throws an Error if that has no scene for the area.
    void use_game(const Workspace& workspace, const std::filesystem::path& path);
    /// The one that the project was imported from, if that is known.
    void find_game(const Workspace& workspace);

    /// Each takes the place of any work in hand.
    void record(const Workspace& workspace, const std::filesystem::path& engine,
                const RunProgram& run);
    /// With the .inputs file of the same name.
    void learn_from(const Workspace& workspace, const std::filesystem::path& csv);
    void confirm(const Workspace& workspace, const Ghosts& ghosts, const Ghost& ghost,
                 const std::filesystem::path& engine, const RunProgram& run);

    /// Ends a recording, and learns from it.
    void finish_recording() { *wants_to_finish_ = true; }
    void stop();
    /// Once a frame. It never waits.
    void update(Ghosts& ghosts);

    bool is_busy() const { return job_.is_running(); }
    bool is_recording() const { return is_busy() && is_recording_; }
    const GameNews& news() const { return *news_; }
    /// One step of undo. There must be a learned hero.
    void adopt(Workspace& workspace);

private:
    using Work =
        std::function<void(GameNews&, const std::function<void()>& tell, const ShouldStop&)>;

    engine::RunRequest request_for(const Workspace& workspace,
                                   const std::filesystem::path& engine) const;
    void start(const Workspace& workspace, std::string doing, Work work);

    std::shared_ptr<const GameNews> news_ = std::make_shared<const GameNews>();
    std::shared_ptr<std::atomic<bool>> wants_to_finish_ = std::make_shared<std::atomic<bool>>();
    bool is_recording_ = false;
    std::uint64_t turn_ = 0;
    Job<GameNews> job_{1};
};

} // namespace ghostline
