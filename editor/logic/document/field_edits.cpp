#include "document/field_edits.h"

#include "schema/follow.h"

namespace ghostline {
namespace {

template <class T>
void replace_record(Workspace& workspace, std::string_view field,
                    std::vector<Shared<T>> Project::*list, const T& record) {
    workspace.adjust(change_of(field),
                     [&](Project& next) { edit_shared(next.*list, record.id) = record; });
}

} // namespace

void change_entity(Workspace& workspace, std::string_view field, const Entity& entity) {
    workspace.adjust_area(change_of(field),
                          [&](Area& area) { edit_entity(area, entity.id) = entity; });
}

void change_selected(Workspace& workspace, std::string_view field, const Entity& before,
                     const Entity& after) {
    workspace.adjust_area(change_of(field), [&](Area& area) {
        for (const Id id : workspace.selection()) {
            Entity& entity = edit_entity(area, id);
            copy_changes(entity, before, after);
            if (auto* shape = std::get_if<FreeShape>(&entity.kind);
                shape != nullptr && !fault_of(*shape).empty()) {
                workspace.notify("A closed shape " + fault_of(*shape) + ".");
                shape->is_closed = false;
            }
        }
    });
}

void change_layer(Workspace& workspace, std::string_view field, const Layer& layer) {
    workspace.adjust_area(change_of(field),
                          [&](Area& area) { *find_layer(area, layer.id) = layer; });
}

void change_settings(Workspace& workspace, std::string_view field, const AreaSettings& settings) {
    workspace.adjust_area(change_of(field), [&](Area& area) { area.settings = settings; });
}

void change_area_fields(Workspace& workspace, const Properties& fields) {
    workspace.adjust_area(change_of("fields"), [&](Area& area) { area.properties = fields; });
}

void change_promise(Workspace& workspace, std::size_t index, const Promise& promise) {
    workspace.adjust_area(change_of("promise"),
                          [&](Area& area) { area.promises[index] = promise; });
}

void change_wave(Workspace& workspace, std::string_view field, std::size_t index,
                 const Wave& wave) {
    workspace.adjust_area(change_of(field), [&](Area& area) { area.waves[index] = wave; });
}

void change_entity_type(Workspace& workspace, const std::string& field, const EntityType& type) {
    replace_record(workspace, "type_" + field, &Project::entity_types, type);
}

void change_loadout(Workspace& workspace, const Loadout& loadout) {
    replace_record(workspace, "loadout", &Project::loadouts, loadout);
}

void change_enemy(Workspace& workspace, std::string_view field, const EnemyType& type) {
    replace_record(workspace, field, &Project::enemies, type);
}

void change_weapon(Workspace& workspace, std::string_view field, const Weapon& weapon) {
    replace_record(workspace, field, &Project::weapons, weapon);
}

void change_tileset(Workspace& workspace, std::string_view field, const Tileset& tileset) {
    replace_record(workspace, field, &Project::tilesets, tileset);
}

void rename_project(Workspace& workspace, const std::string& name) {
    workspace.adjust({"Rename project", "project_name"}, [&](Project& next) { next.name = name; });
}

void change_sprites(Workspace& workspace, const Sprites& sprites) {
    workspace.adjust(change_of("hero_scale"), [&](Project& next) { next.sprites = sprites; });
}

void change_map(Workspace& workspace, const MapSettings& settings) {
    workspace.adjust(change_of("rooms"), [&](Project& next) { next.map = settings; });
}

void change_seed(Workspace& workspace, int seed) {
    workspace.adjust(change_of("seed"), [&](Project& next) { next.seed = seed; });
}

} // namespace ghostline
