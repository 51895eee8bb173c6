#include "menus/standalone_game.h"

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

StandaloneGame::StandaloneGame(Project project, Records records, std::optional<Id> area)
    : bests_(std::move(project), std::move(records)), backdrop_(opening_area(bests_.project())),
      grid_(bests_.project()) {
    if (area) {
        start(*area, Course::onwards);
    }
}

void StandaloneGame::handle(const WindowEvent& event, Size window) {
    const bool was_playing = screen_ == Screen::playing;
    const Input held_before = controls_.held();
    controls_.handle(event);
    if (const std::optional<MenuKey> key = menu_input_.read(event)) {
        // With two buttons, R is as much the left one as any other key on its side.
        const bool is_two_button_key = was_playing && has_two_buttons(controls_.moveset) &&
                                       std::holds_alternative<KeyChanged>(event);
        if (key != MenuKey::restart || !is_two_button_key) {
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
        if (race_->is_over()) {
            show(Screen::results);
        }
    }
}

void StandaloneGame::tell(std::string notice) {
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
        return menu;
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
    offer(!is_results, {MenuChoice::ghost, "Ghost", bests_.options().ghost});
    offer(!is_results, {MenuChoice::fullscreen, "Fullscreen", bests_.options().fullscreen});
    offer(!is_title, {MenuChoice::title, "Title screen"});
    offer(true, {MenuChoice::quit, "Quit"});
    return menu;
}

void StandaloneGame::press(MenuKey key) {
    if (key == MenuKey::fullscreen) {
        choose(MenuChoice::fullscreen);
    } else if (key == MenuKey::restart) {
        if (race_ && screen_ != Screen::areas) {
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
    if (key == MenuKey::accept) {
        confirm();
    } else if (key == MenuKey::back || key == MenuKey::pause) {
        go_back();
    } else if (screen_ == Screen::areas) {
        grid_.move(key);
    } else if (key == MenuKey::up || key == MenuKey::down) {
        const auto count = static_cast<int>(menu().items.size());
        chosen_ = (chosen_ + (key == MenuKey::up ? count - 1 : 1)) % count;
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
    const Options options = bests_.options();
    switch (choice) {
    case MenuChoice::start:
        return start(first_playable(bests_.project())->id, Course::onwards);
    case MenuChoice::reroll:
        return bests_.set_seed(bests_.project().seed % limits::seeds + 1);
    case MenuChoice::resume:
        return show(Screen::playing);
    case MenuChoice::restart_area:
        race_->restart_area();
        return show(Screen::playing);
    case MenuChoice::restart_run:
        return start(race_->first_area(), race_->course());
    case MenuChoice::next_area:
        return start(next_area()->id, Course::one_area);
    case MenuChoice::areas:
        before_areas_ = screen_;
        grid_.choose_area(race_ ? race_->game().area().id : Id{});
        return show(Screen::areas);
    case MenuChoice::controls:
        shows_controls_ = !shows_controls_;
        return;
    case MenuChoice::ghost:
        return bests_.set_options({!options.ghost, options.fullscreen});
    case MenuChoice::fullscreen:
        return bests_.set_options({options.ghost, !options.fullscreen});
    case MenuChoice::title:
        race_.reset();
        return show(Screen::title);
    case MenuChoice::quit:
        wants_to_quit_ = true;
        return;
    }
}

void StandaloneGame::confirm() {
    if (screen_ != Screen::areas) {
        choose(menu().items[chosen_].choice);
    } else if (const Area& area = grid_.chosen_area(); is_playable(area)) {
        start(area.id, Course::one_area);
    }
}

void StandaloneGame::go_back() {
    if (screen_ == Screen::areas) {
        show(before_areas_);
    } else if (screen_ == Screen::paused) {
        choose(MenuChoice::resume);
    } else if (screen_ == Screen::results) {
        choose(MenuChoice::title);
    }
    shows_controls_ = false;
}

void StandaloneGame::show(Screen screen) {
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
