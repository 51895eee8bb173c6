// Godot's text files, which share one syntax: scenes, resources and project.godot.
#pragma once

#include "base/geometry.h"

#include <map>
#include <string>
#include <vector>

namespace ghostline::tscn {

/// Any of Godot's values. One of the wrong kind reads as empty.
struct Value {
    /// Such as `Vector2` or `ExtResource`. Empty for numbers, text, lists and dictionaries.
    std::string type;
    /// Of a string, or of a constructor's only argument, as in `NodePath("a")`.
    std::string text;
    /// One for a number or a truth, and for a constructor those of its arguments.
    std::vector<double> numbers;
    /// Of a list. A dictionary has each key, and then its value.
    std::vector<Value> items;

    double number(double otherwise = 0) const { return numbers.empty() ? otherwise : numbers[0]; }
    bool truth(bool otherwise = false) const { return number(otherwise ? 1 : 0) != 0; }
    Vec2 vector(Vec2 otherwise = {}) const {
        return numbers.size() < 2 ? otherwise : Vec2{numbers[0], numbers[1]};
    }
    std::vector<Vec2> points() const;
    /// In a dictionary.
    const Value& operator[](std::string_view key) const;
};

struct Fields : std::map<std::string, Value, std::less<>> {
    /// Empty if there is none, as Godot leaves out defaults.
    const Value& operator[](std::string_view key) const;
    /// Those whose keys start with `prefix`, without it.
    std::vector<std::pair<std::string_view, const Value*>> under(std::string_view prefix) const;
};

/// `[tag heading=...]`, and the lines that follow it. Those before the first have an empty tag.
struct Section {
    std::string tag;
    Fields heading;
    Fields fields;
};

/// The Error names the line.
std::vector<Section> parse_sections(std::string_view text);

} // namespace ghostline::tscn
