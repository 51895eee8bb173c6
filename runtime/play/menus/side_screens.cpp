// The screens that open in front of a menu: the options, the bindings, a comment and a pad's setup.
#include "base/text.h"
#include "game/inks.h"
#include "menus/control_help.h"
#include "menus/standalone_game.h"

#include <fmt/core.h>
#include <utf8.h>

#include <bit>

namespace ghostline::menus {
namespace {

std::string on_or_off(bool is_on) {
    return is_on ? "On" : "Off";
}

std::string volume_text(int volume) {
    return volume > 0 ? fmt::format("{}%", volume) : "Off";
}

/// The next value after the loudest is silence.
int stepped_volume(int volume, int by) {
    constexpr int step = 10;
    return by == 0 && volume == 100 ? 0 : std::clamp(volume + (by < 0 ? -step : step), 0, 100);
}

void draw_lines(MenuCanvas& canvas, Painter& painter, std::string_view text, const RectF& box,
                Color ink) {
    constexpr int size = 8;
    constexpr int finer = 4;
    constexpr double pitch = 11.5;
    const std::vector<std::string> lines =
        wrapped(painter.font, text, finer * size, finer * (box.width - 24));
    const auto fitting = static_cast<std::size_t>((box.height - 8) / pitch);
    canvas.plate(box, inks::panel.faded(0.94));
    Vec2 at{box.x + 8, box.y + 11};
    for (const std::string& line : std::span(lines).last(std::min(fitting, lines.size()))) {
        canvas.text(line, at, {size, ink});
        at.y += pitch;
    }
}

} // namespace

Menu StandaloneGame::side_menu() const {
    const Options& options = bests_.options();
    Menu menu{.highest = 56};
    if (screen_ == Screen::options) {
        menu.items = {
            {MenuChoice::sound_volume, "Sound", volume_text(options.volumes.sound)},
            {MenuChoice::music_volume, "Music", volume_text(options.volumes.music)},
            {MenuChoice::ghost, "Ghost", on_or_off(options.ghost)},
            {MenuChoice::rival, "Race", options.races_designer ? "The designer" : "Your best"},
            {MenuChoice::fullscreen, "Fullscreen", on_or_off(options.fullscreen)},
            {MenuChoice::bindings, "Keys and buttons"}};
        if (unknown_pad_) {
            menu.items.push_back({MenuChoice::set_up_pad, "Set up the pad"});
        }
    } else if (screen_ == Screen::bindings) {
        for (const Button button : values_of<Button>()) {
            const auto names =
                (menu_input_.uses_pad() ? pad_names : key_names)(controls_.bindings, button);
            menu.items.push_back({MenuChoice::rebind, label_of(name_of(button)),
                                  rebinding_ == button ? "Press one…"
                                  : names.empty()      ? "None"
                                                       : join(names, "  "),
                                  button});
        }
        menu.items.push_back({MenuChoice::reset_bindings, "Reset all"});
    } else if (screen_ == Screen::comment) {
        menu.items.push_back({MenuChoice::pin_comment, "Pin it"});
    }
    if (screen_ != Screen::playing && screen_ != Screen::areas) {
        menu.items.push_back({MenuChoice::back, "Back"});
    }
    return menu;
}

void StandaloneGame::adjust(MenuChoice choice, int by) {
    Options options = bests_.options();
    if (choice == MenuChoice::sound_volume || choice == MenuChoice::music_volume) {
        int& volume =
            choice == MenuChoice::sound_volume ? options.volumes.sound : options.volumes.music;
        volume = stepped_volume(volume, by);
    }
    options.ghost = options.ghost != (choice == MenuChoice::ghost);
    options.races_designer = options.races_designer != (choice == MenuChoice::rival);
    options.fullscreen = options.fullscreen != (choice == MenuChoice::fullscreen);
    if (options != bests_.options()) {
        bests_.set_options(std::move(options));
    }
}

bool StandaloneGame::handle_side_screen(const WindowEvent& event) {
    if (const auto* pad = std::get_if<UnknownPadChanged>(&event)) {
        notice_pad(*pad);
        return true;
    }
    // Its old layout must not work the menu while it is given a new one.
    const bool is_old_layout = screen_ == Screen::pad && std::holds_alternative<PadChanged>(event);
    return is_old_layout || take_binding(event) ||
           (screen_ == Screen::comment && type_comment(event));
}

bool StandaloneGame::take_binding(const WindowEvent& event) {
    PadControls pressed;
    if (const auto* pad = std::get_if<PadChanged>(&event)) {
        const PadControls firm = pad->down.without(pad->slight);
        pressed = firm.without(std::exchange(pad_down_, firm));
    }
    const auto* key = std::get_if<KeyChanged>(&event);
    const auto* mouse = std::get_if<MouseChanged>(&event);
    const bool is_key = key != nullptr && key->down && !key->is_repeat && !key->position.empty();
    if (!rebinding_ || (!is_key && pressed.empty() && (mouse == nullptr || !mouse->down))) {
        return rebinding_ && key != nullptr;
    }
    // Those that pause, restart and go fullscreen keep their meaning, and so cancel.
    const Button button = *std::exchange(rebinding_, std::nullopt);
    Bindings bindings = controls_.bindings;
    if (is_key && key->position != "Esc" && key->position != "F11") {
        bind(bindings, button, key->position);
    } else if (!pressed.empty() && !pressed.has(PadControl::start) &&
               !pressed.has(PadControl::select)) {
        bind(bindings, button, static_cast<PadControl>(std::countr_zero(pressed.bits)));
    }
    for (const auto& [other, keys] : bindings.keys) {
        if (keys.empty() && !controls_.bindings.keys.at(other).empty()) {
            tell(fmt::format("That is the only key for {}. Give that another first",
                             label_of(name_of(other))));
            return true;
        }
    }
    set_bindings(bindings);
    return true;
}

void StandaloneGame::set_bindings(const Bindings& bindings) {
    controls_.bindings = bindings;
    Options options = bests_.options();
    options.bindings = changes_between(hosting_.bindings, bindings);
    bests_.set_options(std::move(options));
}

bool StandaloneGame::type_comment(const WindowEvent& event) {
    std::u32string letters = code_points(comment_);
    const auto* key = std::get_if<KeyChanged>(&event);
    if (const auto* typed = std::get_if<TextTyped>(&event)) {
        if (typed->character >= ' ' && letters.size() < limits::comment_letters) {
            letters.push_back(typed->character);
        }
    } else if (key == nullptr || key->position == "Esc" || key->position == "Up" ||
               key->position == "Down" || (key->position == "Enter" && !key->is_repeat)) {
        return false;
    } else if (key->position == "Backspace" && key->down && !letters.empty()) {
        letters.pop_back();
    }
    comment_ = utf8::utf32to8(letters);
    return true;
}

void StandaloneGame::pin_comment() {
    if (const std::string_view text = trimmed(comment_); !text.empty()) {
        const Game& game = race_->game();
        sitting_.comments.push_back({game.area().id, game.area().name,
                                     rounded(to_pixels(game.state().hero.body.feet)),
                                     std::string(text)});
        comment_.clear();
        ++sitting_revision_;
        tell("Pinned. Choose Save play-test when you are done, and send that file to the designer",
             false);
    }
    go_back();
}

void StandaloneGame::notice_pad(const UnknownPadChanged& pad) {
    if (screen_ == Screen::pad) {
        pad_setup_->handle(pad);
        if (const std::optional<PadLayout> layout = pad_setup_->layout()) {
            pad_layout_ = layout;
            go_back();
            tell("The pad is ready", false);
        }
    } else if (unknown_pads_.is_picked_up(pad)) {
        unknown_pad_ = pad;
        pause();
        choose(MenuChoice::set_up_pad);
    } else if (pad.is_set_up || (unknown_pad_ && unknown_pad_->name == pad.name)) {
        unknown_pad_ = pad;
    }
}

void StandaloneGame::draw_side_screen(MenuCanvas& canvas, Painter& painter) const {
    const auto head = [&](std::string_view heading, std::string_view line = {}) {
        canvas.text(heading, {Menu::left - 1, 36}, {20, inks::plain});
        canvas.text(line, {Menu::left, 58}, {8, inks::quiet, Align::left, 420});
    };
    if (screen_ == Screen::comment) {
        head("Pin a comment", "It stays where you are standing, for the designer to read");
        draw_lines(canvas, painter, comment_.empty() ? "Type here…" : comment_ + "|",
                   {Menu::left - 8, 72, 432, 112}, comment_.empty() ? inks::quiet : inks::plain);
    } else if (screen_ == Screen::pad) {
        head("Set up this pad", pad_setup_->name());
        draw_lines(canvas, painter, pad_setup_->prompt(), {Menu::left - 8, 110, 432, 22},
                   inks::teal);
    } else {
        head(screen_ == Screen::options ? "Options" : "Keys and buttons");
        draw_help_panel(canvas, game_help(bests_.project(), controls_.bindings));
    }
}

} // namespace ghostline::menus
