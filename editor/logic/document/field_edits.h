// What the inspectors do to the project's records. Each is part of a gesture, and `field` is the
// key of the field that was changed.
#pragma once

#include "document/workspace.h"

namespace ghostline {

void change_entity(Workspace& workspace, std::string_view field, const Entity& entity);

/// Each selected entity takes what differs between the two, and keeps the rest.
void change_selected(Workspace& workspace, std::string_view field, const Entity& before,
                     const Entity& after);

void change_layer(Workspace& workspace, std::string_view field, const Layer& layer);
void change_settings(Workspace& workspace, std::string_view field, const AreaSettings& settings);
void change_area_fields(Workspace& workspace, const Properties& fields);
void change_promise(Workspace& workspace, std::size_t index, const Promise& promise);
void change_wave(Workspace& workspace, std::string_view field, std::size_t index, const Wave& wave);
void change_entity_type(Workspace& workspace, const std::string& field, const EntityType& type);
void change_loadout(Workspace& workspace, const Loadout& loadout);
void change_enemy(Workspace& workspace, std::string_view field, const EnemyType& type);
void change_weapon(Workspace& workspace, std::string_view field, const Weapon& weapon);
void change_tileset(Workspace& workspace, std::string_view field, const Tileset& tileset);
void rename_project(Workspace& workspace, const std::string& name);
void change_sprites(Workspace& workspace, const Sprites& sprites);
void change_map(Workspace& workspace, const MapSettings& settings);
void change_seed(Workspace& workspace, int seed);

} // namespace ghostline
