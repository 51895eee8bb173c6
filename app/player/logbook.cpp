#include "player/logbook.h"

#include "base/error.h"
#include "base/files.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

std::optional<PlayLog> read_sitting(const std::filesystem::path& file) try {
    return decode_play_log(read_file(file));
} catch (const Error&) {
    // It is left where it is, and the others are still worth having.
    return std::nullopt;
}

} // namespace

Logbook::Logbook(const std::filesystem::path& folder, std::string game) : game_(std::move(game)) {
    IdSource ids = IdSource::random();
    tester_ = ids.next();
    sitting_ = ids.next();
    for (const FolderEntry& entry : entries_of(folder)) {
        if (entry.path.extension() == play_log_extension) {
            earlier_.push_back(entry.path);
        }
    }
    for (const std::filesystem::path& file : earlier_) {
        if (const std::optional<PlayLog> first = read_sitting(file)) {
            tester_ = first->tester;
            break;
        }
    }
    file_ = folder /
            fmt::format("{:06}-{}{}", earlier_.size() + 1, to_string(sitting_), play_log_extension);
}

PlayLog Logbook::log_of(PlaySession now) const {
    now.id = sitting_;
    return {game_, tester_, {std::move(now)}};
}

void Logbook::keep(PlaySession now) const {
    if (!now.attempts.empty() || !now.comments.empty()) {
        write_file(file_, encode_play_log(log_of(std::move(now))));
    }
}

std::pair<std::string, std::string> Logbook::play_test(PlaySession now) const {
    PlayLog all{game_, tester_};
    for (const std::filesystem::path& file : earlier_) {
        merge(all, read_sitting(file).value_or(PlayLog{}));
    }
    merge(all, log_of(std::move(now)));
    const std::string plain = plain_file_name(game_);
    return {fmt::format("{}-{}{}", plain.empty() ? "game" : plain, tester_name(tester_),
                        play_log_extension),
            encode_play_log(std::move(all))};
}

} // namespace ghostline
