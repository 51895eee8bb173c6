// What a second export does to the files that it finds.
#include "base/hash.h"
#include "export/folder.h"
#include "support/catch.h"
#include "support/folders.h"

#include <fmt/core.h>

namespace ghostline::test {
namespace {

using FilesByName = std::map<std::string, std::string>;

FilesByName visible_files(const ScratchFolder& folder) {
    FilesByName files = files_in(folder.path());
    std::erase_if(files, [](const auto& file) { return file.first.starts_with('.'); });
    return files;
}

} // namespace

TEST_CASE("Exporting again replaces what was generated, and leaves the user's files alone") {
    const ScratchFolder folder;
    write_export(
        {{{"kept", "1"}, {"gone", "1"}, {"edited", "1"}, {"start", "1", FileUse::starting_point}}},
        folder.path());
    for (const char* name : {"edited", "start", "own"}) {
        folder.write(name, "mine");
    }
    const HandEdits edits =
        write_export({{{"kept", "2"}, {"start", "2", FileUse::starting_point}}}, folder.path());
    CHECK(visible_files(folder) ==
          FilesByName{{"kept", "2"}, {"edited", "mine"}, {"start", "mine"}, {"own", "mine"}});
    CHECK(edits.copied.empty());
}

TEST_CASE("Each hand edit that an export replaces is kept as a copy, and reported") {
    const ScratchFolder folder;
    write_export({{{"map", "1"}}}, folder.path());
    folder.write("map", "first edit");
    write_export({{{"map", "2"}}}, folder.path());
    folder.write("map", "second edit");
    folder.write("new", "a file of my own");
    const HandEdits edits = write_export({{{"map", "3"}, {"new", "3"}}}, folder.path());

    CHECK(visible_files(folder) == FilesByName{{"map", "3"},
                                               {"map.edited", "first edit"},
                                               {"map.edited-2", "second edit"},
                                               {"new", "3"},
                                               {"new.edited", "a file of my own"}});
    REQUIRE(edits.copied.size() == 2);
    CHECK(edits.copied[0].name == "map");
    CHECK(edits.copied[0].kept_as == "map.edited-2");
}

TEST_CASE("A hand edit stays in place until an export has something new for its file") {
    const ScratchFolder folder;
    write_export({{{"map", "1"}}}, folder.path());
    folder.write("map", "mine");
    CHECK(write_export({{{"map", "1"}}}, folder.path()).left == std::vector<std::string>{"map"});
    CHECK(visible_files(folder) == FilesByName{{"map", "mine"}});
    write_export({{{"map", "2"}}}, folder.path());
    CHECK(visible_files(folder) == FilesByName{{"map", "2"}, {"map.edited", "mine"}});
}

TEST_CASE("Hand edits are found in a folder that version 0.2.0 exported") {
    const ScratchFolder folder;
    folder.write(".ghostline-export",
                 fmt::format("{0:016x} plain\n{0:016x} edited\n", hash_bytes("1")));
    folder.write("plain", "1");
    folder.write("edited", "mine");
    write_export({{{"plain", "2"}, {"edited", "2"}}}, folder.path());
    CHECK(visible_files(folder) ==
          FilesByName{{"plain", "2"}, {"edited", "2"}, {"edited.edited", "mine"}});
}

TEST_CASE("An edit is not replaced if its copy cannot be written") {
    const ScratchFolder folder;
    write_export({{{"map", "1"}}}, folder.path());
    folder.write("map", "mine");
    folder.write("map.edited/in the way", "");
    CHECK_FAILS_SAYING(write_export({{{"map", "2"}}}, folder.path()), "map.edited: cannot write");
    CHECK(read_file(folder / "map") == "mine");
}

TEST_CASE("No area of an earlier export stays in a shipped game, and an edited one is kept") {
    const ScratchFolder folder;
    write_export(
        {.files = {{"game/old.json", "1"}, {"game/edited.json", "1"}}, .whole_folder = "game"},
        folder.path());
    folder.write("game/edited.json", "mine");
    const HandEdits edits =
        write_export({.files = {{"game/new.json", "2"}}, .whole_folder = "game"}, folder.path());
    CHECK(visible_files(folder) ==
          FilesByName{{"game/new.json", "2"}, {"game/edited.json.edited", "mine"}});
    CHECK(edits.copied.size() == 1);
}

TEST_CASE("A file that the export no longer has stays for as long as the user's own need it") {
    const ScratchFolder folder;
    write_export({{{"sets/rock.tres", R"(path="res://art/rock.png")"},
                   {"art/rock.png", "1"},
                   {"art/sand.png", "1"}}},
                 folder.path());
    const std::string own = folder.write("levels/mine.tscn", R"(path="res://sets/rock.tres")");
    write_export({}, folder.path());
    CHECK(std::filesystem::exists(folder / "sets/rock.tres"));
    CHECK(std::filesystem::exists(folder / "art/rock.png"));
    CHECK_FALSE(std::filesystem::exists(folder / "art/sand.png"));

    std::filesystem::remove(own);
    write_export({}, folder.path());
    CHECK(visible_files(folder).empty());
}

TEST_CASE("A scene keeps the UID that Godot gave it, which is no hand edit") {
    const ScratchFolder folder;
    write_export({{{"yard.tscn", "[gd_scene format=3]\n1"}}}, folder.path());
    folder.write("yard.tscn", "[gd_scene load_steps=2 format=3 uid=\"uid://b7\"]\nsaved in Godot");
    write_export({{{"yard.tscn", "[gd_scene format=3]\n2"}}}, folder.path());
    const HandEdits edits =
        write_export({{{"yard.tscn", "[gd_scene format=3]\n3"}}}, folder.path());
    CHECK(read_file(folder / "yard.tscn") == "[gd_scene format=3 uid=\"uid://b7\"]\n3");
    CHECK(edits.copied.empty());
}

} // namespace ghostline::test
