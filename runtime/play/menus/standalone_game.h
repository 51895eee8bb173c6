// The whole standalone game as a function of window events and time: the title, the area select,
// play, pause, results and options. It opens no window and touches no file.
#pragma once

#include "game/controls.h"
#include "game/pad_layout.h"
#include "game/play_log.h"
#include "menus/area_backdrop.h"
#include "menus/area_grid.h"
#include "menus/menu.h"
#include "menus/race.h"

namespace ghostline::menus {

enum class Screen { title, areas, playing, paused, results, options, bindings, comment, pad };

/// What the program around the game tells it.
struct HostOptions {
    /// What the player's own changes are made to.
    Bindings bindings;
    /// A page in a browser cannot.
    bool can_quit = true;
    /// From earlier sittings.
    bool has_attempts = false;
};

class StandaloneGame {
public:
    /// Starts at the title, or at once in `area`. Throws an Error if that has no spawn.
    StandaloneGame(Project project, Records records, std::optional<Id> area = {},
                   HostOptions hosting = {});
    StandaloneGame(const StandaloneGame&) = delete;
    StandaloneGame& operator=(const StandaloneGame&) = delete;

    /// `window` is the size that the mouse's positions are in.
    void handle(const WindowEvent& event, Size window);
    /// Does nothing unless the game is being played.
    void pause();
    void advance(double seconds);
    DrawList draw(Painter& painter, Size window) const;

    /// Shows a line over every screen for a while.
    void tell(std::string notice, bool is_trouble = true);

    Screen screen() const { return screen_; }
    /// Empty on a screen that has none.
    Menu menu() const;
    const AreaGrid& grid() const { return grid_; }
    const std::optional<Race>& race() const { return race_; }
    const Bests& bests() const { return bests_; }
    std::optional<Records> take_news() { return bests_.take_news(); }
    bool wants_to_quit() const { return wants_to_quit_; }
    Soundscape take_sounds();
    /// Those that a touch screen should offer now.
    Input touch_buttons() const;

    /// All that has been played and pinned since it began, with the attempt in progress. It has no
    /// id.
    PlaySession sitting() const;
    /// Changes whenever that is worth keeping again.
    int sitting_revision() const { return sitting_revision_; }
    bool take_wish_to_save() { return std::exchange(wants_to_save_, false); }
    /// Of a pad that has just been set up.
    std::optional<PadLayout> take_pad_layout() { return std::exchange(pad_layout_, std::nullopt); }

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
    void show_in_front(Screen screen);
    void start(Id area, Course course);
    void leave_race();
    void collect_attempts();
    const Area* next_area() const;

    // In side_screens.cpp: the options, the bindings, a comment and an unknown pad.
    Menu side_menu() const;
    /// `by` is -1 or 1, or 0 for the next value.
    void adjust(MenuChoice choice, int by);
    /// True if the event was all theirs.
    bool handle_side_screen(const WindowEvent& event);
    bool take_binding(const WindowEvent& event);
    bool type_comment(const WindowEvent& event);
    void notice_pad(const UnknownPadChanged& pad);
    void set_bindings(const Bindings& bindings);
    void pin_comment();
    void draw_side_screen(MenuCanvas& canvas, Painter& painter) const;

    void draw_title(MenuCanvas& canvas) const;
    void draw_pause(MenuCanvas& canvas) const;
    void draw_play(DrawList& list, Painter& painter) const;
    void draw_screen(MenuCanvas& canvas, Painter& painter) const;

    HostOptions hosting_;
    Bests bests_;
    AreaBackdrop backdrop_;
    AreaGrid grid_;
    std::optional<Race> race_;

    Screen screen_ = Screen::title;
    /// What is behind each screen that leads back, and what was chosen there.
    std::vector<std::pair<Screen, int>> behind_;
    int chosen_ = 0;
    int results_page_ = 0;
    bool shows_controls_ = false;
    bool wants_to_quit_ = false;

    PlaySession sitting_;
    int sitting_revision_ = 0;
    bool wants_to_save_ = false;
    std::string comment_;
    std::set<EventKind> cues_;

    /// The button that the next key or press is for.
    std::optional<Button> rebinding_;
    PadControls pad_down_;
    UnknownPads unknown_pads_;
    std::optional<UnknownPadChanged> unknown_pad_;
    std::optional<PadSetup> pad_setup_;
    std::optional<PadLayout> pad_layout_;

    Controls controls_;
    /// The game's buttons that went down to work a menu. They do nothing until pressed again.
    Input spent_;
    MenuInput menu_input_;
    /// More lately than a key or a pad, so there are no keys to tell of.
    bool is_touched_ = false;
    Vec2 pointer_;
    double wheel_ = 0;

    double seconds_ = 0;
    double shown_at_ = 0;
    double help_until_ = 0;
    std::string notice_;
    bool is_notice_trouble_ = false;
    double notice_until_ = 0;
};

} // namespace ghostline::menus
