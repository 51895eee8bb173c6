#include "game/site.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "drawing/own_text.h"
#include "resources.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <utf8.h>

namespace ghostline {
namespace {

std::string as_html_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
        escaped += is_markup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return escaped;
}

/// As one file, so that no server has to cope with their names. page.js unpacks it.
std::string packed_for_page(const std::vector<ProjectFile>& files) {
    nlohmann::json list;
    std::string bytes;
    for (const ProjectFile& file : files) {
        list.push_back({file.name, file.bytes.size()});
        bytes += file.bytes;
    }
    return list.dump() + '\n' + bytes;
}

/// Other players borrow those from the machine's fonts, which a page cannot read.
void warn_of_lacking_letters(Exported& exported, const Project& project) {
    Painter painter;
    const Font& font = font_of(painter, project);
    std::u32string lacking;
    std::ranges::copy_if(letters_shown(project), std::back_inserter(lacking),
                         [&](char32_t letter) { return letter >= ' ' && !font.has(letter); });
    if (!lacking.empty()) {
        exported.warnings.push_back(fmt::format(
            "the game's font lacks the letters {}, so a browser shows them as boxes. Drop "
            "a font that has them on the editor",
            in_quotes(utf8::utf32to8(lacking))));
    }
}

} // namespace

void add_site(Exported& exported, const Project& project, const std::vector<ProjectFile>& files,
              const std::filesystem::path& player) {
    const std::filesystem::path script = std::filesystem::path(player).replace_extension(".js");
    const std::string program = read_file(player);
    const std::string game = packed_for_page(files);
    exported.files.push_back({player.filename().string(), program});
    exported.files.push_back({script.filename().string(), read_file(script)});
    exported.files.push_back({"game.data", game});
    exported.files.push_back({"icon.png", std::string(*resource("icon.png"))});
    for (const std::string name : {"page.js", "input.js", "page.css"}) {
        exported.files.push_back({name, std::string(*resource("web/" + name))});
    }
    // It goes into each address, so that no cache mixes two exports.
    std::uint64_t version = 0;
    for (const ExportedFile& file : exported.files) {
        version = hash_of(version, hash_bytes(file.bytes));
    }
    exported.files.push_back(
        {"index.html", fmt::format(fmt::runtime(*resource("web/index.html")),
                                   fmt::arg("name", as_html_text(project.name)),
                                   fmt::arg("key", fmt::format("{:x}", hash_bytes(project.name))),
                                   fmt::arg("version", fmt::format("{:x}", version)),
                                   fmt::arg("bytes", program.size() + game.size()))});
    warn_of_lacking_letters(exported, project);
}

} // namespace ghostline
