// Runs exports in a real Godot 4, whose program the environment variable GODOT names.
#pragma once

#include "godot/export.h"
#include "support/folders.h"

#include <nlohmann/json.hpp>

namespace ghostline::godot_test {

using Json = nlohmann::json;

/// If not, it says that the test was skipped.
bool has_godot();

const std::string& bytes_of(const Exported& exported, const std::string& name);

/// A project, exported to a scratch folder.
class GodotProject {
public:
    explicit GodotProject(const Project& project, Ledger ledger = {});

    const Exported& exported() const { return exported_; }
    const test::ScratchFolder& folder() const { return folder_; }

    /// The `res://` path of the scene of the project's area with this index.
    const std::string& scene(std::size_t area) const { return scenes_.at(area); }

    /// Runs tests/godot/`task`.gd on each job, which names a `scene`, and returns the answers.
    /// Any error or warning from the engine fails the test.
    Json run(const std::string& task, const Json& jobs) const;

    /// Runs `tools/godot-check`, if it is beside the shared test data.
    void check_loads() const;

private:
    Exported exported_;
    test::ScratchFolder folder_;
    std::vector<std::string> scenes_;
};

} // namespace ghostline::godot_test
