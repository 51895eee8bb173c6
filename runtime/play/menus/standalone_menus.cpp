// The part of `StandaloneGame` that works its menus.
#include "menus/control_help.h"
#include "menus/splits_view.h"
#include "menus/standalone_game.h"
#include "rooms/area_choice.h"

namespace ghostline::menus {
namespace {

/// A jump that comes just too late must not dismiss the results.
constexpr double results_deaf_seconds = 0.4;

bool depends_on_seed(const Project& project) {
    return std::ranges::any_of(
        project.areas, [](const Shared<Area>& area) { return has_doors(*area) || varies(*area); });
}

} // namespace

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
    cues_.insert(EventKind::menu_move);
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
    cues_ = {EventKind::menu_accept};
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

} // namespace ghostline::menus
