#include "export/lasting_names.h"

#include "base/files.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// Windows cannot have files with these names.
bool is_device_name(std::string_view name) {
    const bool is_port = name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) &&
                         name.back() >= '0' && name.back() <= '9';
    return is_port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

} // namespace

std::string file_stem(std::string_view name, std::string_view fallback) {
    std::string plain = plain_file_name(name);
    if (plain.empty()) {
        return std::string(fallback);
    }
    return is_device_name(plain) ? fmt::format("{}-{}", plain, fallback) : plain;
}

std::string lasting_file_stem(LedgerPage& files, const std::string& key, std::string_view name,
                              std::string_view fallback) {
    std::string stem = files.name(key, file_stem(name, fallback), "-");
    if (stem.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
        refuse_ledger_entry(stem);
    }
    return stem;
}

int lasting_terrain_number(LedgerPage& terrains, const Terrain& terrain) {
    return terrains.number_by_likeness(
        fmt::format("{} {}", terrain.value, terrain.name),
        fmt::format("{} {}", terrain.value, name_of(terrain.collision)));
}

} // namespace ghostline
