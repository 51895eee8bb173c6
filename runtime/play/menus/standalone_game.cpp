#include "menus/standalone_game.h"

#include "menus/control_help.h"
#include "menus/splits_view.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>

namespace ghostline::menus {
namespace {

constexpr double help_seconds = 5;
constexpr double notice_seconds = 12;

const Area& opening_area(const Project& project) {
    const Area* first = first_playable(project);
    return first != nullptr ? *first : *project.areas.front();
}

} // namespace

StandaloneGame::StandaloneGame(Project project, Records records, std::optional<Id> area,
                               HostOptions hosting)
    : hosting_(std::move(hosting)), bests_(std::move(project), std::move(records)),
      backdrop_(opening_area(bests_.project())), grid_(bests_.project()) {
    // Keys that the host has asked for come before any that were chosen in an earlier sitting.
    controls_.bindings =
        rebound(rebound({}, bests_.options().bindings), changes_between({}, hosting_.bindings));
    if (area) {
        start(*area, Course::onwards);
    }
}

void StandaloneGame::handle(const WindowEvent& event, Size window) {
    const bool was_playing = screen_ == Screen::playing;
    const Input held_before = controls_.held();
    controls_.handle(event);
    is_touched_ = std::holds_alternative<TouchChanged>(event) ||
                  (is_touched_ && !std::holds_alternative<KeyChanged>(event) &&
                   !std::holds_alternative<PadChanged>(event));
    const std::optional<MenuKey> key = menu_input_.read(event);
    if (handle_side_screen(event)) {
        menu_input_.stop_repeating();
    } else if (key) {
        // R may be one of the game's buttons. With two, it is as much the left one as any other key
        // on its side.
        const bool is_game_key =
            was_playing && std::holds_alternative<KeyChanged>(event) &&
            (has_two_buttons(controls_.moveset) || !controls_.bindings.buttons_of("R").empty());
        if (key != MenuKey::restart || !is_game_key) {
            press(*key);
        }
    } else if (const auto* moved = std::get_if<MouseMoved>(&event)) {
        point(Placement(window).to_canvas(moved->to));
    } else if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        turn_wheel(-wheel->by.y);
    } else if (const auto* mouse = std::get_if<MouseChanged>(&event)) {
        if (mouse->down && mouse->button == MouseButton::left) {
            click();
        } else if (mouse->down && mouse->button == MouseButton::right) {
            press(MenuKey::pause);
        }
    } else if (std::holds_alternative<CloseRequested>(event)) {
        pause();
        choose(MenuChoice::quit);
    } else if (std::holds_alternative<FullscreenLeft>(event) && bests_.options().fullscreen) {
        // A browser keeps the Esc that did it to itself.
        pause();
        adjust(MenuChoice::fullscreen, 0);
    }
    if (!was_playing) {
        spent_ = controls_.held().without(held_before);
        controls_.take_tapped();
    }
    spent_ = spent_ & controls_.held();
}

void StandaloneGame::pause() {
    if (screen_ == Screen::playing) {
        race_->settle();
        collect_attempts();
        ++sitting_revision_;
        show(race_->is_over() ? Screen::results : Screen::paused);
    }
}

void StandaloneGame::advance(double seconds) {
    seconds_ += seconds;
    if (const std::optional<MenuKey> key = menu_input_.repeat(seconds)) {
        press(*key);
    }
    if (screen_ == Screen::playing) {
        controls_.follow(race_->game());
        race_->advance(seconds, controls_.held().without(spent_), controls_.take_tapped());
        cues_.merge(race_->take_cues());
        collect_attempts();
        help_until_ += race_->is_waiting() && seconds_ < help_until_ ? seconds : 0;
        if (race_->is_over()) {
            cues_.insert(EventKind::results);
            show(Screen::results);
        }
    } else if (screen_ == Screen::pad) {
        pad_setup_->advance(seconds);
    }
}

Soundscape StandaloneGame::take_sounds() {
    const bool is_racing = race_ && !race_->is_over();
    return {std::exchange(cues_, {}),
            is_racing ? race_->game().area().settings.music : std::string(name_of(Tune::title)),
            bests_.options().volumes};
}

Input StandaloneGame::touch_buttons() const {
    return screen_ == Screen::playing ? useful_buttons(race_->game()) : Input{};
}

PlaySession StandaloneGame::sitting() const {
    PlaySession all = sitting_;
    if (race_ && race_->game().phase() == Game::Phase::playing && !race_->is_over()) {
        const Attempt& attempt = race_->game().attempt();
        if (!std::ranges::all_of(attempt.inputs, &Input::empty)) {
            all.attempts.push_back(logged(attempt, race_->game().area().name));
        }
    }
    return all;
}

void StandaloneGame::collect_attempts() {
    for (const Attempt& attempt : race_->take_attempts()) {
        sitting_.attempts.push_back(
            logged(attempt, (*find_area(bests_.project(), attempt.area))->name));
        ++sitting_revision_;
    }
}

void StandaloneGame::leave_race() {
    if (race_) {
        race_->give_up();
        collect_attempts();
        race_.reset();
    }
}

void StandaloneGame::tell(std::string notice, bool is_trouble) {
    is_notice_trouble_ = is_trouble;
    notice_ = std::move(notice);
    notice_until_ = seconds_ + notice_seconds;
}

void StandaloneGame::start(Id area, Course course) {
    if (!race_) {
        help_until_ = seconds_ + help_seconds;
    }
    leave_race();
    // A room cannot be played alone, as its doors lead to other rooms.
    race_.emplace(bests_, area,
                  is_room(**find_area(bests_.project(), area)) ? Course::onwards : course);
    show(Screen::playing);
}

const Area* StandaloneGame::next_area() const {
    const std::vector<Shared<Area>>& areas = bests_.project().areas;
    const auto place = static_cast<int>(find_shared(areas, race_->first_area()) - areas.data());
    return first_playable(bests_.project(), place + 1);
}

} // namespace ghostline::menus
