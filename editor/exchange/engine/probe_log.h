// Reads what our probe writes from inside the user's game, as it comes.
#pragma once

#include "engine/game_run.h"

namespace ghostline::engine {

class ProbeLog {
public:
    explicit ProbeLog(std::filesystem::path file) : file_(std::move(file)) {}

    GameRun run;
    std::string failure;
    bool is_over = false;

    /// Takes in the whole lines that have been added since the last call.
    void catch_up();

private:
    void take(const std::string& line);

    std::filesystem::path file_;
    std::streamoff read_ = 0;
};

} // namespace ghostline::engine
