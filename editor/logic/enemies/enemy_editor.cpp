#include "enemies/enemy_editor.h"

#include "model/encounters.h"

#include <numbers>

namespace ghostline {
namespace {

/// Long enough for a group that goes by time to stay in the turn that is being edited.
constexpr int most_ticks_caught_up = 20 * ticks_per_second;

template <class... Arguments>
void edit_tree(Workspace& workspace, EnemyEditor& editor, const std::string& label,
               PartPath (*change)(Weapon&, PartPath, Arguments...), Arguments... arguments) {
    workspace.edit(label, [&](Project& project) {
        editor.part =
            change(edit_shared(project.weapons, editor.definition), editor.part, arguments...);
    });
}

} // namespace

void FiringRange::advance(const Project& project, const Weapon* weapon, double seconds) {
    if (weapon == nullptr) {
        preview_.reset();
        return;
    }
    const std::tuple source{weapon->id, project.weapons, heading};
    if (!preview_ || source != source_) {
        const bool is_edit = preview_ && weapon->id == std::get<Id>(source_);
        const int ticks = is_edit ? preview_->tick() : 0;
        source_ = source;
        preview_.emplace(project, *weapon, heading);
        while (preview_->tick() < std::min(ticks, most_ticks_caught_up)) {
            step();
        }
    }
    for (int ticks = is_paused ? 0 : pacer_.ticks_for(seconds); ticks > 0; --ticks) {
        step();
    }
}

Vec2 FiringRange::target_at(int tick) const {
    constexpr int cycle = 8 * ticks_per_second;
    constexpr double sweep = 120;
    constexpr double radius = 48;
    const double share = static_cast<double>(tick % cycle) / cycle;
    if (motion == TargetMotion::to_and_fro) {
        return anchor_ + Vec2{sweep * (4 * std::abs(std::fmod(share + 0.75, 1) - 0.5) - 1), 0};
    }
    const double angle = 4 * std::numbers::pi * share;
    return motion == TargetMotion::circle
               ? anchor_ + Vec2{std::cos(angle), std::sin(angle)} * radius
               : anchor_;
}

void FiringRange::step() {
    const Vec2 next = target_at(preview_->tick() + 1);
    preview_->step(next, (next - target()) * ticks_per_second, health);
}

void EnemyEditor::open(Id wanted) {
    if (std::exchange(definition, wanted) != wanted) {
        part.clear();
        range.restart();
    }
}

void EnemyEditor::follow(const Project& project) {
    if (const Weapon* found = find_weapon(project, {definition})) {
        for (Weapon weapon = *found; !part_at(weapon, part);) {
            part.pop_back();
        }
    } else if (find_enemy(project, {definition}) == nullptr) {
        open(!project.enemies.empty()   ? project.enemies.front()->id
             : !project.weapons.empty() ? project.weapons.front()->id
                                        : Id{});
    }
}

void add_part(Workspace& workspace, EnemyEditor& editor, NodeKind kind) {
    edit_tree(workspace, editor, "Add part", add_node, kind);
}

void add_child_emitter(Workspace& workspace, EnemyEditor& editor) {
    edit_tree(workspace, editor, "Add child emitter", add_child_emitter);
}

void duplicate_part(Workspace& workspace, EnemyEditor& editor) {
    edit_tree(workspace, editor, "Duplicate part", duplicate_part);
}

void move_part(Workspace& workspace, EnemyEditor& editor, int by) {
    edit_tree(workspace, editor, by < 0 ? "Move part up" : "Move part down", move_part, by);
}

void delete_part(Workspace& workspace, EnemyEditor& editor) {
    edit_tree(workspace, editor, "Delete part", remove_part);
}

} // namespace ghostline
