#include "player/records_file.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "formats/record_json.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;

/// Format 1 also had a hash of the area and a count of coins in each clear. Format 2 had fewer
/// options.
void migrate_records(Json& json) {
    const auto items = [](Json& owner, const char* key, const auto& visit) {
        if (owner.contains(key) && owner[key].is_array()) {
            std::ranges::for_each(owner[key], visit);
        }
    };
    const auto migrate_clear = [](Json& clear) {
        if (clear.is_object()) {
            clear.erase("stage");
            clear.erase("coins");
        }
    };
    if (json.contains("format") && json["format"] >= 1 && json["format"] < menus::records_format) {
        json["format"] = menus::records_format;
        items(json, "clears", migrate_clear);
        items(json, "runs", [&](Json& run) { items(run, "legs", migrate_clear); });
    }
}

menus::Records read_records(const fs::path& path) {
    const std::string text = read_file(path);
    return within(path.string(), [&] {
        Json json = parse_json(text);
        migrate_records(json);
        menus::Records records;
        read_record(JsonPlace(json), records);
        return records;
    });
}

/// Returns its new path, which no earlier one has.
fs::path put_aside(const fs::path& path) {
    fs::path aside = free_name(path.string() + ".unreadable", "-", path_exists);
    std::error_code error;
    fs::rename(path, aside, error);
    if (error) {
        throw Error(path.string(), "cannot be read or put aside: " + error.message());
    }
    return aside;
}

} // namespace

fs::path records_path(const fs::path& state_folder, std::string_view game_name) {
    const std::string plain = plain_file_name(game_name);
    return state_folder / "records" /
           fmt::format("{}-{:08x}.json", plain.empty() ? "game" : plain,
                       hash_bytes(game_name) >> 32);
}

menus::Records RecordsFile::load() {
    try {
        return read_or_put_aside();
    } catch (const Error& error) {
        troubles_.push_back({"Your records could not be read", error.what()});
        return {};
    }
}

void RecordsFile::add(const menus::Records& news) {
    merge(unsaved_, news);
    try {
        menus::Records records = read_or_put_aside();
        merge(records, unsaved_);
        write_file(path_, format_json(write_value(records)));
        unsaved_ = {};
    } catch (const Error& error) {
        troubles_.push_back(
            {fmt::format("Records are not being saved: {}", error.what()), error.what()});
    }
}

menus::Records RecordsFile::read_or_put_aside() {
    try {
        return path_exists(path_) ? read_records(path_) : menus::Records{};
    } catch (const Error& error) {
        const fs::path aside = put_aside(path_);
        troubles_.push_back({"Your records could not be read. They are kept as " + aside.string(),
                             fmt::format("{}; it is kept as {}", error.what(), aside.string())});
        return {};
    }
}

} // namespace ghostline
