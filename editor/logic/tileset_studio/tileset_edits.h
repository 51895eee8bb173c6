// Changes to whole tilesets, and where their images go.
#pragma once

#include "sheets/layouts.h"
#include "tileset_studio/studio.h"

namespace ghostline {

/// Where a file will be in the project: where it is, if that is inside the project's folder, and
/// otherwise under a free name in `art`.
ProjectPath place_for_image(const Workspace& workspace, const std::filesystem::path& file);

/// Under `art`, where neither the project nor its folder has a file.
ProjectPath unused_image_path(const Workspace& workspace, std::string_view name,
                              const std::string& extension);

std::string unused_tileset_name(const Project& project, std::string_view wanted);

/// The copy has an image of its own, as a PNG.
void duplicate_tileset(Workspace& workspace, TilesetStudio& studio);

/// Keeps every mark and rule, which go by column and row.
void replace_sheet(Workspace& workspace, Id tileset, const ProjectPath& path,
                   const ImageFile& image);

/// Makes it the tileset of the template and of every area. If it is a redrawn copy of the one that
/// the template had, the rules of that one go over to it.
void reskin(Workspace& workspace, Id tileset);

/// The terrains that a reskin would leave as flat colour, as the tileset has no set for them.
std::vector<std::string> terrains_without_art(const Project& project, const Tileset& tileset);

/// Something that uses the tileset, such as `the area "Vault"`. Empty if nothing does.
std::string user_of(const Project& project, Id tileset);
void delete_tileset(Workspace& workspace, Id tileset);

/// The set as a PNG in any layout, and what had to be improvised for it.
std::pair<std::string, std::size_t> export_set(const Project& project, const Tileset& tileset,
                                               const Autotile& autotile,
                                               const sheets::Layout& layout);

} // namespace ghostline
