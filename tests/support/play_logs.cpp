#include "support/play_logs.h"

namespace ghostline::test {

PlayLog play_log_of(const Project& project, Id tester, const std::vector<Inputs>& scripts,
                    const std::string& comment) {
    const Game game(project, project.areas.front()->id);
    Sitting sitting{tester};
    for (const Inputs& script : scripts) {
        sitting.attempts.emplace_back(logged(game.attempt(), game.area().name)).inputs = script;
    }
    if (!comment.empty()) {
        sitting.comments.push_back(
            {game.area().id, game.area().name, *game.stage().spawn, comment});
    }
    return {project.name, tester, {sitting}};
}

} // namespace ghostline::test
