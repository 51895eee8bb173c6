// A small game, and someone to play it in the standalone.
#pragma once

#include "image/compositor.h"
#include "menus/standalone_game.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

using namespace menus;

constexpr double one_frame = 1.0 / ticks_per_second;

inline Project corridors(std::uint64_t count, std::string_view sketch = "S.o.E\n#####") {
    Project project = level(sketch);
    Area area = first_area(project);
    project.areas.clear();
    for (area.id = {1}; area.id.bits <= count; ++area.id.bits) {
        area.name = std::to_string(area.id.bits);
        project.areas.emplace_back(area);
    }
    return project;
}

/// Someone at the standalone, and the records that a host would have stored.
struct Visitor {
    explicit Visitor(const Project& project, const Records& records = {},
                     std::optional<Id> area = {})
        : standalone(project, records, area), stored(records) {}

    void send(const WindowEvent& event) { standalone.handle(event, window); }
    void hold(const std::string& key, bool down = true) { send(KeyChanged{key, key, down}); }
    void tap(const std::string& key) {
        hold(key);
        hold(key, false);
    }
    void tap(PadControl control) {
        send(PadChanged{{control}});
        send(PadChanged{});
    }
    void click(const RectF& place) {
        send(MouseMoved{Placement(window).to_window(place.centre())});
        send(MouseChanged{MouseButton::left, true});
        send(MouseChanged{MouseButton::left, false});
    }
    void choose(std::string_view label) {
        const Menu menu = standalone.menu();
        const auto found = std::ranges::find(menu.items, label, &MenuItem::label);
        REQUIRE(found != menu.items.end());
        click(menu.slot(static_cast<int>(found - menu.items.begin())));
    }

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            standalone.advance(one_frame);
        }
        if (const std::optional<Records> news = standalone.take_news()) {
            merge(stored, *news);
        }
    }
    /// Holds each tick's buttons by touch, which has one for each.
    void play(const Inputs& script) {
        for (const Input input : script) {
            send(TouchChanged{input});
            wait(1);
        }
        send(TouchChanged{});
    }
    /// Starts the clock, and stands still for that long.
    void dawdle(int ticks) { play(Inputs(ticks, both_directions)); }
    void walk_until(const std::function<bool()>& is_there) {
        hold("Right");
        for (int tick = 0; tick < 3000 && !is_there(); ++tick) {
            wait(1);
        }
        hold("Right", false);
        REQUIRE(is_there());
    }
    void walk_into_area(std::uint64_t id) {
        walk_until([&] { return game().area().id == Id{id}; });
    }
    /// Returns the time.
    int finish() {
        walk_until([&] { return standalone.screen() == Screen::results; });
        return race().splits().back().ticks;
    }

    const Race& race() const { return *standalone.race(); }
    const Game& game() const { return race().game(); }
    Image picture() { return composite(standalone.draw(painter, window)); }

    Size window{1000, 400};
    StandaloneGame standalone;
    Records stored;
    Painter painter;
};

} // namespace ghostline::test
