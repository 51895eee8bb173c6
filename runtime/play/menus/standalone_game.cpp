#include "menus/standalone_game.h"

#include "menus/control_help.h"
#include "menus/splits_view.h"
#include "rooms/area_choice.h"

#include <fmt/core.h>

namespace ghostline::menus {
namespace {

constexpr double help_seconds = 5;
constexpr double notice_seconds = 12;
/// A jump that comes just too late must not dismiss the results.
constexpr double results_deaf_seconds = 0.4;

const Area& opening_area(const Project& project) {
    const Area* first = first_playable(project);
    return first != nullptr ? *first : *project.areas.front();
}

bool depends_on_seed(const Project& project) {
    return std::ranges::any_of(
        project.areas, [](const Shared<Area>& area) { return has_doors(*area) || varies(*area); });
}

} // namespace

StandaloneGame::StandaloneGame(Project project, Records records, std::optional<Id> area,
                               Hosting hosting)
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
            cues_.insert(SoundCue::results);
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

Sitting StandaloneGame::sitting() const {
    Sitting all = sitting_;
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

Menu StandaloneGame::menu() const {
    const bool is_one_area = race_ && race_->course() == Course::one_area;
    Menu menu;
    const auto offer = [&](bool applies, const MenuItem& item) {
        if (applies) {
            menu.items.push_back(item);
        }
    };
    const bool is_title = screen_ == Screen::title;
    const bool is_paused = screen_ == Screen::paused;
    const bool is_results = screen_ == Screen::results;
    if (!is_title && !is_paused && !is_results) {
        return side_menu();
    }
    offer(is_title && first_playable(bests_.project()) != nullptr,
          {MenuChoice::start, "Start run"});
    offer(is_title && depends_on_seed(bests_.project()),
          {MenuChoice::reroll, fmt::format("Reroll (seed {})", bests_.project().seed)});
    offer(is_paused, {MenuChoice::resume, "Resume"});
    offer(is_paused, {MenuChoice::restart_area, "Restart area"});
    offer(is_paused && !is_one_area, {MenuChoice::restart_run, "Restart run"});
    offer(is_results, {MenuChoice::restart_run, "Play again"});
    offer(is_results && is_one_area && next_area() != nullptr,
          {MenuChoice::next_area, "Next area"});
    offer(true, {MenuChoice::areas, "Select area"});
    offer(is_title, {MenuChoice::controls, "Controls"});
    offer(!is_results, {MenuChoice::options, "Options"});
    offer(is_paused, {MenuChoice::comment, "Pin a comment here"});
    offer(!is_title || hosting_.has_attempts || !sitting_.attempts.empty() ||
              !sitting_.comments.empty(),
          {MenuChoice::save_play_test, "Save play-test"});
    offer(!is_title, {MenuChoice::title, "Title screen"});
    offer(hosting_.can_quit, {MenuChoice::quit, "Quit"});
    menu.highest = is_paused ? 76 : 114;
    return menu;
}

void StandaloneGame::press(MenuKey key) {
    if (key == MenuKey::fullscreen) {
        choose(MenuChoice::fullscreen);
    } else if (key == MenuKey::restart) {
        if (race_ && behind_.empty()) {
            choose(race_->is_over() ? MenuChoice::restart_run : MenuChoice::restart_area);
        }
    } else if (screen_ != Screen::playing) {
        press_in_menu(key);
    } else if (key == MenuKey::pause) {
        pause();
    }
}

void StandaloneGame::press_in_menu(MenuKey key) {
    if (screen_ == Screen::results && seconds_ - shown_at_ < results_deaf_seconds) {
        return;
    }
    cues_.insert(SoundCue::menu_move);
    if (key == MenuKey::accept) {
        confirm();
    } else if (key == MenuKey::back || key == MenuKey::pause) {
        go_back();
    } else if (screen_ == Screen::areas) {
        grid_.move(key);
    } else if (key == MenuKey::up || key == MenuKey::down) {
        const auto count = static_cast<int>(menu().items.size());
        chosen_ = (chosen_ + (key == MenuKey::up ? count - 1 : 1)) % count;
    } else if (screen_ == Screen::options) {
        adjust(menu().items[chosen_].choice, key == MenuKey::left ? -1 : 1);
    } else {
        turn_page(key == MenuKey::left ? -1 : 1);
    }
}

void StandaloneGame::point(Vec2 at) {
    pointer_ = at;
    if (screen_ == Screen::areas) {
        grid_.choose(grid_.card_at(at).value_or(grid_.chosen()));
    } else {
        chosen_ = menu().item_at(at).value_or(chosen_);
    }
}

void StandaloneGame::click() {
    point(pointer_);
    if (screen_ == Screen::areas ? grid_.card_at(pointer_) : menu().item_at(pointer_)) {
        confirm();
    } else if (screen_ == Screen::areas && AreaGrid::back_button.contains(pointer_)) {
        go_back();
    }
}

/// A touchpad turns by fractions of a notch.
void StandaloneGame::turn_wheel(double notches) {
    double whole = 0;
    wheel_ = std::modf(wheel_ + notches, &whole);
    if (screen_ == Screen::areas) {
        grid_.scroll(rounded(whole));
    }
    turn_page(rounded(whole));
}

void StandaloneGame::turn_page(int by) {
    if (screen_ == Screen::results) {
        results_page_ = std::clamp(results_page_ + by, 0, result_pages(*race_) - 1);
    }
}

void StandaloneGame::choose(MenuChoice choice) {
    switch (choice) {
    case MenuChoice::start:
        return start(first_playable(bests_.project())->id, Course::onwards);
    case MenuChoice::reroll:
        return bests_.set_seed(bests_.project().seed % limits::seeds + 1);
    case MenuChoice::resume:
        return show(Screen::playing);
    case MenuChoice::restart_area:
        race_->restart_area();
        collect_attempts();
        return show(Screen::playing);
    case MenuChoice::restart_run:
        return start(race_->first_area(), race_->course());
    case MenuChoice::next_area:
        return start(next_area()->id, Course::one_area);
    case MenuChoice::areas:
        grid_.choose_area(race_ ? race_->game().area().id : Id{});
        return show_in_front(Screen::areas);
    case MenuChoice::controls:
        shows_controls_ = !shows_controls_;
        return;
    case MenuChoice::comment:
        return show_in_front(Screen::comment);
    case MenuChoice::pin_comment:
        return pin_comment();
    case MenuChoice::save_play_test:
        wants_to_save_ = true;
        return;
    case MenuChoice::options:
        return show_in_front(Screen::options);
    case MenuChoice::sound_volume:
    case MenuChoice::music_volume:
    case MenuChoice::ghost:
    case MenuChoice::rival:
    case MenuChoice::fullscreen:
        return adjust(choice, 0);
    case MenuChoice::bindings:
        return show_in_front(Screen::bindings);
    case MenuChoice::rebind:
        rebinding_ = menu().items[chosen_].button;
        return;
    case MenuChoice::reset_bindings:
        return set_bindings(hosting_.bindings);
    case MenuChoice::set_up_pad:
        pad_setup_.emplace(*unknown_pad_);
        return show_in_front(Screen::pad);
    case MenuChoice::back:
        return go_back();
    case MenuChoice::title:
        leave_race();
        return show(Screen::title);
    case MenuChoice::quit:
        wants_to_quit_ = true;
        return;
    }
}

void StandaloneGame::confirm() {
    cues_ = {SoundCue::menu_accept};
    if (screen_ != Screen::areas) {
        choose(menu().items[chosen_].choice);
    } else if (const Area& area = grid_.chosen_area(); is_playable(area)) {
        start(area.id, Course::one_area);
    }
}

void StandaloneGame::go_back() {
    if (!behind_.empty()) {
        std::tie(screen_, chosen_) = behind_.back();
        behind_.pop_back();
        rebinding_.reset();
        menu_input_.stop_repeating();
    } else if (screen_ == Screen::paused) {
        choose(MenuChoice::resume);
    } else if (screen_ == Screen::results) {
        choose(MenuChoice::title);
    }
    shows_controls_ = false;
}

void StandaloneGame::show_in_front(Screen screen) {
    auto behind = behind_;
    behind.emplace_back(screen_, chosen_);
    show(screen);
    behind_ = std::move(behind);
}

void StandaloneGame::show(Screen screen) {
    behind_.clear();
    rebinding_.reset();
    screen_ = screen;
    shown_at_ = seconds_;
    menu_input_.stop_repeating();
    chosen_ = 0;
    results_page_ = 0;
    shows_controls_ = false;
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
