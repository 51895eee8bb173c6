// Asks which of the user's own scenes stand for entities, when only the levels go to Godot.
#include "base/error.h"
#include "godot/choices.h"
#include "project/project_pages.h"
#include "widgets/fields.h"
#include "widgets/panes.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

struct SceneRow {
    godot::SceneKind kind;
    std::string path;
};

void draw_scene_rows(std::vector<SceneRow>& rows) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        SceneRow& row = rows[index];
        const IdScope scope(Id{index});
        text_field(row.kind.name, row.path, {"Each of these becomes an instance of this scene"},
                   property(row.kind.name), "res://your_scene.tscn");
    }
}

} // namespace

void ask_for_godot_scenes(Commands& commands, const Project& project, Ledger ledger,
                          std::function<void(const Ledger&)> then) {
    godot::choose_levels_only(ledger, true);
    std::vector<SceneRow> rows;
    for (const godot::SceneKind& kind : godot::scene_kinds(project)) {
        if (kind.is_used) {
            rows.push_back({kind, godot::scene_of(ledger, kind)});
        }
    }
    auto draw = [&commands, ledger, rows, then = std::move(then)]() mutable {
        constexpr std::size_t most_rows = 10;
        paragraph("The areas are written with their tiles and collision shapes, and with no hero. "
                  "Name a scene of yours for a kind of entity, or leave it empty to get our art "
                  "and its box.");
        if (rows.size() > most_rows) {
            scrolling("kinds", most_rows * ImGui::GetFrameHeightWithSpacing(),
                      [&] { draw_scene_rows(rows); });
        } else {
            draw_scene_rows(rows);
        }
        bool are_valid = true;
        try {
            for (const SceneRow& row : rows) {
                godot::name_scene(ledger, row.kind, row.path);
            }
        } catch (const Error& error) {
            hint(error.what());
            are_valid = false;
        }
        return answer_buttons(
            commands, {{"Cancel"},
                       {"Export", Emphasis::primary, [then, ledger] { then(ledger); }, are_valid}});
    };
    commands.dialogs.open({"Your scenes", 520, std::move(draw)});
}

} // namespace ghostline
