#include "game/play_log.h"

#include "base/text.h"
#include "formats/record_json.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr int log_format = 1;

/// Counts what a log holds as it is read, so that a few lines cannot ask for gigabytes.
class LogAllowance {
public:
    void count(const LoggedAttempt& attempt) {
        spend(attempts_, 1, limits::log_attempts, "attempts");
        spend(ticks_, attempt.inputs.size(), limits::log_ticks, "ticks of play");
    }
    void count(const PinnedComment& comment) {
        std::size_t letters = 0;
        spend(comments_, 1, limits::log_comments, "comments");
        spend(letters, code_points(comment.text).size(), limits::comment_letters, "letters");
    }

    template <class Item>
    std::vector<Item> read(const JsonPlace& sitting, std::string_view key) {
        std::vector<Item> items;
        const std::optional<JsonPlace> list = sitting.find(key);
        for (std::size_t index = 0; list && index < list->size(); ++index) {
            const JsonPlace place = (*list)[index];
            read_record(place, items.emplace_back());
            place.blame([&] { count(items.back()); });
        }
        return items;
    }

private:
    static void spend(std::size_t& spent, std::size_t more, std::size_t most,
                      std::string_view what) {
        if ((spent += more) > most) {
            throw Error(fmt::format("past the limit of {} {}", most, what));
        }
    }

    std::size_t attempts_ = 0;
    std::size_t ticks_ = 0;
    std::size_t comments_ = 0;
};

/// Keeps the newest items for which `fits` stays true.
template <class Item, class Fits>
void keep_newest(PlayLog& log, std::vector<Item> PlaySession::*list, Fits fits) {
    bool is_full = false;
    for (auto sitting = log.sittings.rbegin(); sitting != log.sittings.rend(); ++sitting) {
        std::vector<Item>& items = (*sitting).*list;
        const auto oldest = std::find_if(items.rbegin(), items.rend(), [&](const Item& item) {
            return is_full = is_full || !fits(item);
        });
        items.erase(items.begin(), oldest.base());
    }
}

/// An item to a line, so that a tester can read what they send.
template <class Item>
std::string lines_of(const std::vector<Item>& items) {
    std::vector<std::string> lines;
    lines.reserve(items.size());
    for (const Item& item : items) {
        lines.push_back("\n" +
                        write_value(item).dump(-1, ' ', false, Json::error_handler_t::replace));
    }
    return join(lines, ",");
}

std::string log_text(const PlayLog& log) {
    std::vector<std::string> sittings;
    for (const PlaySession& sitting : log.sittings) {
        if (!sitting.attempts.empty() || !sitting.comments.empty()) {
            sittings.push_back(fmt::format(
                "\n{{\"id\":\"{}\",\"comments\":[{}],\"attempts\":[{}]}}", to_string(sitting.id),
                lines_of(sitting.comments), lines_of(sitting.attempts)));
        }
    }
    return fmt::format("{{\"playtest\":{},\"game\":{},\"tester\":\"{}\",\"sittings\":[{}]}}\n",
                       log_format,
                       Json(log.game).dump(-1, ' ', false, Json::error_handler_t::replace),
                       to_string(log.tester), join(sittings, ","));
}

} // namespace

std::size_t PlaySession::ticks() const {
    std::size_t total = 0;
    for (const LoggedAttempt& attempt : attempts) {
        total += attempt.inputs.size();
    }
    return total;
}

Id version_of(std::uint64_t level_hash) {
    return IdSource(level_hash).next();
}

LoggedAttempt logged(const Attempt& attempt, std::string area_name) {
    Scenario scenario = attempt.scenario;
    scenario.trip.to = {};
    return {attempt.area,
            std::move(area_name),
            version_of(attempt.level_hash),
            scenario,
            attempt.start,
            attempt.entrant.has_value(),
            attempt.carried,
            attempt.head_start,
            attempt.aftermath,
            attempt.inputs,
            attempt.trace.fate == Fate::exit
                ? std::nullopt
                : std::optional(rounded(attempt.trace.samples.back().feet))};
}

void merge(PlayLog& log, PlayLog more) {
    const auto extent = [](const PlaySession& each) { return each.ticks() + each.comments.size(); };
    std::map<Id, std::size_t> places;
    for (const PlaySession& sitting : log.sittings) {
        places.emplace(sitting.id, places.size());
    }
    for (PlaySession& sitting : more.sittings) {
        const auto [place, is_new] = places.emplace(sitting.id, log.sittings.size());
        if (is_new) {
            log.sittings.push_back(std::move(sitting));
        } else if (extent(sitting) > extent(log.sittings[place->second])) {
            log.sittings[place->second] = std::move(sitting);
        }
    }
}

std::string encode_play_log(PlayLog log) {
    keep_newest(log, &PlaySession::comments,
                [count = std::size_t{0}](const PinnedComment&) mutable {
                    return ++count <= limits::log_comments;
                });
    for (std::size_t most = limits::log_attempts;; most = most * 3 / 4) {
        std::size_t count = 0;
        std::size_t ticks = 0;
        keep_newest(log, &PlaySession::attempts, [&](const LoggedAttempt& attempt) {
            return ++count <= most && (ticks += attempt.inputs.size()) <= limits::log_ticks;
        });
        if (std::string text = log_text(log); text.size() <= limits::log_bytes || most == 0) {
            return text;
        }
    }
}

PlayLog decode_play_log(std::string_view text) {
    if (text.size() > limits::log_bytes) {
        throw Error(fmt::format("larger than the limit of {} MB", limits::log_bytes >> 20));
    }
    const Json json = parse_json(text);
    const JsonPlace file(json);
    if (!json.is_object() || !json.contains("playtest")) {
        throw Error("this is not a play-test file");
    }
    if (file.at("playtest").whole_number({.min = 1}) > log_format) {
        throw Error("this play-test is from a newer Ghostline");
    }
    file.allow_only(names("playtest", "game", "tester", "sittings"));
    PlayLog log{file.at("game").text()};
    read_value(file.at("tester"), {}, log.tester);
    LogAllowance allowance;
    const JsonPlace sittings = file.at("sittings");
    for (std::size_t index = 0; index < sittings.size(); ++index) {
        const JsonPlace place = sittings[index];
        place.allow_only(names("id", "attempts", "comments"));
        PlaySession sitting{.attempts = allowance.read<LoggedAttempt>(place, "attempts"),
                            .comments = allowance.read<PinnedComment>(place, "comments")};
        read_value(place.at("id"), {}, sitting.id);
        log.sittings.push_back(std::move(sitting));
    }
    return log;
}

} // namespace ghostline
