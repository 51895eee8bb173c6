// The chosen tool and its settings. It turns presses into gestures, one at a time.
#pragma once

#include "tools/handles.h"
#include "tools/prop_shelf.h"
#include "tools/slopes.h"

namespace ghostline {

enum class Tool {
    select,
    brush,
    line,
    rectangle,
    slope,
    fill,
    eraser,
    picker,
    place,
    region,
    paste,
    path
};

constexpr bool paints(Tool tool) {
    return tool >= Tool::brush && tool <= Tool::eraser;
}

class Toolbox {
public:
    Tool tool = Tool::brush;
    Brush brush;
    SlopeBrush slope;
    /// What the place tool puts down.
    EntityKind entity;
    /// What the paste tool puts down, and whether it is put down more than once.
    Area clip;
    bool keeps_clip = false;
    bool snapping = true;
    /// Otherwise it erases.
    bool right_button_picks = false;
    /// Otherwise no wave counts as chosen.
    bool shows_waves = false;
    /// While the palette is being searched.
    std::optional<std::string> palette_search;
    PropShelf props;

    /// Chooses a terrain, and a tool that paints if the current one does not.
    void use_terrain(const Brush& terrain);
    void use_entity(EntityKind kind);
    void use_clip(Area piece, bool is_stamp);

    /// Points the brush and the place tool at something that exists.
    void follow(const Workspace& workspace);
    /// The cells of the brush's layer that a click would change.
    Rect cells_under(const Area& area, Vec2 at) const;
    /// Paints what a click would, for a preview. The brush must be able to paint.
    void dab(Area& area, Vec2 at) const;
    /// Why the brush cannot paint just now. Empty if it can.
    std::string paint_obstacle(const Area& area) const;

    /// A second button pressed during a gesture is ignored, and so is its release.
    void press(Workspace& workspace, const Pointer& pointer, PointerButton button);
    void move(Workspace& workspace, const Pointer& pointer);
    void release(Workspace& workspace, PointerButton button);
    /// Does nothing when there is none.
    void cancel_gesture(Workspace& workspace);

    const Gesture* gesture() const { return gesture_.get(); }
    /// Those that the current tool offers.
    std::vector<Handle> handles(const Workspace& workspace, double reach) const;

    /// A key of the one selected entity's path, if one has been chosen and still exists.
    std::optional<std::size_t> selected_key(const Workspace& workspace) const;
    void select_key(Id owner, std::optional<std::size_t> key) { key_ = {owner, key}; }

    /// The open area's chosen wave, if it still exists. Its squad may not.
    std::optional<SquadKey> chosen_squad(const Workspace& workspace) const;
    void choose_wave(const Workspace& workspace, std::optional<std::size_t> wave,
                     std::size_t squad = 0);

private:
    void follow_held_type(const Project& project);
    std::unique_ptr<Gesture> begin(Workspace& workspace, const Pointer& pointer,
                                   PointerButton button);
    std::unique_ptr<Gesture> begin_painting(Workspace& workspace, const Pointer& pointer,
                                            PointerButton button);
    std::unique_ptr<Gesture> begin_selecting(Workspace& workspace, const Pointer& pointer);
    std::unique_ptr<Gesture> begin_path(Workspace& workspace, const Pointer& pointer);
    std::unique_ptr<Gesture> grab(Workspace& workspace, const Handle& handle);

    std::unique_ptr<Gesture> gesture_;
    PointerButton button_ = PointerButton::primary;
    /// Where the last stroke ended, for Shift+click.
    std::optional<Vec2> stroke_end_;
    std::pair<Id, std::optional<std::size_t>> key_;
    /// By area.
    std::map<Id, SquadKey> squads_;
    /// What was in hand before entities were placed.
    Tool painted_with_ = Tool::brush;
};

} // namespace ghostline
