// What reading and writing a project's files have in common.
#pragma once

#include "formats/json_place.h"
#include "model/project.h"

namespace ghostline {

constexpr std::string_view template_name = "template.json";

/// ghostline.json, apart from its lists of files.
struct Manifest {
    std::string name;
    Sprites sprites;
    Tuning tuning;
    MapSettings map;
    int seed = 1;
    bool is_listed_only = false;

    static constexpr auto fields() {
        return FieldTable{
            field(&Manifest::name, "name").required(),
            field(&Manifest::sprites, "sprites").required(),
            field(&Manifest::tuning, "tuning"),
            field(&Manifest::seed, "seed").range(1, limits::seeds),
            field(&Manifest::map, "map"),
            field(&Manifest::is_listed_only, "listed_only"),
        };
    }
};

/// The file's `format`. Fails if it is from a newer program.
int checked_version(const JsonPlace& file);

} // namespace ghostline
