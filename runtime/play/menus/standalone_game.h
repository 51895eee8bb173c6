// The whole standalone game as a function of window events and time: the title, the area select,
// play, pause and results. It opens no window and touches no file.
#pragma once

#include "game/controls.h"
#include "menus/area_backdrop.h"
#include "menus/area_grid.h"
#include "menus/menu.h"
#include "menus/race.h"

namespace ghostline::menus {

enum class Screen { title, areas, playing, paused, results };

class StandaloneGame {
public:
    /// Starts at the title, or at once in `area`. Throws an Error if that has no spawn.
    StandaloneGame(Project project, Records records, std::optional<Id> area = {});
    StandaloneGame(const StandaloneGame&) = delete;
    StandaloneGame& operator=(const StandaloneGame&) = delete;

    /// `window` is the size that the mouse's positions are in.
    void handle(const WindowEvent& event, Size window);
    /// Does nothing unless the game is being played.
    void pause();
    void advance(double seconds);
    DrawList draw(Painter& painter, Size window) const;

    /// Shows a line over every screen for a while.
    void tell(std::string notice);

    Screen screen() const { return screen_; }
    /// Empty on a screen that has none.
    Menu menu() const;
    const AreaGrid& grid() const { return grid_; }
    const std::optional<Race>& race() const { return race_; }
    const Bests& bests() const { return bests_; }
    std::optional<Records> take_news() { return bests_.take_news(); }
    bool wants_to_quit() const { return wants_to_quit_; }

private:
    void press(MenuKey key);
    void press_in_menu(MenuKey key);
    void point(Vec2 at);
    void click();
    void turn_wheel(double notches);
    void turn_page(int by);

    void choose(MenuChoice choice);
    void confirm();
    void go_back();
    void show(Screen screen);
    void start(Id area, Course course);
    const Area* next_area() const;

    void draw_title(MenuCanvas& canvas) const;
    void draw_pause(MenuCanvas& canvas) const;
    void draw_play(DrawList& list, Painter& painter) const;
    void draw_screen(MenuCanvas& canvas, Painter& painter) const;

    Bests bests_;
    AreaBackdrop backdrop_;
    AreaGrid grid_;
    std::optional<Race> race_;

    Screen screen_ = Screen::title;
    Screen before_areas_ = Screen::title;
    int chosen_ = 0;
    int results_page_ = 0;
    bool shows_controls_ = false;
    bool wants_to_quit_ = false;

    Controls controls_;
    /// The game's buttons that went down to work a menu. They do nothing until pressed again.
    Input spent_;
    MenuInput menu_input_;
    Vec2 pointer_;
    double wheel_ = 0;

    double seconds_ = 0;
    double shown_at_ = 0;
    double help_until_ = 0;
    std::string notice_;
    double notice_until_ = 0;
};

} // namespace ghostline::menus
