// Reads the scenes and resources of a Godot export, with no engine.
#pragma once

#include "export/exported.h"
#include "godot/values.h"

namespace ghostline::godot_test {

struct Section {
    std::string header;
    godot::Values values;

    /// Still escaped. Empty if the header has none.
    std::string attribute(const std::string& name) const {
        const std::size_t found = header.find(" " + name + "=\"");
        const std::size_t start = found + name.size() + 3;
        return found == std::string::npos ? ""
                                          : header.substr(start, header.find('"', start) - start);
    }

    /// The number of values if there is no such property.
    std::size_t place_of(std::string_view name) const {
        return std::ranges::find(values, name, &godot::Values::value_type::first) - values.begin();
    }

    std::string value(std::string_view name) const {
        return place_of(name) < values.size() ? values[place_of(name)].second : "";
    }
};

std::vector<Section> sections_of(std::string_view text);

/// What `ExtResource("id")` or `SubResource("id")` refers to.
const Section& referent(const std::vector<Section>& sections, const std::string& reference);

const std::string& file_named_by(const Exported& exported, const Section& external);

/// Of a TileMapLayer's data. Each cell has six: x, y, source, column, row and alternative.
std::vector<int> fields_of_cells(const std::string& byte_array);

} // namespace ghostline::godot_test
