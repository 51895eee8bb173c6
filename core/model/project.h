// A whole game, as a value. A copy is a version: it is cheap, and later edits never reach it.
#pragma once

#include "image/frame_tag.h"
#include "image/image.h"
#include "model/area.h"
#include "model/rules.h"
#include "model/sounds.h"
#include "model/sprites.h"

#include <functional>
#include <map>
#include <set>

namespace ghostline {

struct ImageFrame {
    Picture picture;
    int ticks = 1;

    bool operator==(const ImageFrame& other) const {
        return ticks == other.ticks && (picture == other.picture || *picture == *other.picture);
    }
};

struct ImageFile {
    /// One, unless it is an animated Aseprite file.
    std::vector<ImageFrame> frames;
    /// The file as it was read, so that saving never re-encodes art. Empty once it is drawn on.
    std::string bytes;
    /// The file could not be read, and the frame is a placeholder that is never saved.
    bool is_missing = false;
    std::vector<FrameTag> tags;
    /// The bytes are a TrueType or OpenType font, and the frame is a sample of its letters.
    bool is_font = false;

    const Picture& picture() const { return frames.front().picture; }
    bool operator==(const ImageFile& other) const {
        return frames == other.frames && is_missing == other.is_missing && tags == other.tags &&
               (!is_font || bytes == other.bytes);
    }
};

using Images = std::map<ProjectPath, Shared<ImageFile>>;

struct MapSettings {
    Ref<Area> first_room;
    int rooms = 12;

    bool operator==(const MapSettings&) const = default;
    static constexpr auto fields() {
        return FieldTable{
            field(&MapSettings::first_room, "first_room").uninspected(),
            field(&MapSettings::rooms, "rooms", "How many rooms the map grows to")
                .range(1, limits::map_rooms),
        };
    }
};

struct Project {
    std::string name;
    Tuning tuning;
    Sprites sprites;
    std::vector<Shared<Tileset>> tilesets;
    std::vector<Shared<RuleSet>> rule_sets;
    /// Pieces of areas, kept to be put down again: only cells, placed tiles and entities.
    std::vector<Shared<Area>> stamps;
    Shared<Area> area_template;
    /// In playing order. Never empty.
    std::vector<Shared<Area>> areas;
    Shared<Images> images;
    std::vector<Shared<EntityType>> entity_types;
    std::vector<Shared<Loadout>> loadouts;
    MapSettings map;
    /// Decides the map, and the variant of each area in play.
    int seed = 1;
    std::vector<Shared<EnemyType>> enemies;
    std::vector<Shared<Weapon>> weapons;
    Sounds sounds;
    Shared<SoundFiles> sound_files;

    bool operator==(const Project&) const = default;
};

/// Finds the template and the stamps too.
const Shared<Area>* find_area(const Project& project, Id id);
/// The same for one that must exist, for writing.
Area& edit_area(Project& project, Id id);

/// Visits the template and every area.
void for_each_area(Project& project, const std::function<void(Shared<Area>&)>& visit);

/// In place of the doubts about the hero that the template and every area had.
void doubt_the_hero(Project& project, const std::vector<Doubt>& doubts);

/// The area at that place in the project's order. A run of rooms is entered by the map's first
/// room, or else by the first that has a spawn.
const Area& area_entered_at(const Project& project, std::size_t place);

/// The area that an exit of `from` leads to. Null after the last one. A room's exit leads out of
/// the map or the world, past the other rooms. In the world, one with a spawn and an exit of its
/// own is a level, and is not passed over. Drafts are passed over.
const Area* area_after(const Project& project, Id from, Ref<Area> leads_to);

/// The rooms of the world that openings join to this area, and the area itself.
std::set<Id> rooms_joined_to(const Project& project, Id area);

/// The tileset that `wanted` names, or else the area's.
const Shared<Tileset>* tileset_for(const Project& project, const Area& area, Ref<Tileset> wanted);

/// The layer's own, or else that of its rules. An area that has put a redrawn copy in place of the
/// template's tileset shows the rules of that one on the copy.
const Shared<Tileset>* tileset_for(const Project& project, const Area& area,
                                   const RulesLayer& layer);

/// Whether what is at a place on the original's sheet can be expected there on the copy's.
bool is_redrawn_copy(const Project& project, const Tileset& copy, const Tileset& original);

/// Null unless it is a custom entity whose type exists.
const EntityType* type_of(const Project& project, const Entity& entity);

/// A custom entity as the kind that it acts as, with its own id, path and size, or else about its
/// own middle. Empty for scenery, and for every other kind of entity.
std::optional<Entity> acted_by(const Project& project, const Entity& entity);

/// What people call it: its type's name, or such as "Coin".
std::string name_of_kind(const Project& project, const Entity& entity);

/// One that differs from those of the types defined just before.
Color next_type_color(const Project& project);

/// Its own art, or else its type's.
std::optional<EntityArt> art_of(const Project& project, const Entity& entity);

/// The fields of its type, with its own values where it has them, and then its other fields.
Properties properties_of(const Project& project, const Entity& entity);

/// Null if the project has no such image.
Picture picture_of(const Project& project, const ProjectPath& path);

/// Every image that something in the project names.
std::set<ProjectPath> images_in_use(const Project& project);

/// One that is in use at that path stays, with whatever has been drawn on it.
void add_image(Project& project, const ProjectPath& path, const ImageFile& image);

Tuning tuning_of(const Project& project, const Area& area);

/// The one that the area names, or else an empty one.
Loadout loadout_of(const Project& project, const Area& area);

/// Areas that named it are left with none.
void remove_loadout(Project& project, Id id);

} // namespace ghostline
