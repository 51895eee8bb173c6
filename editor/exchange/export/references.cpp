#include "export/references.h"

#include "base/files.h"
#include "export/folder.h"
#include "schema/names.h"

namespace ghostline {
namespace {

bool can_refer_to_files(const std::filesystem::path& file) {
    constexpr auto extensions = names(".tscn", ".tres", ".gd", ".cs", ".godot", ".tmx", ".tmj",
                                      ".tsx", ".tsj", ".tx", ".tj", ".world");
    const std::string extension = file.extension().string();
    return extension.starts_with(edited_suffix) || std::ranges::count(extensions, extension) > 0;
}

/// Hidden folders hold caches and version control.
std::vector<std::string> referring_files(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::vector<std::string> found;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, error);
         entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (can_refer_to_files(entry->path()) && entry->is_regular_file(error)) {
            found.push_back(entry->path().lexically_relative(folder).generic_string());
        }
    }
    return found;
}

/// Paths may be relative, so only the last part is compared.
bool refers_to(std::string_view text, const std::string& file) {
    const std::string last = file.substr(file.rfind('/') + 1);
    return text.find('/' + last) != std::string_view::npos ||
           text.find('"' + last) != std::string_view::npos;
}

} // namespace

std::set<std::string> still_referred_to(const std::filesystem::path& folder,
                                        std::set<std::string> spare,
                                        const std::set<std::string>& generated) {
    std::vector<std::string> unread =
        spare.empty() ? std::vector<std::string>{} : referring_files(folder);
    std::erase_if(unread, [&](const std::string& name) {
        return spare.contains(name) || generated.contains(name);
    });
    std::set<std::string> needed;
    while (!unread.empty() && !spare.empty()) {
        const std::string text = read_file(folder / unread.back());
        unread.pop_back();
        for (auto name = spare.begin(); name != spare.end();) {
            if (!refers_to(text, *name)) {
                ++name;
                continue;
            }
            if (can_refer_to_files(*name)) {
                unread.push_back(*name);
            }
            needed.insert(spare.extract(name++));
        }
    }
    return needed;
}

} // namespace ghostline
