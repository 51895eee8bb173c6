#include "tools/device_gestures.h"

#include "document/entity_types.h"
#include "document/lists.h"
#include "document/wiring.h"

namespace ghostline {
namespace {

class WireGesture : public Gesture {
public:
    explicit WireGesture(Vec2 from) : from_(from) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const Project project = workspace.project();
        const Id lever = workspace.selection().front();
        const Entity* under = entity_under(workspace, pointer, [&](const Entity& entity) {
            return entity.id != lever && takes_wire(actor_of(project, entity));
        });
        has_moved_ = has_moved_ || length(pointer.at - from_) > 2 * pointer.reach;
        target_ = under != nullptr && has_moved_ ? under->id : Id{};
        to_ = pointer.at;
        workspace.redraft_area({"Connect"}, [&](Area& area) {
            if (target_) {
                connect(project, area, lever, target_);
            }
        });
    }

    void release(Workspace& workspace) override {
        workspace.finish();
        if (!target_) {
            workspace.notify("Drag the wire to a gate, an exit, a door, a killzone, a platform, a "
                             "wind or another switch.");
        }
    }

    std::optional<Vec2> loose_end() const override { return to_; }

private:
    Vec2 from_;
    Vec2 to_;
    bool has_moved_ = false;
    Id target_;
};

class CutWireGesture : public Gesture {
public:
    explicit CutWireGesture(Id target) : target_(target) {}

    void drag(Workspace& workspace, const Pointer&) override {
        const Project project = workspace.project();
        workspace.redraft_area({"Disconnect"},
                               [&](Area& area) { disconnect(project, area, target_); });
    }

private:
    Id target_;
};

/// Does nothing to a shape that has no point to spare.
void erase_point(FreeShape& shape, std::size_t index) {
    FreeShape fewer = shape;
    erase_at(fewer.points, index);
    if (fault_of(fewer).empty()) {
        shape = std::move(fewer);
    }
}

bool lies_on_neighbour(const FreeShape& shape, std::size_t index) {
    const Polygon& points = shape.points;
    const std::size_t count = points.size();
    return ((shape.is_closed || index > 0) &&
            points[(index + count - 1) % count] == points[index]) ||
           ((shape.is_closed || index + 1 < count) && points[(index + 1) % count] == points[index]);
}

class PointGesture : public Gesture {
public:
    PointGesture(const Handle& handle, bool snapping) : handle_(handle), snapping_(snapping) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const bool is_new = handle_.kind == Handle::Kind::new_point;
        press_ = press_.value_or(pointer);
        const Vec2 way = pointer.at - press_->at;
        has_moved_ = has_moved_ || length(way) > pointer.reach / 2;
        const bool deletes = press_->keys.alt && !is_new;
        const int step = snap_step(workspace.area(), snapping_, pointer);
        const Vec2 to =
            to_real(snapped(handle_.at + (pointer.keys.shift ? along_one_axis(way) : way), step));
        workspace.redraft_area(
            {deletes  ? "Delete point"
             : is_new ? "Add point"
                      : "Move point"},
            [&](Area& area) {
                Entity& entity = edit_entity(area, workspace.selection().front());
                auto& shape = std::get<FreeShape>(entity.kind);
                const Vec2 origin = to_real(entity.position);
                if (is_new) {
                    insert_at(shape.points, handle_.key, handle_.at - origin);
                }
                if (has_moved_ && !deletes) {
                    constexpr double most = limits::shape_pixels;
                    shape.points[handle_.key] = {std::clamp(to.x - origin.x, -most, most),
                                                 std::clamp(to.y - origin.y, -most, most)};
                }
                if (deletes || (has_moved_ && lies_on_neighbour(shape, handle_.key))) {
                    erase_point(shape, handle_.key);
                }
            });
    }

private:
    Handle handle_;
    bool snapping_;
    std::optional<Pointer> press_;
    bool has_moved_ = false;
};

} // namespace

std::unique_ptr<Gesture> wire_gesture(const Handle& handle) {
    return std::make_unique<WireGesture>(handle.at);
}

std::unique_ptr<Gesture> cut_wire_gesture(const Handle& handle) {
    return std::make_unique<CutWireGesture>(handle.target);
}

std::unique_ptr<Gesture> point_gesture(const Handle& handle, bool snapping) {
    return std::make_unique<PointGesture>(handle, snapping);
}

} // namespace ghostline
