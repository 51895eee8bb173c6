// Where in the editor the user is looking, and the ways to take them elsewhere.
#pragma once

#include "enemies/enemy_editor.h"
#include "playtest/playtest.h"
#include "tools/toolbox.h"
#include "tools/viewport.h"

namespace ghostline {

enum class Page { level, studio, overview, map, enemies, world, sprites };
enum class SideTab { inspector, ghosts, promises, waves, movement, testers };

/// What is shown, until the editor is closed.
struct ViewOptions {
    bool ghosts = true;
    bool panels = true;
    bool dims_other_layers = false;
    bool camera_frame = false;
    bool deaths = false;
    bool hitboxes = false;
    bool inputs = false;
    /// The way that the jump guide goes: -1, 1, or 0 while it is off.
    int guide = 0;
};

struct WorldView {
    Viewport viewport;
    int depth = 0;
    /// A run that shows a problem, in place of the whole game's.
    std::optional<Shared<Playthrough>> run;
};

/// A panel that has this can send the user anywhere, without being given what it takes to do so.
class Navigator {
public:
    Page page = Page::level;
    SideTab tab = SideTab::inspector;
    /// The layer in the inspector, when no entity is selected.
    Id layer;
    Size canvas_size{640, 480};
    /// Each area remembers its own view.
    std::map<Id, Viewport> viewports;
    WorldView world;

    Navigator(Workspace& workspace, Toolbox& tools, Ghosts& ghosts, Playhead& playhead,
              EnemyEditor& enemy_editor, ViewOptions& options)
        : workspace_(workspace), tools_(tools), ghosts_(ghosts), playhead_(playhead),
          enemy_editor_(enemy_editor), options_(options) {}

    Viewport& viewport() { return viewports[workspace_.area().id]; }
    /// Moves the view only if the place is out of sight.
    void keep_in_view(Vec2 place);

    void open_area(Id area);
    /// At the depth of the open area, if it is a room of the world.
    void show_world();
    void look_at_in_world(const Area& room, Point place);
    /// Opens another room of the world, and goes on looking at the same place.
    void go_next_door(Id room);
    /// Once a frame: zooming far out of a room leads into the world, and zooming in on the one at
    /// `pointer` leads back.
    void follow_zoom(Vec2 pointer = {});
    /// Selects it, with the select tool in hand and the inspector showing.
    void inspect(Id entity);
    /// Shows the layer in the inspector and, if it is painted, puts it under the brush.
    void choose_layer(const Layer& chosen);
    /// Opens the page or the area, and selects what is there.
    void go_to(const ProjectPlace& where);
    /// The same, and looks at its place.
    void go_to(const Verdict& problem);

    /// Makes that the scenario on the canvas.
    void look_at_scenario(const Scenario& scenario, std::string variant_name);
    void show_ghosts() { options_.ghosts = true; }
    /// Selects the ghost and makes sure that it is shown, or deselects it if it was selected.
    void toggle_ghost(const Ghost& ghost);
    void go_to_tick(const Ghost& ghost, int tick);
    /// From its start.
    void run_timeline();
    /// Replays what a search found in the open area, and selects it. False if it has no spawn.
    bool show_run(Attempt run, std::string name);
    /// Plays the run that shows the verdict to be true.
    void show_witness(const Verdict& verdict);

private:
    Workspace& workspace_;
    Toolbox& tools_;
    Ghosts& ghosts_;
    Playhead& playhead_;
    EnemyEditor& enemy_editor_;
    ViewOptions& options_;
    /// The view that was last looked through, and its zoom then.
    std::pair<const Viewport*, double> last_zoom_;
};

} // namespace ghostline
