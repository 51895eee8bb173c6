// Data packed with the deflate method, as Aseprite and Tiled files hold it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ghostline {

/// From a zlib or a gzip stream. Empty if that is damaged, or does not hold exactly `size` bytes.
std::optional<std::string> inflated(std::string_view packed, std::size_t size);

} // namespace ghostline
