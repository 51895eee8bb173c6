// The world: rooms laid side by side, and what the checks say of them as a whole.
#pragma once

#include "common/commands.h"
#include "common/navigator.h"
#include "common/thumbnails.h"
#include "jobs/route_finder.h"

namespace ghostline {

struct RoomDrag {
    enum class Kind { move, resize, draw };

    Kind kind = Kind::move;
    /// In the world's pixels, as they were at the press.
    Vec2 from;
    Rect bounds;
    /// Of a resize: -1, 0 or 1 along each axis.
    Point side;
    bool has_moved = false;
};

struct WorldPageState {
    std::optional<RoomDrag> drag;
    /// The ghost on show, with the run and the depth that it was made for.
    Trace trace;
    std::tuple<std::optional<Shared<WorldReport>>, std::optional<Shared<Playthrough>>, int> traced;
};

/// What the page's panes work on.
struct WorldPage {
    Workspace& workspace;
    const RouteFinder& finder;
    Navigator& navigator;
    Commands& commands;
    WorldPageState& state;

    /// Null until the game has been played through. It may be from before the last edit.
    const WorldReport* report() const {
        const Latest<ProjectCheck>& game = finder.checks().game();
        return game ? &*game->world : nullptr;
    }
    bool is_report_current() const { return finder.checks().game().is_current(); }
    /// The one that a problem asked for, or else the whole game's. May be null.
    const Playthrough* run() const {
        if (navigator.world.run) {
            return &**navigator.world.run;
        }
        return report() != nullptr && !report()->run.parts.empty() ? &report()->run : nullptr;
    }
};

/// Fills the pane with the canvas, and gives it this frame's input.
CanvasFrame use_world_canvas(const WorldPage& page);

void draw_world(const WorldPage& page, const CanvasFrame& canvas, Painter& painter,
                Thumbnails& thumbnails, bool shows_ghost);

void draw_world_bar(const WorldPage& page);
void draw_world_panel(const WorldPage& page);

Color phase_color(std::size_t phase);

} // namespace ghostline
