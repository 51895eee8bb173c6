#include "tools/arranging.h"

#include "document/area_edits.h"
#include "document/clips.h"
#include "document/entity_edits.h"
#include "document/path_edits.h"
#include "tools/device_gestures.h"
#include "tools/raster.h"

namespace ghostline {
namespace {

/// A gesture that does nothing until the pointer has really moved, so that a click only selects.
class DragGesture : public Gesture {
public:
    explicit DragGesture(bool snapping) : snapping_(snapping) {}

    void drag(Workspace& workspace, const Pointer& pointer) final {
        start_ = start_.value_or(pointer.at);
        const Vec2 way = pointer.at - *start_;
        has_moved_ = has_moved_ || length(way) > pointer.reach / 2;
        if (has_moved_) {
            follow(workspace, pointer.keys.shift ? along_one_axis(way) : way,
                   snap_step(workspace.area(), snapping_, pointer));
        }
    }

protected:
    /// `way` is from the press to the pointer.
    virtual void follow(Workspace& workspace, Vec2 way, int step) = 0;

    bool has_moved() const { return has_moved_; }

private:
    bool snapping_;
    std::optional<Vec2> start_;
    bool has_moved_ = false;
};

class MoveGesture : public DragGesture {
public:
    MoveGesture(Id grabbed, bool snapping) : DragGesture(snapping), grabbed_(grabbed) {}

    void release(Workspace& workspace) override {
        if (!has_moved()) {
            workspace.select({grabbed_});
        }
        workspace.finish();
    }

private:
    void follow(Workspace& workspace, Vec2 way, int step) override {
        workspace.redraft_area({"Move"}, [&](Area& area) {
            const Point from = find_entity(area, grabbed_)->position;
            move_entities(workspace.project(), area, workspace.selection(),
                          snapped(to_real(from) + way, step) - from);
        });
    }

    Id grabbed_;
};

/// Moves the named sides of `box` by `way`, onto the grid, leaving it at least a step across.
Rect drag_edges(Rect box, Point side, Vec2 way, int step) {
    const Point low = snapped(to_real(box.origin()) + way, step);
    const Point high = snapped(to_real(box.end()) + way, step);
    return Rect::between({side.x < 0 ? std::min(low.x, box.right() - step) : box.x,
                          side.y < 0 ? std::min(low.y, box.bottom() - step) : box.y},
                         {side.x > 0 ? std::max(high.x, box.x + step) : box.right(),
                          side.y > 0 ? std::max(high.y, box.y + step) : box.bottom()});
}

class HandleGesture : public DragGesture {
public:
    HandleGesture(const Handle& handle, bool snapping) : DragGesture(snapping), handle_(handle) {}

    void release(Workspace& workspace) override {
        if (handle_.kind == Handle::Kind::area_edge) {
            finish_resize(workspace);
            return;
        }
        if (handle_.kind == Handle::Kind::new_key && !has_moved()) {
            // A plain click on the handle still gives a path to work from.
            const int cell = cell_size(workspace.area());
            follow(workspace, {2.0 * cell, 0}, cell);
        }
        workspace.finish();
    }

private:
    void follow(Workspace& workspace, Vec2 way, int step) override {
        switch (handle_.kind) {
        case Handle::Kind::area_edge:
            return draft_resize(workspace,
                                drag_edges(workspace.area_before_gesture().bounds, handle_.side,
                                           way, cell_size(workspace.area())));
        case Handle::Kind::entity_edge:
            return workspace.redraft_area({"Resize"}, [&](Area& area) {
                Entity& entity = edit_entity(area, workspace.selection().front());
                set_bounds(entity, drag_edges(bounds_of(entity), handle_.side, way, step));
            });
        case Handle::Kind::key:
            return redraft_path(workspace, "Move key", [&](Path& path, Vec2) {
                Point& offset = path.keys[handle_.key].offset;
                offset = snapped(to_real(offset) + way, step);
            });
        case Handle::Kind::bend:
            return redraft_path(workspace, "Curve path", [&](Path& path, Vec2) {
                constexpr int most = limits::bend_pixels;
                Point& bend = path.keys[handle_.key].bend;
                bend = snapped(to_real(bend) + way, step);
                bend = {std::clamp(bend.x, -most, most), std::clamp(bend.y, -most, most)};
            });
        case Handle::Kind::new_key:
            return redraft_path(workspace, "Add key", [&](Path& path, Vec2 origin) {
                append_key(path, snapped(handle_.at + way - origin, step));
            });
        case Handle::Kind::entry:
        case Handle::Kind::target:
        case Handle::Kind::pickup:
            return workspace.redraft_area({"Move wave"}, [&](Area& area) {
                point_in(area) = within_limits(snapped(handle_.at + way, step));
            });
        case Handle::Kind::wire:
        case Handle::Kind::cut_wire:
        case Handle::Kind::point:
        case Handle::Kind::new_point:
            return;
        }
    }

    Point& point_in(Area& area) const {
        Wave& wave = area.waves[handle_.squad->wave];
        if (handle_.kind == Handle::Kind::pickup) {
            return wave.position;
        }
        Squad& squad = wave.squads[handle_.squad->squad];
        return handle_.kind == Handle::Kind::entry ? squad.entry : squad.target;
    }

    /// `change` is also given the place that the keys are measured from.
    void redraft_path(Workspace& workspace, std::string label,
                      const std::function<void(Path&, Vec2)>& change) const {
        workspace.redraft_area({std::move(label)}, [&](Area& area) {
            if (handle_.squad) {
                Squad& squad = area.waves[handle_.squad->wave].squads[handle_.squad->squad];
                change(squad.path, to_real(squad.target));
            } else {
                Entity& entity = edit_entity(area, workspace.selection().front());
                change(*path_of(entity), key_position(entity, {}));
            }
        });
    }

    Handle handle_;
};

class BoxSelectGesture : public Gesture {
public:
    BoxSelectGesture(std::vector<Id> selection, Modifiers keys)
        : kept_(keys.shift || keys.ctrl ? std::move(selection) : std::vector<Id>{}),
          subtracts_(keys.ctrl) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        start_ = start_.value_or(pointer.at);
        box_ = RectF::between(*start_, pointer.at);
        std::vector<Id> chosen;
        for (const Entity& entity : *workspace.area().entities) {
            const bool was_chosen = std::ranges::binary_search(kept_, entity.id);
            if (to_real(seen_bounds(workspace.project(), entity)).overlaps(box_) ? !subtracts_
                                                                                 : was_chosen) {
                chosen.push_back(entity.id);
            }
        }
        workspace.select(std::move(chosen));
    }

    std::optional<RectF> band() const override { return box_; }

private:
    std::vector<Id> kept_;
    bool subtracts_;
    std::optional<Vec2> start_;
    RectF box_;
};

class RegionGesture : public Gesture {
public:
    RegionGesture(Focus before, Modifiers keys)
        : kept_(keys.shift || keys.ctrl ? std::move(before) : Focus{}), subtracts_(keys.ctrl) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const Area& area = workspace.area();
        const int pitch = cell_size(area);
        const Point cell = floor_div(floored(pointer.at), pitch);
        first_ = first_.value_or(cell);
        const Rect cells = cells_between(*first_, cell).clipped(cover(area.bounds, pitch));
        box_ = Rect::between(cells.origin() * pitch, cells.end() * pitch);

        CellGrid region = kept_.region;
        region.fill(cells, subtracts_ ? 0 : 1);
        std::vector<Id> chosen;
        for (const Entity& entity : *area.entities) {
            if (box_.contains(bounds_of(entity).centre())
                    ? !subtracts_
                    : std::ranges::binary_search(kept_.selection, entity.id)) {
                chosen.push_back(entity.id);
            }
        }
        workspace.select(std::move(chosen), std::move(region));
    }

    std::optional<RectF> band() const override { return to_real(box_); }

private:
    Focus kept_;
    bool subtracts_;
    std::optional<Point> first_;
    Rect box_;
};

/// One that only follows the pointer.
class FollowGesture : public Gesture {
public:
    using Follow = std::function<void(Workspace&, const Pointer&)>;

    explicit FollowGesture(Follow follow) : follow_(std::move(follow)) {}
    void drag(Workspace& workspace, const Pointer& pointer) override {
        follow_(workspace, pointer);
    }

private:
    Follow follow_;
};

} // namespace

std::unique_ptr<Gesture> move_gesture(Id grabbed, bool snapping) {
    return std::make_unique<MoveGesture>(grabbed, snapping);
}

std::unique_ptr<Gesture> box_select_gesture(std::vector<Id> selection, Modifiers keys) {
    return std::make_unique<BoxSelectGesture>(std::move(selection), keys);
}

std::unique_ptr<Gesture> handle_gesture(const Handle& handle, bool snapping) {
    switch (handle.kind) {
    case Handle::Kind::wire:
        return wire_gesture(handle);
    case Handle::Kind::cut_wire:
        return cut_wire_gesture(handle);
    case Handle::Kind::point:
    case Handle::Kind::new_point:
        return point_gesture(handle, snapping);
    default:
        return std::make_unique<HandleGesture>(handle, snapping);
    }
}

std::unique_ptr<Gesture> region_gesture(Focus before, Modifiers keys) {
    return std::make_unique<RegionGesture>(std::move(before), keys);
}

std::unique_ptr<Gesture> region_move_gesture(const Workspace& pressed, Vec2 from) {
    return std::make_unique<FollowGesture>(
        [start = pressed.focus(), step = selection_step(pressed), from,
         last = Point{}](Workspace& workspace, const Pointer& pointer) mutable {
            const Point shift = snapped(pointer.at - from, step);
            if (std::exchange(last, shift) != shift) {
                draft_selection_move(workspace, start, shift);
            }
        });
}

std::unique_ptr<Gesture> paste_gesture(const Area& clip) {
    return std::make_unique<FollowGesture>([clip](Workspace& workspace, const Pointer& pointer) {
        Focus pasted;
        workspace.redraft_area({"Paste"}, [&](Area& area) {
            pasted = paste_clip(workspace.project(), area, clip, shift_to(area, clip, pointer.at),
                                &workspace.ids());
        });
        workspace.select(std::move(pasted.selection), std::move(pasted.region));
    });
}

std::unique_ptr<Gesture> new_key_gesture(bool snapping) {
    return std::make_unique<FollowGesture>([=](Workspace& workspace, const Pointer& pointer) {
        workspace.redraft_area({"Add key"}, [&](Area& area) {
            Entity& entity = edit_entity(area, workspace.selection().front());
            append_key(*path_of(entity), snapped(pointer.at - key_position(entity, {}),
                                                 snap_step(area, snapping, pointer)));
        });
    });
}

} // namespace ghostline
