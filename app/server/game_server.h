// Serves a web export from memory, to this machine alone.
#pragma once

#include "export/exported.h"

#include <memory>

namespace ghostline {

class GameServer {
public:
    GameServer();
    ~GameServer();
    GameServer(const GameServer&) = delete;
    GameServer& operator=(const GameServer&) = delete;

    /// In place of any earlier files, at the same address, which it returns. Throws an Error if it
    /// cannot listen.
    std::string serve(std::vector<ExportedFile> files);

private:
    class Listener;

    std::unique_ptr<Listener> listener_;
};

} // namespace ghostline
