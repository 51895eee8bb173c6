#include "cli/output.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "platform/system.h"
#include "schema/names.h"

#include <fmt/core.h>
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

void check_free(const std::string& folder, bool force) {
    if (folder.empty()) {
        throw Error("the folder's name is empty");
    }
    if (path_exists(folder) && !is_folder(folder)) {
        throw Error(folder, "this is a file, not a folder");
    }
    if (has_files(folder) && !force) {
        throw Error(folder,
                    "the folder already has files in it; use --force to write there anyway");
    }
}

void check_png_name(const std::string& output) {
    constexpr auto others = names(".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff",
                                  ".avif", ".heic", ".jxl", ".qoi", ".ico", ".dds", ".ppm", ".svg",
                                  ".pdf", ".psd", ".xcf", ".kra", ".ase", ".aseprite");
    const std::string extension = lowercase(std::filesystem::path(output).extension().string());
    if (std::ranges::count(others, extension) > 0) {
        throw Error(output, fmt::format("only PNG can be written, not {}; end the name with .png",
                                        extension));
    }
}

} // namespace ghostline::cli
