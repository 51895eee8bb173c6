#include "player/player.h"

#include "game/controls.h"
#include "game/game_screen.h"
#include "gl/quad_renderer.h"
#include "platform/window.h"

namespace ghostline {

void run_player(Project project, Id area) {
    Window window(project.name, {1440, 810});
    QuadRenderer renderer;
    GameScreen screen(Game(std::move(project), area));
    Painter painter;
    Controls controls;
    for (;;) {
        for (const WindowEvent& event : window.events()) {
            controls.handle(event);
            const auto* key = std::get_if<KeyChanged>(&event);
            const std::string pressed =
                key != nullptr && key->down && !key->is_repeat ? key->label : "";
            if (pressed == "Esc" || std::holds_alternative<CloseRequested>(event)) {
                return;
            }
            if (pressed == "R" || controls.take_start()) {
                screen.game().restart();
            }
        }
        screen.advance(window.take_seconds(), controls.held(), controls.take_tapped());
        // Only the editor has a use for them.
        screen.game().take_attempts();

        const Size size = window.size();
        if (size.width > 0 && size.height > 0) {
            renderer.begin_frame(size, black);
            renderer.draw(screen.draw(painter, size, nullptr, "R  Play again        Esc  Quit"), {},
                          rect_at({}, size));
        }
        window.present();
    }
}

} // namespace ghostline
