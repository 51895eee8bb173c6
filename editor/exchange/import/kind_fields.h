// The settings of our devices and shapes as plain fields, which an export writes and an import
// reads back. Each is named by its kind and its key in the project's files, as in
// `spring.distance` and `killzone.schedule.on_time`.
#pragma once

#include "model/project.h"

namespace ghostline {

/// Says which of our kinds an object is. Without it, a `key` or a `block` is the designer's own.
constexpr std::string_view kind_property = "ghostline.kind";

/// The values of `kind_property` on a layer whose tiles stand for cells, and on one whose tiles
/// collide by their shapes.
constexpr std::string_view cells_mark = CellsLayer::kind;
constexpr std::string_view tiles_mark = TilesLayer::kind;

Property kind_mark(std::string_view kind);

/// Whether they say what their object is, or what it acts as.
bool has_kind_mark(const Properties& fields);

/// Adds what a reader could not tell from the entity's type, box and path.
void add_kind_fields(const Project& project, const Entity& entity, Properties& fields);

// The rest remove the fields that they read. A value that makes no sense is an Error that names it.

/// Makes a custom entity the kind that it is marked as, at its defaults, or else gives it what it
/// acts as.
void take_kind_mark(Entity& entity);

/// Sets the fields of its kind.
void take_kind_fields(Entity& entity);

Properties surface_fields(Surface surface);
/// Empty unless they are those of a shape.
std::optional<Surface> take_surface(Properties& fields);

/// Empty for anything but a number.
std::optional<double> number_of(const PropertyValue& value);

} // namespace ghostline
