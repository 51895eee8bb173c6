// The deflate method, as PNG, Aseprite and Tiled files hold it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ghostline {

enum class Wrapping { zlib, gzip };

/// Empty if the data is damaged, or does not hold exactly `size` bytes.
std::optional<std::string> inflated(std::string_view packed, std::size_t size,
                                    Wrapping wrapping = Wrapping::zlib);

/// In zlib's wrapping. It favours speed.
std::string deflated(std::string_view bytes);

} // namespace ghostline
