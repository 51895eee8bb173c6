#include "support/play_logs.h"

namespace ghostline::test {

PlayLog play_log_of(const Project& project, Id tester, const std::vector<Inputs>& scripts,
                    const std::string& comment) {
    const Game game(project, project.areas.front()->id);
    PlaySession sitting{tester};
    for (const Inputs& script : scripts) {
        Attempt attempt = game.attempt();
        attempt.inputs = script;
        attempt.trace = replay(game.stage(), *game.stage().spawn, script);
        sitting.attempts.push_back(logged(attempt, game.area().name));
    }
    if (!comment.empty()) {
        sitting.comments.push_back(
            {game.area().id, game.area().name, *game.stage().spawn, comment});
    }
    return {project.name, tester, {sitting}};
}

} // namespace ghostline::test
