// Where a command's words go, and the files that it refuses to write to.
#pragma once

#include "formats/json_text.h"

#include <iosfwd>
#include <vector>

namespace ghostline::cli {

class Output {
public:
    Output(std::ostream& out, std::ostream& err, bool as_json)
        : out_(out), err_(err), as_json_(as_json) {}

    /// Goes to standard error at once, and into the result's `warnings`.
    void warn(const std::string& warning);

    /// Only into the result's `warnings`, for one that the result's text has already.
    void list_warning(std::string warning) { warnings_.push_back(std::move(warning)); }

    /// Replaces the last line of progress, if standard error is a terminal.
    void progress(const std::string& line);

    /// Prints `json` under --json, and `text` otherwise. Call it once.
    void result(Json json, const std::string& text);

private:
    void clear_progress();

    std::ostream& out_;
    std::ostream& err_;
    bool as_json_;
    bool shows_progress_ = false;
    std::vector<std::string> warnings_;
};

constexpr const char* force_help = "Write into a folder that already has files in it";

/// Refuses an output folder that is a file or, without `force`, has files in it.
void check_free(const std::string& folder, bool force);

/// Refuses an output file whose name promises an image format other than PNG.
void check_png_name(const std::string& output);

} // namespace ghostline::cli
