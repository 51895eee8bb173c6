#include "base/error.h"
#include "base/text.h"
#include "core/sheets/aseprite_files.h"
#include "enemies/definitions.h"
#include "image/png.h"
#include "merging/merge.h"
#include "model/clip_frames.h"
#include "sprites/frame_size.h"
#include "sprites/slot_list.h"
#include "sprites/sprite_edits.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"
#include "support/own_sprites.h"

namespace ghostline::test {
namespace {

std::string strip_file(int frames, Size frame = {32, 32}, Rect body = {10, 8, 12, 22}) {
    return encode_png(strip_of(std::vector(frames, own_red), frame, body));
}

/// Each slot with the label of its animation.
std::map<std::string, std::string> proposed_for(const Project& project, const FoundArt& art,
                                                std::size_t hero = 0) {
    std::map<std::string, std::string> labels;
    for (const SpriteMatch& match : propose_sprites(project, art, hero).matches) {
        labels[std::string(name_of(match.key.slot))] = art.animations[match.animation].label();
    }
    return labels;
}

void use_all_of(Workspace& workspace, const std::filesystem::path& path) {
    const FoundArt art = find_art({path});
    use_art(workspace, art, propose_sprites(workspace.project(), art).matches);
}

} // namespace

TEST_CASE("The size of frames comes from the name, or else from the gaps between sprites") {
    const auto guessed = [](const Image& image, std::string_view name = "") {
        return guess_frame_size(image, name).size;
    };
    CHECK(guessed(Image({96, 32}, own_red), "Run (24x32)") == Size{24, 32});
    CHECK(guessed(Image({96, 32}, own_red), "run_strip6") == Size{16, 32});
    CHECK(guessed(strip_of(std::vector(6, own_red), {50, 37}, {18, 6, 14, 30}), "run 7x7") ==
          Size{50, 37});
    CHECK(guessed(strip_of(std::vector(4, own_red), {64, 64}, {4, 6, 14, 30})) == Size{64, 64});
    CHECK(guessed(strip_of({own_red}, {48, 32}, {10, 4, 28, 28})) == Size{48, 32});
    CHECK(guess_frame_size(Image({32, 8}, own_red), "").is_doubtful);
}

TEST_CASE("A pack's folder is matched to the hero, the enemies and the things by name") {
    const ScratchFolder pack;
    for (const char* file :
         {"Heroes/Fox/Idle (32x32)", "Heroes/Fox/Run (32x32)", "Heroes/Fox/Double Jump (32x32)",
          "Heroes/Fox/WallJump", "Heroes/Fox/die", "Heroes/Fox/Hit", "Heroes/Owl/Idle",
          "Heroes/Owl/Run", "Enemies/Crab/idle", "Enemies/Crab/walk", "Items/Fruits/Apple",
          "Items/Fruits/Collected", "Traps/Trampoline/Idle", "Traps/Trampoline/Jump",
          "Traps/Spikes/Idle", "Items/End/End (Idle)", "Items/End/End (Pressed)",
          "Terrain/Platform"}) {
        pack.write(std::string(file) + ".png", strip_file(4));
    }
    Project project = level("S");
    project.enemies.emplace_back(EnemyType{.id = {7}, .name = "Guard"});
    const FoundArt art = find_art({pack.path()});
    const std::map<std::string, std::string> proposed = proposed_for(project, art);
    for (const auto& [slot, label] :
         std::map<std::string, std::string>{{"hero_idle", "Fox / Idle (32x32)"},
                                            {"hero_run", "Fox / Run (32x32)"},
                                            {"hero_double_jump", "Fox / Double Jump (32x32)"},
                                            {"hero_wall_slide", "Fox / WallJump"},
                                            {"hero_death", "Fox / die"},
                                            {"hero_hurt", "Fox / Hit"},
                                            {"enemy_move", "Crab / walk"},
                                            {"coin", "Fruits / Apple"},
                                            {"sparkle", "Fruits / Collected"},
                                            {"spring", "Trampoline / Idle"},
                                            {"spring_throwing", "Trampoline / Jump"},
                                            {"spikes", "Spikes / Idle"},
                                            {"exit", "End / End (Idle)"}}) {
        CHECK(proposed.at(slot) == label);
    }
    CHECK_FALSE(proposed.contains("hero_jump"));
    CHECK_FALSE(proposed.contains("one_way_platform"));
    CHECK(proposed_for(project, art, 1).at("hero_run") == "Owl / Run");
}

TEST_CASE("Numbered files are frames in the order of their numbers, unless each is a strip") {
    const ScratchFolder pack;
    for (const char* file :
         {"player/run/10", "player/run/2", "player/run/1", "player/idle_0", "player/idle_1"}) {
        pack.write(std::string(file) + ".png", strip_file(1));
    }
    pack.write("player/attack1.png", strip_file(5));
    pack.write("player/attack2.png", strip_file(5));
    Workspace workspace({level("S")});
    use_all_of(workspace, pack / "player");
    const Project& project = workspace.project();
    CHECK(find_clip(project.sprites, {Slot::hero_run})->images ==
          std::vector<ProjectPath>{
              {"art/player-run-1.png"}, {"art/player-run-2.png"}, {"art/player-run-10.png"}});
    CHECK(find_clip(project.sprites, {Slot::hero_idle})->images.size() == 2);
    CHECK(ClipFrames(*project.images, *find_clip(project.sprites, {Slot::hero_slash})).count() ==
          5);
    CHECK(find_clip(project.sprites, {Slot::hero_idle})->pivot == Point{16, 30});
    CHECK(workspace.document().steps_done() == 1);
    workspace.undo();
    CHECK(workspace.project().sprites.clips->empty());
}

TEST_CASE("An Aseprite file's tags become poses, from one copy of the file") {
    const ScratchFolder pack;
    const std::string cel = ase::raw_cel({}, {own_red, own_red});
    const std::string file = pack.write(
        "Ada.aseprite",
        ase::file(
            {},
            {ase::frame({ase::layer(),
                         ase::tags({{"Idle", 0, 0}, {"Running", 1, 2}, {"Die", 2, 2, 0, 1}}), cel}),
             ase::frame({cel}), ase::frame({cel})}));
    CHECK(is_for_sprites({file}));
    Workspace workspace({level("S")});
    const std::size_t before = images_in_use(workspace.project()).size();
    use_all_of(workspace, file);
    CHECK(find_clip(workspace.project().sprites, {Slot::hero_run})->tag == "Running");
    CHECK(find_clip(workspace.project().sprites, {Slot::hero_death})->plays_once);
    CHECK(images_in_use(workspace.project()).size() == before + 1);
}

TEST_CASE("A new character takes all of the old one's poses away, and one pose takes none") {
    const ScratchFolder pack;
    for (const char* file :
         {"fox/idle", "fox/run", "fox/jump", "owl/idle", "owl/walk", "more/fall"}) {
        pack.write(std::string(file) + ".png", strip_file(2));
    }
    Workspace workspace({level("S")});
    use_all_of(workspace, pack / "fox");
    use_all_of(workspace, pack / "more/fall.png");
    CHECK(workspace.project().sprites.clips->size() == 4);
    use_all_of(workspace, pack / "owl");
    CHECK(workspace.project().sprites.clips->size() == 2);
    CHECK(art_in(workspace.project(), {Slot::hero_run}) == SlotArt::borrowed);
}

TEST_CASE("Art that is far too large is scaled to the body by a whole step") {
    const ScratchFolder pack;
    Workspace workspace({level("S")});
    const int height = 4 * workspace.project().tuning.body.height;
    use_all_of(workspace,
               pack.write("idle.png", strip_file(2, {128, 128}, {40, 128 - height, 48, height})));
    CHECK(find_clip(workspace.project().sprites, {Slot::hero_idle})->scale == 0.25);
}

TEST_CASE("A broken or oversized image is named with its cause, and the rest are read") {
    const ScratchFolder pack;
    pack.write("coin.png", strip_file(2));
    pack.write("idle.png", strip_file(2).substr(0, 60));
    pack.write("run.png", encode_png(Image({3001, 2}, own_red)));
    const FoundArt art = find_art({pack.path()});
    CHECK(art.animations.size() == 1);
    const std::string problems = join(art.problems, "\n");
    CHECK(problems.find("idle.png: not a readable image") != std::string::npos);
    CHECK(problems.find("run.png: a frame of 3001 x 2 px is too large") != std::string::npos);
}

TEST_CASE("An enemy's art is copied with it, and deleted with it") {
    Project project = level("S");
    project.enemies.emplace_back(EnemyType{.id = {7}, .name = "Guard"});
    give_clip(project, {Slot::enemy_move, to_string(Id{7})}, {own_red});
    Workspace workspace({project});
    const Id copy = duplicate_definition(workspace, {7});
    delete_definition(workspace, {7});
    REQUIRE(workspace.project().sprites.clips->size() == 1);
    CHECK(workspace.project().sprites.clips->front().of == to_string(copy));
}

TEST_CASE("Two people who replace different sprites merge with no conflict") {
    const Project base = level("S");
    Project mine = base;
    Project theirs = base;
    give_clip(mine, {Slot::coin}, {own_red});
    give_clip(theirs, {Slot::exit}, {own_blue});
    const Merged merged = merge(base, mine, theirs, true);
    CHECK(merged.conflicts.empty());
    CHECK(merged.project.sprites.clips->size() == 2);
    CHECK(picture_of(merged.project, {"art/own-exit.png"}));
}

} // namespace ghostline::test
