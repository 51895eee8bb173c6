// A tester's attempts on disk, from one sitting to the next. They go nowhere unless the tester
// saves a play-test and sends it.
#pragma once

#include "game/play_log.h"

#include <filesystem>

namespace ghostline {

/// Each sitting has a file of its own, so two windows never write the same one.
class Logbook {
public:
    Logbook(const std::filesystem::path& folder, std::string game);

    bool has_earlier_sittings() const { return !earlier_.empty(); }

    /// Throws an Error if it cannot.
    void keep(PlaySession now) const;

    /// The name and the text of a play-test file, with every sitting that can be read.
    std::pair<std::string, std::string> play_test(PlaySession now) const;

private:
    PlayLog log_of(PlaySession now) const;

    std::string game_;
    std::vector<std::filesystem::path> earlier_;
    std::filesystem::path file_;
    Id tester_;
    Id sitting_;
};

} // namespace ghostline
