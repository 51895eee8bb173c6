#include "cli/output.h"

#include "platform/system.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace ghostline::cli {

void Output::warn(const std::string& warning) {
    clear_progress();
    err_ << "ghostline: warning: " << warning << '\n';
    warnings_.push_back(warning);
}

void Output::progress(const std::string& line) {
    if (&err_ == &std::cerr && standard_error_is_terminal()) {
        clear_progress();
        err_ << line << std::flush;
        shows_progress_ = true;
    }
}

void Output::result(Json json, const std::string& text) {
    clear_progress();
    json["warnings"] = warnings_;
    out_ << (as_json_ ? format_json(json) : text + '\n');
}

void Output::clear_progress() {
    if (std::exchange(shows_progress_, false)) {
        err_ << "\r\x1b[K";
    }
}

} // namespace ghostline::cli
