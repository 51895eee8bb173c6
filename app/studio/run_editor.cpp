#include "studio/run_editor.h"

#include "audio/speaker.h"
#include "base/error.h"
#include "gl/quad_renderer.h"
#include "platform/programs.h"
#include "platform/system.h"
#include "server/game_server.h"
#include "shell/editor_window.h"
#include "studio/file_dialogs.h"
#include "widgets/imgui_version.h"
#include "window/window.h"

#include <fmt/core.h>
#include <imgui_impl_opengl3.h>

#include <future>

namespace ghostline {
namespace {

/// ImGui's OpenGL back end, for as long as this lives.
class ImGuiRenderer {
public:
    ImGuiRenderer() {
        ImGui_ImplOpenGL3_Init("#version 330 core");
        ImGui_ImplOpenGL3_CreateDeviceObjects();
    }
    ~ImGuiRenderer() { ImGui_ImplOpenGL3_Shutdown(); }
    ImGuiRenderer(const ImGuiRenderer&) = delete;
    ImGuiRenderer& operator=(const ImGuiRenderer&) = delete;

    /// Needs no OpenGL. From 1.92, glyphs are drawn as they are needed.
    static void rasterise_fonts() {
#if IMGUI_VERSION_NUM < 19200
        ImGui::GetIO().Fonts->Build();
#endif
    }

    /// From 1.92, the back end does this by itself.
    static void upload_fonts() {
#if IMGUI_VERSION_NUM < 19200
        // Only the texture: the back end loses track of buffers that are made again.
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
    }
};

Cursor wanted_cursor() {
    switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_TextInput:
        return Cursor::text;
    case ImGuiMouseCursor_Hand:
        return Cursor::hand;
    case ImGuiMouseCursor_ResizeEW:
        return Cursor::across;
    case ImGuiMouseCursor_ResizeNS:
        return Cursor::down;
    case ImGuiMouseCursor_ResizeAll:
        return Cursor::crosshair;
    default:
        return Cursor::arrow;
    }
}

void play_sounds(EditorWindow& editor, Speaker& speaker, double seconds) {
    speaker.play(editor.ui().workspace().project(), editor.take_sounds(), seconds);
    for (const std::string& note : speaker.take_notes()) {
        editor.ui().commands.toasts.add(note + ".");
    }
}

void run_frames(EditorWindow& editor, Window& window, QuadRenderer& quads) {
    Speaker speaker;
    while (!editor.ui().wants_to_quit) {
        for (WindowEvent& event :
             window.events(speaker.is_busy() ? std::nullopt : editor.time_to_sleep())) {
            editor.handle(std::move(event));
        }
        const double seconds = window.take_seconds();
        const Size size = window.size();
        if ((!speaker.is_busy() && editor.stays_idle(seconds)) || size.width == 0 ||
            size.height == 0) {
            play_sounds(editor, speaker, seconds);
            continue;
        }
        editor.ui().host.scale = window.scale();
        const auto run_frame = [&](double elapsed) {
            if (editor.update_fonts()) {
                ImGuiRenderer::upload_fonts();
            }
            editor.frame(size, elapsed);
        };
        run_frame(seconds);
        // Drawing is the slow part, so a burst of events is worked through before it.
        while (editor.has_waiting_events()) {
            run_frame(0);
        }
        play_sounds(editor, speaker, seconds);
        if (const std::optional<PadLayout> layout = editor.take_pad_layout()) {
            or_explain(editor.ui().commands, "The pad's layout was not kept",
                       [&] { window.pads().add(*layout); });
        }
        quads.begin_frame(size, theme::seam);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        window.present();
        window.set_title(editor.title());
        window.set_cursor(wanted_cursor());
    }
}

} // namespace

void run_editor(std::optional<OpenedProject> project) {
    GameServer server;
    EditorWindow editor(std::move(project),
                        {.home = home_folder(),
                         .preferences_file = config_folder() / "preferences.json",
                         .recovery_folder = state_folder() / "recovery",
                         .process = process_id(),
                         .is_running = is_process_running,
                         .players = installed_players(),
                         .player_folder = state_folder() / "launched",
                         .start_program = start_program,
                         .run_program = run_program,
                         .serve = [&](auto files) { return server.serve(std::move(files)); },
                         .open_in_browser = open_in_browser,
                         .font_file_for = font_file_for,
                         .choose_path = system_file_dialog()});
    // Each takes a quarter of the start. The fonts are made again if the display is scaled.
    std::future<void> fonts = std::async(std::launch::async, [&] {
        editor.update_fonts();
        ImGuiRenderer::rasterise_fonts();
    });
    Window window("Ghostline", editor.ui().preferences.layout.window);
    fonts.get();
    QuadRenderer quads;
    const ImGuiRenderer imgui;
    editor.widget_context().draw_scene = [&](const Scene& scene, Rect clip) {
        quads.draw(scene.list, scene.corner, clip);
    };
    use_clipboard([](auto*) { return Window::clipboard(); },
                  [](auto*, const char* text) { Window::set_clipboard(text); });

    try {
        run_frames(editor, window, quads);
    } catch (const std::bad_alloc&) {
        throw Error("the editor had to close", "out of memory. " + editor.abandon());
    } catch (const std::exception& error) {
        throw Error("the editor had to close",
                    fmt::format("{}. {}", error.what(), editor.abandon()));
    }
}

} // namespace ghostline
