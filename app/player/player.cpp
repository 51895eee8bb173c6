#include "player/player.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "gl/quad_renderer.h"
#include "image/font.h"
#include "menus/standalone_game.h"
#include "platform/system.h"
#include "platform/window.h"
#include "player/records_file.h"

#include <iostream>

namespace ghostline {
namespace {

constexpr Size first_window{1440, 810};
constexpr Size smallest_window{320, 180};
/// Behind another window, a menu need not be drawn at the display's rate.
constexpr double unwatched_frame_seconds = 0.1;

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

/// Letters of the project's names and labels that the built-in typeface lacks come from the
/// machine's own fonts, as far as they are installed.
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

} // namespace

void run_player(Project project, std::optional<Id> area) {
    Window window(project.name, first_window, smallest_window);
    QuadRenderer renderer;
    Painter painter;
    add_fallback_fonts(painter.font, project);
    RecordsFile file(records_path(state_folder(), project.name));
    menus::StandaloneGame standalone(std::move(project), file.load(), area);

    // Loading is no part of the first area's time.
    window.take_seconds();
    bool had_focus = false;
    while (!standalone.wants_to_quit()) {
        const bool is_unwatched = !had_focus && standalone.screen() != menus::Screen::playing;
        for (const WindowEvent& event :
             window.events(is_unwatched ? std::optional(unwatched_frame_seconds) : std::nullopt)) {
            standalone.handle(event, window.size());
        }
        if (std::exchange(had_focus, window.has_focus()) && !had_focus) {
            standalone.pause();
        }
        standalone.advance(window.take_seconds());
        if (const std::optional<menus::Records> news = standalone.take_news()) {
            file.add(*news);
        }
        for (const RecordsFile::Trouble& trouble : file.take_troubles()) {
            std::cerr << "ghostline: warning: " << trouble.detail << '\n';
            standalone.tell(trouble.summary);
        }

        window.set_fullscreen(standalone.bests().options().fullscreen);
        window.set_cursor(standalone.screen() == menus::Screen::playing ? Cursor::hidden
                                                                        : Cursor::arrow);
        if (const Size size = window.size(); size.width > 0 && size.height > 0) {
            renderer.begin_frame(size, black);
            renderer.draw(standalone.draw(painter, size), {}, rect_at({}, size));
        }
        window.present();
    }
}

} // namespace ghostline
