#include "player/player.h"

#include "audio/speaker.h"
#include "base/error.h"
#include "base/files.h"
#include "drawing/own_text.h"
#include "gl/quad_renderer.h"
#include "image/font.h"
#include "menus/standalone_game.h"
#include "platform/system.h"
#include "player/logbook.h"
#include "player/records_file.h"
#include "window/window.h"

#include <iostream>

namespace ghostline {
namespace {

constexpr Size first_window{1440, 810};
constexpr Size smallest_window{320, 180};
/// Behind another window, a menu need not be drawn at the display's rate.
constexpr double unwatched_frame_seconds = 0.1;

void add_font_file(Font& font, const std::filesystem::path& file) {
    try {
        font.add_fallback(read_file(file));
    } catch (const Error&) {
        // Its letters are shown as boxes, and the game goes on.
    }
}

/// Letters that the built-in typeface lacks come from the
/// machine's own fonts, as far as they are installed.
void add_fallback_fonts(Font& font, const std::set<char32_t>& letters) {
    // Asking takes a moment, so a script that no font has is asked for only once in each block.
    constexpr int block_bits = 8;
    std::set<char32_t> hopeless_blocks;
    std::set<std::filesystem::path> added;
    for (const char32_t letter : letters) {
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

/// The game, with the window, the speaker and the files that it knows nothing of.
class PlayerProgram {
public:
    PlayerProgram(const Project& project, std::optional<Id> area, const Bindings& bindings)
        : window_(project.name, first_window, smallest_window),
          records_(records_path(state_folder(), project.name)),
          logbook_(state_folder() / "playtests" / records_path({}, project.name).stem(),
                   project.name),
          game_(project, records_.load(), area,
                {bindings, this_system() != System::web, logbook_.has_earlier_sittings()}) {
        add_fallback_fonts(painter_.font, letters_shown(project));
        // Loading is no part of the first area's time.
        window_.take_seconds();
    }

    /// False once the player has quit.
    bool frame() {
        take_input();
        const double seconds = window_.take_seconds();
        game_.advance(seconds);
        speaker_.play(game_.bests().project(), game_.take_sounds(), seconds);
        draw();
        write_files(seconds);
        for (const std::string& note : speaker_.take_notes()) {
            warn(note, note);
        }
        return !game_.wants_to_quit();
    }

private:
    bool is_playing() const { return game_.screen() == menus::Screen::playing; }

    void take_input() {
        const bool is_unwatched = !had_focus_ && !is_playing();
        for (const WindowEvent& event :
             window_.events(is_unwatched ? std::optional(unwatched_frame_seconds) : std::nullopt)) {
            if (const auto* typed = std::get_if<TextTyped>(&event);
                typed != nullptr && game_.screen() == menus::Screen::comment) {
                add_fallback_fonts(painter_.font, {typed->character});
            }
            game_.handle(event, window_.size());
        }
        if (std::exchange(had_focus_, window_.has_focus()) && !had_focus_) {
            game_.pause();
        }
    }

    void draw() {
        window_.set_fullscreen(game_.bests().options().fullscreen);
        window_.set_cursor(is_playing() ? Cursor::hidden : Cursor::arrow);
        window_.offer_touches(game_.touch_buttons(), game_.screen() == menus::Screen::comment);
        if (const Size size = window_.size(); size.width > 0 && size.height > 0) {
            renderer_.begin_frame(size, black);
            renderer_.draw(game_.draw(painter_, size), {}, rect_at({}, size));
        }
        window_.present();
    }

    void write_files(double seconds) {
        if (const std::optional<menus::Records> news = game_.take_news()) {
            records_.add(*news);
        }
        for (const RecordsFile::Trouble& trouble : records_.take_troubles()) {
            warn(trouble.summary, trouble.detail);
        }
        if (const std::optional<PadLayout> layout = game_.take_pad_layout()) {
            or_warn("The pad's layout was not kept", [&] { window_.pads().add(*layout); });
        }
        if (game_.take_wish_to_save()) {
            or_warn("The play-test was not saved", [&] {
                const auto [name, text] = logbook_.play_test(game_.sitting());
                game_.tell("Send this to the designer: " + hand_over_file(name, text), false);
            });
        }
        // In play it waits for a new life, whose cut hides the time that it takes.
        constexpr double seconds_between_writes = 5;
        unkept_seconds_ += seconds;
        const bool has_time = !is_playing() || (unkept_seconds_ > seconds_between_writes &&
                                                game_.race()->game().state().tick <= 1);
        if (has_time && keeps_attempts_ &&
            std::exchange(kept_revision_, game_.sitting_revision()) != game_.sitting_revision()) {
            unkept_seconds_ = 0;
            keeps_attempts_ = or_warn("Attempts are kept only until the game is closed",
                                      [&] { logbook_.keep(game_.sitting()); });
        }
    }

    bool or_warn(const std::string& summary, const std::function<void()>& work) try {
        work();
        return true;
    } catch (const Error& error) {
        const std::string words = summary + ": " + error.what();
        warn(words, words);
        return false;
    }

    void warn(const std::string& on_screen, const std::string& in_full) {
        std::cerr << "ghostline: warning: " << in_full << '\n';
        game_.tell(on_screen);
    }

    Window window_;
    QuadRenderer renderer_;
    Painter painter_;
    Speaker speaker_;
    RecordsFile records_;
    Logbook logbook_;
    menus::StandaloneGame game_;
    bool had_focus_ = false;
    bool keeps_attempts_ = true;
    int kept_revision_ = 0;
    double unkept_seconds_ = 0;
};

} // namespace

void run_player(const Project& project, std::optional<Id> area, const Bindings& bindings) {
    const auto program = std::make_shared<PlayerProgram>(project, area, bindings);
    Window::run([program] { return program->frame(); });
}

} // namespace ghostline
