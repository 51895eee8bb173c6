#include "cli/output_paths.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "schema/names.h"

#include <fmt/core.h>

namespace ghostline::cli {

void check_free(const std::string& folder, bool force) {
    std::error_code ignored;
    if (folder.empty()) {
        throw Error("the folder's name is empty");
    }
    if (path_exists(folder) && !std::filesystem::is_directory(folder, ignored)) {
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
