// The gestures that work on terrain, tiles and entities together.
#include "document/clips.h"
#include "document/selection_edits.h"
#include "tools/arranging.h"
#include "tools/raster.h"

namespace ghostline {
namespace {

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

class RegionMoveGesture : public Gesture {
public:
    explicit RegionMoveGesture(Focus start) : start_(std::move(start)) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        if (!from_) {
            from_ = pointer.at;
            step_ = selection_step(workspace);
        }
        const Point shift = snapped(pointer.at - *from_, step_);
        if (std::exchange(shift_, shift) != shift) {
            draft_selection_move(workspace, start_, shift);
        }
    }

private:
    Focus start_;
    std::optional<Vec2> from_;
    int step_ = 1;
    Point shift_;
};

class PasteGesture : public Gesture {
public:
    explicit PasteGesture(Area clip) : clip_(std::move(clip)) {}

    void drag(Workspace& workspace, const Pointer& pointer) override {
        Focus pasted;
        workspace.redraft_area({"Paste"}, [&](Area& area) {
            pasted = paste_clip(workspace.project(), area, clip_, shift_to(area, clip_, pointer.at),
                                &workspace.ids());
        });
        workspace.select(std::move(pasted.selection), std::move(pasted.region));
    }

private:
    Area clip_;
};

} // namespace

std::unique_ptr<Gesture> region_gesture(Focus before, Modifiers keys) {
    return std::make_unique<RegionGesture>(std::move(before), keys);
}

std::unique_ptr<Gesture> region_move_gesture(Focus start) {
    return std::make_unique<RegionMoveGesture>(std::move(start));
}

std::unique_ptr<Gesture> paste_gesture(Area clip) {
    return std::make_unique<PasteGesture>(std::move(clip));
}

} // namespace ghostline
