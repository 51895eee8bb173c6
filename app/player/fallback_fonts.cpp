#include "player/fallback_fonts.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "platform/system.h"

namespace ghostline {
namespace {

std::set<char32_t> letters_shown(const Project& project) {
    std::string text = project.name;
    for (const Shared<EnemyType>& enemy : project.enemies) {
        text += enemy->name;
    }
    for (const Shared<Area>& area : project.areas) {
        text += area->name;
        for (const Wave& wave : area->waves) {
            text += wave.speaker + wave.text;
        }
        for (const Entity& entity : *area->entities) {
            if (const auto* label = std::get_if<Label>(&entity.kind)) {
                text += label->text;
            }
        }
    }
    const std::u32string letters = code_points(text);
    return {letters.begin(), letters.end()};
}

void add_font_file(Font& font, const std::filesystem::path& file) {
    try {
        font.add_fallback(read_file(file));
    } catch (const Error&) {
        // Its letters are shown as boxes, and the game goes on.
    }
}

} // namespace

void add_fallback_fonts(Font& font, const Project& project) {
    // Asking takes a moment, so a script that no font has is asked for only once in each block.
    constexpr int block_bits = 8;
    std::set<char32_t> hopeless_blocks;
    std::set<std::filesystem::path> added;
    for (const char32_t letter : letters_shown(project)) {
        if (letter < ' ' || font.has(letter) || hopeless_blocks.contains(letter >> block_bits)) {
            continue;
        }
        const std::optional<std::filesystem::path> file = font_file_for(letter);
        if (file && added.insert(*file).second) {
            add_font_file(font, *file);
        }
        if (!font.has(letter)) {
            hopeless_blocks.insert(letter >> block_bits);
        }
    }
}

} // namespace ghostline
