// What the Enemies page has open.
#pragma once

#include "arena/weapon_preview.h"
#include "document/workspace.h"
#include "enemies/weapon_edits.h"
#include "game/game_screen.h"

namespace ghostline {

enum class TargetMotion { still, to_and_fro, circle };

/// The pattern editor's live preview: a weapon at the origin, and a target for it.
class FiringRange {
public:
    TargetMotion motion = TargetMotion::still;
    /// The share of the holder's full health that is left.
    double health = 1;
    /// In degrees: 0 is right and 90 is down.
    double heading = 90;
    bool is_paused = false;

    /// `weapon` may be null. After an edit, the air is filled as the new pattern would have left
    /// it.
    void advance(const Project& project, const Weapon* weapon, double seconds);
    void restart() { preview_.reset(); }

    /// Null while there is no weapon.
    const WeaponPreview* preview() const { return preview_ ? &*preview_ : nullptr; }
    Vec2 target() const { return target_at(preview_ ? preview_->tick() : 0); }
    void drag_target(Vec2 to) { anchor_ += to - target(); }

private:
    Vec2 target_at(int tick) const;
    void step();

    std::optional<WeaponPreview> preview_;
    /// What the preview was made from.
    std::tuple<Id, std::vector<Shared<Weapon>>, double> source_;
    /// The middle of the target's motion.
    Vec2 anchor_{0, 110};
    TickPacer pacer_;
};

struct EnemyEditor {
    /// An enemy or a weapon, and the part of a weapon.
    Id definition;
    PartPath part;
    FiringRange range;

    void open(Id wanted);
    /// Lets go of whatever an edit or an undo has taken away.
    void follow(const Project& project);
};

// Each is one step on the open part of the open weapon, and opens the part that it leaves.
void add_part(Workspace& workspace, EnemyEditor& editor, NodeKind kind);
void add_child_emitter(Workspace& workspace, EnemyEditor& editor);
void duplicate_part(Workspace& workspace, EnemyEditor& editor);
void move_part(Workspace& workspace, EnemyEditor& editor, int by);
void delete_part(Workspace& workspace, EnemyEditor& editor);

} // namespace ghostline
