// A saved project whose files can be tampered with.
#pragma once

#include "base/files.h"
#include "formats/open.h"
#include "support/catch.h"
#include "support/folders.h"

namespace ghostline::test {

struct SavedProject {
    explicit SavedProject(const Project& project) : folder(scratch.path()) { folder.save(project); }

    std::string area_file() const { return "areas/" + files_in(scratch / "areas").begin()->first; }

    void replace(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = read_file(scratch / file);
        REQUIRE(text.find(from) != std::string::npos);
        scratch.write(file, text.replace(text.find(from), from.size(), to));
    }
    Project reopen() const { return open_project(scratch.path()).project; }

    ScratchFolder scratch;
    ProjectFolder folder;
};

} // namespace ghostline::test
