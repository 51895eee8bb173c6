#include "player/player.h"

#include "arcade/arcade.h"
#include "gl/quad_renderer.h"
#include "platform/system.h"
#include "platform/window.h"
#include "player/fallback_fonts.h"
#include "player/records_file.h"

#include <iostream>

namespace ghostline {
namespace {

constexpr Size first_window{1440, 810};
constexpr Size smallest_window{320, 180};
/// Behind another window, a menu need not be drawn at the display's rate.
constexpr double unwatched_frame_seconds = 0.1;

void report_trouble(RecordsFile& file, arcade::Arcade& arcade) {
    for (const RecordsFile::Trouble& trouble : file.take_troubles()) {
        std::cerr << "ghostline: warning: " << trouble.detail << '\n';
        arcade.tell(trouble.summary);
    }
}

} // namespace

void run_player(Project project, std::optional<Id> area) {
    Window window(project.name, first_window, smallest_window);
    QuadRenderer renderer;
    Painter painter;
    add_fallback_fonts(painter.font, project);
    RecordsFile file(records_path(state_folder(), project.name));
    arcade::Arcade arcade(std::move(project), file.load(), area);

    // Loading is no part of the first area's time.
    window.take_seconds();
    bool had_focus = false;
    while (!arcade.wants_to_quit()) {
        const bool is_unwatched = !had_focus && arcade.screen() != arcade::Screen::playing;
        for (const WindowEvent& event :
             window.events(is_unwatched ? std::optional(unwatched_frame_seconds) : std::nullopt)) {
            arcade.handle(event, window.size());
        }
        if (std::exchange(had_focus, window.has_focus()) && !had_focus) {
            arcade.pause();
        }
        arcade.advance(window.take_seconds());
        if (const std::optional<arcade::Records> news = arcade.take_news()) {
            file.add(*news);
        }
        report_trouble(file, arcade);

        window.set_fullscreen(arcade.bests().options().fullscreen);
        window.set_cursor(arcade.screen() == arcade::Screen::playing ? Cursor::hidden
                                                                     : Cursor::arrow);
        if (const Size size = window.size(); size.width > 0 && size.height > 0) {
            renderer.begin_frame(size, black);
            renderer.draw(arcade.draw(painter, size), {}, rect_at({}, size));
        }
        window.present();
    }
}

} // namespace ghostline
