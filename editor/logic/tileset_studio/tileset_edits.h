// Bringing sheets into a project, and changes to whole tilesets.
#pragma once

#include "sheets/layouts.h"
#include "tileset_studio/studio.h"

namespace ghostline {

/// A sheet, and how to read it.
struct SheetImport {
    std::string name;
    ProjectPath path;
    ImageFile image;
    sheets::Geometry geometry;
    /// Null for a sheet that will be marked by hand.
    const sheets::Layout* layout = nullptr;
    AutotileKind kind = AutotileKind::blob;
    /// Whether all 47 tiles are generated from it, or it is used as it is.
    bool generates = false;
    /// The terrain whose art it becomes. With none, it is a new terrain.
    std::optional<TerrainPlace> replaces;

    /// Takes the format, and generates if the format cannot tile every shape by itself.
    void read_as(const sheets::Format& format);
};

/// Where a file will be in the project: where it is, if that is inside the project's folder, and
/// otherwise under a free name in `art`.
ProjectPath place_for_image(const Workspace& workspace, const std::filesystem::path& file);

/// A slate template in this format, to paint over.
SheetImport template_import(const Workspace& workspace, const sheets::Format& format);

/// The set that a layout gives when its first cell is at `origin`.
Autotile autotile_from(std::string name, const sheets::Layout& layout, AutotileKind kind,
                       Point origin, bool generates);

/// Under `art`, where neither the project nor its folder has a file.
ProjectPath unused_image_path(const Workspace& workspace, std::string_view name,
                              const std::string& extension);

/// Adds the tileset alone.
void add_tileset(Project& project, Id id, const SheetImport& sheet);

/// Adds the tileset and the terrain that shows it as one step, and opens it. Returns that terrain.
std::optional<TerrainPlace> accept_sheet(Workspace& workspace, TilesetStudio& studio,
                                         const SheetImport& sheet);

/// The copy has an image of its own, as a PNG.
void duplicate_tileset(Workspace& workspace, TilesetStudio& studio);

/// Keeps every mark and rule, which go by column and row.
void replace_sheet(Workspace& workspace, Id tileset, const ProjectPath& path,
                   const ImageFile& image);

/// Makes it the tileset of the template and of every area.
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
