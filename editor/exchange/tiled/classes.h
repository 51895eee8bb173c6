// The custom classes of a Tiled project, whose members' defaults a map leaves out.
#pragma once

#include "formats/json_place.h"
#include "import/draft.h"

namespace ghostline::tiled {

class Classes {
public:
    /// From the nearest `.tiled-project` in the file's folder or above it, if there is one.
    void read_for(const std::filesystem::path& file, Draft& draft);

    /// Those that `owner` has, over the defaults of the class of that name.
    Properties properties_of(const JsonPlace& owner, const std::string& name) const;

private:
    std::map<std::string, Properties> defaults_;
};

} // namespace ghostline::tiled
