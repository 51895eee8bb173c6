#include "engine/probe_log.h"

#include "base/text.h"

#include <fstream>

namespace ghostline::engine {

void ProbeLog::catch_up() {
    std::ifstream stream(file_);
    stream.seekg(read_);
    for (std::string line; std::getline(stream, line) && !stream.eof();) {
        read_ = stream.tellg();
        take(line);
    }
}

void ProbeLog::take(const std::string& line) {
    const std::vector<std::string_view> words = split(line, " ");
    const std::string rest = line.substr(std::min(line.find(' '), line.size() - 1) + 1);
    const auto number = [&](std::size_t index) {
        return parse_number<double>(words[index], -1e7, 1e7).value_or(0);
    };
    if (line.starts_with("tick ") && words.size() == 7) {
        run.recording.push_back({Input::from_bits(rounded(number(1))),
                                 {number(2), number(3)},
                                 {number(4), number(5)},
                                 number(6) != 0});
        is_over = run.recording.size() == most_recorded_ticks;
    } else if (line.starts_with("touch ")) {
        const std::size_t tab = std::min(rest.find('\t'), rest.size());
        run.touches.push_back(
            {static_cast<int>(run.recording.size()), rest.substr(0, tab), rest.substr(tab)});
    } else {
        failure = line.starts_with("fail ") ? rest : "";
        run.lost_player = line == "lost";
        is_over = true;
    }
}

} // namespace ghostline::engine
