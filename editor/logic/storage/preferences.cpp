#include "storage/preferences.h"

#include "base/files.h"
#include "formats/record_json.h"

namespace ghostline {

Preferences read_preferences(const std::filesystem::path& file) {
    Preferences preferences;
    if (path_exists(file)) {
        const std::string text = read_file(file);
        within(file.string(), [&] {
            const Json json = parse_json(text);
            read_record(JsonPlace(json), preferences);
        });
    }
    return preferences;
}

void write_preferences(const std::filesystem::path& file, const Preferences& preferences) {
    write_file(file, format_json(write_value(preferences)));
}

void remember_project(Preferences& preferences, const std::filesystem::path& folder) {
    constexpr std::size_t most_recent = 8;
    const std::string path = normal_folder(folder).string();
    std::vector<std::string>& recent = preferences.recent_projects;
    std::erase(recent, path);
    recent.insert(recent.begin(), path);
    recent.resize(std::min(recent.size(), most_recent));
}

void set_bookmark(Preferences& preferences, const std::filesystem::path& folder, Id area,
                  std::vector<ArtLink> art, std::vector<std::string> play_tests) {
    constexpr std::size_t most_bookmarks = 100;
    const std::string path = normal_folder(folder).string();
    std::vector<Bookmark>& bookmarks = preferences.bookmarks;
    std::erase_if(bookmarks, [&](const Bookmark& each) { return each.project == path; });
    bookmarks.insert(bookmarks.begin(), {path, area, std::move(art), std::move(play_tests)});
    bookmarks.resize(std::min(bookmarks.size(), most_bookmarks));
}

Bookmark bookmark_of(const Preferences& preferences, const std::filesystem::path& folder) {
    const auto found = std::ranges::find(preferences.bookmarks, normal_folder(folder).string(),
                                         &Bookmark::project);
    return found != preferences.bookmarks.end() ? *found : Bookmark{};
}

} // namespace ghostline
