// What commands refuse to write to.
#pragma once

#include <string>

namespace ghostline::cli {

constexpr const char* force_help = "Write into a folder that already has files in it";

/// Refuses an output folder that is a file or, without `force`, has files in it.
void check_free(const std::string& folder, bool force);

/// Refuses an output file whose name promises an image format other than PNG.
void check_png_name(const std::string& output);

} // namespace ghostline::cli
