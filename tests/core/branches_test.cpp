// Two people change one project on two branches, and real git merges them.
#include "base/hash.h"
#include "formats/collections.h"
#include "formats/open.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

#include <fmt/core.h>

#include <cstdlib>

namespace ghostline::test {
namespace {

using BranchEdit = std::function<void(Project&)>;
using AreaNames = std::vector<std::string>;

void insert_area(Project& project, int place, const std::string& name) {
    Area area = first_area(project);
    area.id = {hash_bytes(name) >> 16};
    area.name = name;
    project.areas.insert(project.areas.begin() + place, area);
}

AreaNames area_names(const Project& project) {
    AreaNames names;
    std::ranges::transform(project.areas, std::back_inserter(names),
                           [](const Shared<Area>& area) { return area->name; });
    return names;
}

class Repository {
public:
    /// With areas A, B, C and D, and a weapon.
    Repository() {
        Project project = level("S....E\n######");
        edit_first_area(project).name = "A";
        insert_area(project, 1, "B");
        insert_area(project, 2, "C");
        insert_area(project, 3, "D");
        project.weapons.emplace_back(Weapon{{7}, "Gun"});
        ProjectFolder(scratch_.path()).save(project);
        start();
    }
    explicit Repository(const std::filesystem::path& original) {
        std::filesystem::copy(original, scratch_.path(), std::filesystem::copy_options::recursive);
        start();
    }

    Project merged(const BranchEdit& one, const BranchEdit& other) const {
        git("checkout -q -b other");
        commit(other);
        git("checkout -q main");
        commit(one);
        git("merge -q --no-edit other");
        OpenedProject opened = open_project(scratch_.path());
        CHECK(opened.warnings.empty());
        return opened.project;
    }

private:
    void git(const std::string& arguments) const {
        const std::string command = fmt::format(
            "env -i PATH=\"$PATH\" git -C '{}' -c user.name=Test -c user.email=test@example.com {} "
            ">/dev/null",
            scratch_.path().string(), arguments);
        INFO(command);
        REQUIRE(std::system(command.c_str()) == 0);
    }

    void start() const {
        git("init -q -b main");
        git("add -A");
        git("commit -q -m Start");
    }

    void commit(const BranchEdit& edit) const {
        OpenedProject opened = open_project(scratch_.path());
        edit(opened.project);
        opened.folder->save(opened.project);
        git("add -A");
        git("commit -q -m Edit");
    }

    ScratchFolder scratch_;
};

BranchEdit adding(int place, const std::string& name) {
    return [=](Project& project) { insert_area(project, place, name); };
}

BranchEdit renaming(int place, const std::string& name) {
    return [=](Project& project) { project.areas[place].edit().name = name; };
}

BranchEdit deleting(int place) {
    return [=](Project& project) { project.areas.erase(project.areas.begin() + place); };
}

void move_last_to_front(Project& project) {
    std::rotate(project.areas.begin(), project.areas.end() - 1, project.areas.end());
}

} // namespace

TEST_CASE("Two branches that each add an area at the end merge") {
    const AreaNames names = area_names(Repository().merged(adding(4, "X"), adding(4, "Y")));
    CHECK((names == AreaNames{"A", "B", "C", "D", "X", "Y"} ||
           names == AreaNames{"A", "B", "C", "D", "Y", "X"}));
}

TEST_CASE("Branches that add, rename, move and delete areas merge, with each in its place") {
    const auto [one, other, expected] = GENERATE(table<BranchEdit, BranchEdit, AreaNames>({
        {adding(0, "X"), adding(2, "Y"), {"X", "A", "B", "Y", "C", "D"}},
        {renaming(1, "X"), renaming(2, "Y"), {"A", "X", "Y", "D"}},
        {adding(2, "X"), move_last_to_front, {"D", "A", "B", "X", "C"}},
        {adding(2, "X"), deleting(1), {"A", "X", "C", "D"}},
        {deleting(1), deleting(2), {"A", "D"}},
        {renaming(3, "X"), move_last_to_front, {"X", "A", "B", "C"}},
        {deleting(2), move_last_to_front, {"D", "A", "B"}},
    }));
    CHECK(area_names(Repository().merged(one, other)) == expected);
}

TEST_CASE("A rename on one branch merges with any edit to the same thing on another") {
    const Project project = Repository().merged(
        [](Project& one) {
            edit_first_area(one).name = "Docks";
            one.weapons.front().edit().name = "Cannon";
        },
        [](Project& other) {
            resize(edit_first_area(other), {0, 0, 160, 64});
            other.weapons.front().edit().root.emitter.count = 5;
        });
    CHECK(first_area(project).name == "Docks");
    CHECK(first_area(project).bounds.width == 160);
    CHECK(project.weapons.front()->name == "Cannon");
    CHECK(project.weapons.front()->root.emitter.count == 5);
}

TEST_CASE("An area added on one branch merges with the project's settings changed on another") {
    const Project project = Repository().merged(adding(4, "X"), [](Project& other) {
        other.name = "Renamed";
        other.seed = 9;
    });
    CHECK(project.areas.size() == 5);
    CHECK(project.name == "Renamed");
    CHECK(project.seed == 9);
}

TEST_CASE("Two branches that each add one of everything merge, even from an older format") {
    const auto adding_all = [](std::uint64_t bits) {
        return [bits](Project& project) {
            for_each_collection([&]<class Item>(const Collection<Item>& collection) {
                auto& items = project.*collection.items;
                Item item = items.empty() ? Item{} : *items.front();
                item.id = {bits};
                items.emplace_back(item);
            });
        };
    };
    const std::filesystem::path original = fixture(GENERATE("format-2", "format-3"));
    const Project before = open_project(original).project;
    const Project after = Repository(original).merged(adding_all(1), adding_all(2));
    for_each_collection([&](const auto& collection) {
        CHECK((after.*collection.items).size() == (before.*collection.items).size() + 2);
    });
}

TEST_CASE("Wherever an area is added, no other changes its file or its number") {
    std::mt19937 random(3);
    Project project = level("S.E\n###");
    FileLayout layout = lay_out(project);
    const auto files = [&] { return layout.places.at("areas"); };
    for (int turn = 0; turn < 300; ++turn) {
        const auto anywhere = [&] { return static_cast<int>(random() % project.areas.size()); };
        if (project.areas.size() > 8) {
            deleting(anywhere())(project);
        }
        insert_area(project, anywhere(), std::to_string(turn));
        const std::vector<FilePlace> before = files();
        layout = lay_out(project, layout);
        const std::vector<FilePlace> after = files();
        REQUIRE(std::ranges::is_sorted(after, {}, &FilePlace::order));
        REQUIRE(std::ranges::count_if(after, [&](const FilePlace& place) {
                    return std::ranges::count(before, place) == 0;
                }) == 1);
    }
}

TEST_CASE("Areas stay in order when there is no number left between two of them") {
    Project project = level("S.E\n###");
    insert_area(project, 1, "Last");
    const ScratchFolder scratch;
    ProjectFolder folder(scratch.path());
    for (int turn = 0; turn < 30; ++turn) {
        insert_area(project, 1, std::to_string(turn));
        folder.save(project);
    }
    CHECK(area_names(open_project(scratch.path()).project) == area_names(project));
}

} // namespace ghostline::test
