// The art of the Sprites page, in the forms that Godot takes.
#pragma once

#include "godot/animations.h"
#include "godot/document.h"
#include "model/project.h"

#include <span>

namespace ghostline::godot {

/// When a drawing from these slots can change, given when it does with the built-in art.
LoopTiming timing_with_clips(const Project& project, std::span<const SlotKey> keys,
                             LoopTiming built_in);

/// How far around a thing its art is recorded, in world pixels.
int recorded_reach(const Project& project);

/// How many times as large they must be recorded, for art that is finer than the world's pixels.
int zoom_for_clips(const Project& project, std::span<const SlotKey> keys);

/// The values of the hero's AnimatedSprite2D. Each animation has its slot's name, less `hero_`.
Values own_hero_art(Bundle& bundle, Document& scene, const Project& project,
                    std::span<const Slot> poses);

/// Each gives a value for `scene`, or nothing if the user has no such art.
std::optional<std::string> own_font(Bundle& bundle, Document& scene, const Project& project);
/// A StyleBox, with its art `zoom` times as large and `padding` around its text.
std::optional<std::string> own_panel(Bundle& bundle, Document& scene, const Project& project,
                                     Slot slot, int zoom, Point padding);

} // namespace ghostline::godot
