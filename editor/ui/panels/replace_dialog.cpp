// The dialog that replaces a terrain, a tile or a field's value.
#include "base/error.h"
#include "base/text.h"
#include "document/replacing.h"
#include "model/terrain_pieces.h"
#include "panels/panels.h"
#include "panels/terrain_palette.h"
#include "tiling/skin.h"
#include "widgets/fields.h"
#include "widgets/panes.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

class ReplaceDialog {
public:
    ReplaceDialog(Workspace& workspace, Commands& commands, const Brush& brush)
        : workspace_(workspace), commands_(commands), terrain_{brush.layer, brush.terrain},
          tile_{{}, brush.tiles.tiles.origin(), brush.tiles.tiles.origin()} {
        const Shared<Tileset>* tileset =
            tileset_for(workspace.project(), workspace.area(), brush.tiles.tileset);
        tile_.tileset = tileset != nullptr ? (*tileset)->id : Id{};
    }

    bool draw() {
        static const std::array<Choice, 3> kinds{{{"Terrain", "Painted cells"},
                                                  {"Tile", "Placed tiles"},
                                                  {"Field", "A value of entities"}}};
        static const std::array<Choice, 2> scopes{
            {{"This area", "Only the one that is open"}, {"Every area", "All but the template"}}};
        segmented(kinds, kind_);
        space(4);
        if (kind_ == Kind::terrain) {
            choose_terrains();
        } else if (kind_ == Kind::tile) {
            choose_tiles();
        } else {
            choose_values();
        }
        segmented(scopes, is_everywhere_, property("In"));
        const Trial& trial = try_it();
        hint(trial.fault.empty() ? summary(trial.result) : capitalised(trial.fault),
             trial.fault.empty() ? theme::quiet : theme::danger);
        const auto replace = [&workspace = workspace_, result = trial.result] {
            apply_replacement(workspace, result);
        };
        return answer_buttons(
            commands_, {{"Cancel"}, {"Replace", Emphasis::primary, replace, trial.is_a_change}});
    }

private:
    enum class Kind { terrain, tile, value };

    /// What Replace would do.
    struct Trial {
        Replacement replacement;
        Id only;
        Project before;
        Replaced result;
        std::string fault;
        bool is_a_change = false;
    };

    Id only() const { return is_everywhere_ ? Id{} : workspace_.area().id; }

    const Trial& try_it() {
        const Replacement replacement = kind_ == Kind::terrain ? Replacement(terrain_)
                                        : kind_ == Kind::tile  ? Replacement(tile_)
                                                               : Replacement(value_);
        // The project can change on disk while the dialog is open.
        const Project& project = workspace_.project();
        if (!trial_ || trial_->replacement != replacement || trial_->only != only() ||
            trial_->before != project) {
            trial_ = Trial{replacement, only(), project, {project}};
            try {
                trial_->result = with_replacement(project, replacement, only());
                trial_->is_a_change = trial_->result.project != project;
            } catch (const Error& error) {
                trial_->fault = error.what();
            }
        }
        return *trial_;
    }

    std::string summary(const Replaced& result) const {
        if (result.count == 0) {
            return kind_ == Kind::value ? "Nothing was found."
                                        : "Nothing was found. Locked layers are left out.";
        }
        const std::string found = kind_ == Kind::terrain ? counted(result.count, "cell")
                                  : kind_ == Kind::tile  ? counted(result.count, "tile")
                                                         : counted(result.count, "value");
        return fmt::format("Found {} in {}.", found, counted(result.areas, "area"));
    }

    void choose_terrains() {
        const Area& area = workspace_.area();
        ValueList<std::pair<Id, int>> sources;
        ValueList<int> targets;
        targets.add(0, "Nothing");
        for (const Brush& brush : terrain_brushes(area)) {
            const Terrain& terrain = *find_terrain(
                std::get<CellsLayer>(find_layer(area, brush.layer)->kind), brush.terrain);
            terrain_ =
                terrain_.from != 0 ? terrain_ : TerrainReplacement{brush.layer, brush.terrain};
            sources.add({brush.layer, brush.terrain}, terrain.name);
            if (brush.layer == terrain_.layer) {
                targets.add(brush.terrain, terrain.name);
            }
        }
        if (terrain_.from == 0) {
            return;
        }
        std::pair source(terrain_.layer, terrain_.from);
        if (sources.choose("Find", source, {"Its slopes and half cells too"}, property("Find"))) {
            terrain_ = {source.first, source.second,
                        source.first == terrain_.layer ? terrain_.to : 0};
        }
        targets.choose("Replace with", terrain_.to, {"A terrain of the same layer"},
                       property("Replace with"));
    }

    void choose_tiles() {
        static const std::array<Choice, 2> roles{
            {{"Find", "Click the tile to look for"},
             {"Replace with", "Click the tile to put in its place"}}};
        const Project& project = workspace_.project();
        ValueList<Id> tilesets;
        for (const Shared<Tileset>& tileset : project.tilesets) {
            tilesets.add(tileset->id, tileset->name);
        }
        const Shared<Tileset>* tileset = find_shared(project.tilesets, tile_.tileset);
        if (tileset == nullptr) {
            return;
        }
        tilesets.choose("Tileset", tile_.tileset, {"Both tiles are from this"},
                        property("Tileset"));
        segmented(roles, picks_new_tile_, property("Click the tile to"));
        scrolling("sheet", px(240), [&] {
            const std::array<TileMark, 2> marks{{{rect_at(tile_.from, {1, 1}), theme::danger},
                                                 {rect_at(tile_.to, {1, 1}), theme::accent}}};
            if (const std::optional<Rect> picked = pick_tiles(project, **tileset, marks)) {
                (picks_new_tile_ ? tile_.to : tile_.from) = picked->origin();
            }
        });
    }

    void choose_values() {
        if (std::exchange(listed_for_, only()) != only()) {
            values_ = field_values_in(workspace_.project(), only());
        }
        if (values_.empty()) {
            return;
        }
        ValueList<std::string> fields;
        for (std::size_t index = 0; index < values_.size(); ++index) {
            if (index == 0 || values_[index].field != values_[index - 1].field) {
                fields.add(values_[index].field, values_[index].field);
            }
        }
        FieldValue from = value_.from;
        fields.choose("Field", from.field, {"Of any kind of entity, or your own"},
                      property("Field"));
        if (!std::ranges::binary_search(values_, from)) {
            const auto first = std::ranges::find(values_, from.field, &FieldValue::field);
            from = first != values_.end() ? *first : values_.front();
        }
        ValueList<std::string> texts;
        for (const FieldValue& value : values_) {
            if (value.field == from.field) {
                texts.add(value.text, value.text);
            }
        }
        texts.choose("Find", from.text, {"The values that it has now"}, property("Find"));
        value_ = from == value_.from ? value_ : ValueReplacement{from, from.text};
        text_field("Replace with", value_.to, {"Times are in seconds"}, property("Replace with"));
    }

    Workspace& workspace_;
    Commands& commands_;
    Kind kind_ = Kind::terrain;
    bool is_everywhere_ = false;
    TerrainReplacement terrain_;
    TileReplacement tile_;
    bool picks_new_tile_ = false;
    ValueReplacement value_;
    std::vector<FieldValue> values_;
    std::optional<Id> listed_for_;
    std::optional<Trial> trial_;
};

} // namespace

void show_replace_dialog(Workspace& workspace, const Toolbox& tools, Commands& commands) {
    const auto dialog = std::make_shared<ReplaceDialog>(workspace, commands, tools.brush);
    commands.dialogs.open({"Find and replace", 460, [dialog] { return dialog->draw(); }});
}

} // namespace ghostline
