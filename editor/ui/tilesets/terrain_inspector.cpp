#include "model/terrain_pieces.h"
#include "tileset_studio/terrain_edits.h"
#include "tilesets/studio_panes.h"
#include "widgets/icons.h"
#include "widgets/inspect.h"
#include "widgets/text.h"

namespace ghostline {
namespace {

bool choose_terrain_set(const Tileset* tileset, Terrain& terrain) {
    ValueList<std::string> list;
    list.add("", "None: its plain colour");
    for (const Autotile& set : tileset != nullptr ? tileset->autotiles : std::vector<Autotile>{}) {
        list.add(set.name, set.name);
    }
    return list.choose("Set", terrain.autotile, {"Which of the tileset's sets draws it"},
                       property("Set"));
}

void draw_joins(Workspace& workspace, const CellsLayer& layer, const Terrain& terrain,
                TerrainPlace place) {
    static const std::array<Choice, 4> joints{
        {{"Apart", "Each has its own edge"},
         {"Joined",
          "There is no edge between them, but transition tiles are used if the sheet has any"},
         {"Blends over it", "This terrain spreads a ragged edge over that one"},
         {"Blends under it", "That terrain spreads a ragged edge over this one"}}};
    const Scope scope("Meets");
    space(6);
    heading("Where it meets");
    const std::vector<Terrain> others = whole_terrains(layer);
    if (others.size() == 1) {
        hint("It is the only terrain of its layer.");
    }
    for (const Terrain& other : others) {
        const IdScope id_scope({static_cast<std::uint64_t>(other.value)});
        if (int joint = static_cast<int>(joint_between(terrain, other));
            other.value != terrain.value &&
            dropdown(other.name, joints, joint, {"How the two look where they touch"},
                     property(other.name))) {
            change_joint(workspace, place, other.value, static_cast<Joint>(joint));
        }
    }
}

} // namespace

void draw_terrain_inspector(Workspace& workspace, Toolbox& tools, TilesetStudio& studio,
                            Commands& commands) {
    const Project project = workspace.project();
    const Area area = workspace.area();
    const TerrainPlace place = *studio.terrain;
    const auto& layer = std::get<CellsLayer>(find_layer(area, place.layer)->kind);
    const Terrain& terrain = *find_terrain(area, place);
    const IdScope id_scope({hash_of(place.layer.bits, place.value)});

    title("Terrain");
    if (corner_button("Delete", icon::remove,
                      {"Delete this terrain, and erase it from every area"})) {
        delete_terrain(workspace, place);
        return;
    }
    Terrain edited = terrain;
    std::string changed = inspect(project, edited);
    const Shared<Tileset>* tileset = tileset_for(project, area, layer, terrain);
    changed += choose_terrain_set(tileset != nullptr ? &**tileset : nullptr, edited) ? "set" : "";
    if (!changed.empty()) {
        change_terrain(workspace, place, changed, edited);
        studio.open_terrain(workspace, place);
    }
    draw_joins(workspace, layer, terrain, place);
    space(6);
    if (button("Paint with it", {"Go to the level, with this terrain on the brush"},
               {.icon = icon::brush, .width = -1})) {
        tools.use_terrain({place.layer, static_cast<CellValue>(place.value)});
        commands.trigger("show_level");
    }
}

} // namespace ghostline
