// What must hold on any terrain, tried on seeded random cells and polygons of every shape.
#include "runtime/movesets.h"

namespace ghostline::test {
namespace {

constexpr Size random_cells{24, 16};
constexpr int random_width = random_cells.width * 16;

/// The same level for a seed, or its mirror image.
class RandomTerrain {
public:
    RandomTerrain(unsigned seed, bool is_mirrored)
        : random_(seed), is_mirrored_(is_mirrored), project_(level("S")) {
        Area& area = edit_first_area(project_);
        area.bounds = rect_at({}, {random_width, random_cells.height * 16});
        area.settings.edges = {Edge::wall, Edge::wall, Edge::wall, Edge::wall};
        area.entities = {};
    }

    int below(int count) { return static_cast<int>(random_() % count); }

    void paint(Point cell, char symbol, CellShape shape) {
        Area& area = edit_first_area(project_);
        auto& layer = std::get<CellsLayer>(find_layer(area, main_layer(area)->id)->kind);
        if (is_mirrored_) {
            cell.x = random_cells.width - 1 - cell.x;
            shape.flips.set(Flip::x, !shape.flips.has(Flip::x));
            symbol = symbol == '<' ? '>' : symbol == '>' ? '<' : symbol;
        }
        const int whole = std::ranges::find(layer.terrains, symbol, &Terrain::symbol)->value;
        const int value = shaped_terrain(layer, whole, shape);
        layer.cells.set(cell, static_cast<CellValue>(value));
    }

    void add(FreeShape shape) {
        for (Vec2& point : shape.points) {
            point.x = is_mirrored_ ? random_width - point.x : point.x;
        }
        place(project_, {}, std::move(shape));
    }

    /// The top left stays clear, for the hero.
    Project scatter(std::string_view symbols) {
        for (int count = 0; count < 70; ++count) {
            const Point cell{below(random_cells.width), 3 + below(random_cells.height - 3)};
            const CellShape shape{static_cast<CellForm>(below(5)), Flips::from_bits(below(8))};
            // A layer has room for every shape of three terrains.
            const int kind = below(static_cast<int>(symbols.size()));
            paint(cell, symbols[kind], kind < 2 ? shape : CellShape{shape.form});
        }
        for (int count = 0; count < 4; ++count) {
            const Vec2 middle{1.0 * below(random_width), 100.0 + below(140)};
            FreeShape shape{{}, below(3) > 0};
            for (const Vec2 way : {Vec2{-1, -1}, {0, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
                shape.points.push_back(middle + way * (4 + below(3200) / 100.0));
            }
            add(std::move(shape));
        }
        return project_;
    }

    /// A floor from wall to wall, of slopes that meet end to end.
    Project rolling_floor() {
        Point cell{0, 10};
        const auto lay = [&](CellShape shape) {
            paint(cell, '#', shape);
            for (int y = cell.y + 1; y < random_cells.height; ++y) {
                paint({cell.x, y}, '#', {});
            }
            ++cell.x;
        };
        for (lay({}); cell.x < random_cells.width;) {
            const int piece = cell.x + 3 < random_cells.width ? below(5) : 0;
            const bool rises = piece % 2 == 1;
            if (piece == 0 || (rises ? cell.y < 6 : cell.y > 13)) {
                lay({});
                continue;
            }
            cell.y -= rises ? 1 : 0;
            const Flips flips = rises ? Flips{} : Flips{Flip::x};
            if (piece <= 2) {
                lay({CellForm::slope, flips});
            } else {
                lay({rises ? CellForm::low_slope : CellForm::high_slope, flips});
                lay({rises ? CellForm::high_slope : CellForm::low_slope, flips});
            }
            cell.y += rises ? 0 : 1;
        }
        return project_;
    }

private:
    std::mt19937 random_;
    bool is_mirrored_;
    Project project_;
};

constexpr Input moving_buttons{Button::left, Button::right, Button::up,   Button::down,
                               Button::jump, Button::dash,  Button::slide};

bool is_inside_solid(const Stage& stage, const Body& body) {
    return Obstacles(stage, body.feet, 0).overlaps_solid(box_of(body, stage.shape));
}

Stage stage_for(Project project, Moveset moveset, unsigned seed) {
    edit_first_area(project).settings.moveset = moveset;
    project.tuning.body.step_height = seed % 3 == 0 ? 6 : 0;
    return compile(project, first_area(project), moves_of(moveset));
}

/// Each seed has its own mix of the rules that change how a body meets terrain.
Stage sliding_stage(Project project, unsigned seed) {
    PhysicsTuning& physics = project.tuning.physics;
    physics.shape = values_of<BodyForm>()[seed % 3];
    physics.constant_speed = seed / 3 % 2 == 0;
    physics.tick_rate = seed % 7 == 0 ? TickRate::hz_120 : TickRate::hz_60;
    project.tuning.gravity.acts_on_floor = seed / 6 % 2 == 0;
    return stage_for(std::move(project), Moveset::classic, seed / 3);
}

void require_outside_solids(const Stage& stage, unsigned seed) {
    std::mt19937 random(seed);
    State state = start_state(stage, {24, 32});
    for (const Input input : random_inputs(random, 3000, moving_buttons)) {
        step(state, input, stage, nullptr);
        if (is_inside_solid(stage, state.hero.body)) {
            FAIL("seed " << seed << ", tick " << state.tick);
        }
    }
    SUCCEED();
}

void require_mirrored(const Stage& stage, Stage mirror, unsigned seed) {
    mirror.facing = Facing::left;
    State state = start_state(stage, {24, 32});
    State image = start_state(mirror, {random_width - 24, 32});
    std::mt19937 random(seed);
    for (const Input input : random_inputs(random, 2000, moving_buttons)) {
        Input swapped = input;
        swapped.set(Button::left, input.has(Button::right));
        swapped.set(Button::right, input.has(Button::left));
        step(state, input, stage, nullptr);
        step(image, swapped, mirror, nullptr);
        const Position feet = state.hero.body.feet;
        if (image.hero.body.feet != Position{to_length(random_width) - feet.x, feet.y}) {
            FAIL("seed " << seed << ", tick " << state.tick);
        }
    }
    SUCCEED();
}

} // namespace

TEST_CASE("on random terrain no body ends a tick inside a solid") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const auto moveset = static_cast<Moveset>(seed % names_of(Moveset{}).size());
        require_outside_solids(
            stage_for(RandomTerrain(seed, false).scatter("#=_h~>"), moveset, seed), seed);
    }
}

TEST_CASE("on random terrain no box, circle or capsule that slides ends a tick inside a solid") {
    for (unsigned seed = 0; seed < 90; ++seed) {
        require_outside_solids(sliding_stage(RandomTerrain(seed, false).scatter("#=_h~>"), seed),
                               seed);
    }
}

TEST_CASE("no speed takes a body through a line, however it is slanted") {
    const bool slides = GENERATE(false, true);
    for (unsigned seed = 0; seed < 200; ++seed) {
        RandomTerrain terrain(seed, false);
        // A ring of thin lines round the middle.
        FreeShape ring{{}, false};
        constexpr int sides = 9;
        for (int side = 0; side < sides; ++side) {
            const double angle = side * 6.283 / sides;
            ring.points.push_back(Vec2{192, 128} + Vec2{std::cos(angle), std::sin(angle)} *
                                                       (60 + terrain.below(6000) / 100.0));
        }
        ring.points.push_back(ring.points.front());
        Project project = level("S");
        project.tuning.jump.fall_speed = 6000;
        project.tuning.gravity.fall_speed = 6000;
        project.tuning.classic_run.speed = 6000;
        place(project, {}, ring);
        const Stage stage = slides ? sliding_stage(project, seed) : stage_of(project);
        Body body{to_position({192, 140})};
        for (int tick = 0; tick < 100; ++tick) {
            const auto speed = [&] { return terrain.below(2 * to_speed(6000)) - to_speed(6000); };
            body.velocity = {speed(), speed()};
            move(body, Obstacles(stage, body.feet, 0));
        }
        CAPTURE(seed, slides);
        REQUIRE(length(to_pixels(body.feet) - Vec2{192, 140}) < 132);
        REQUIRE_FALSE(is_inside_solid(stage, body));
    }
}

TEST_CASE("nobody stops on a joint between slopes, at any speed") {
    for (unsigned seed = 0; seed < 120; ++seed) {
        Project project = RandomTerrain(seed, false).rolling_floor();
        project.tuning.run.speed_cap = 6000;
        project.tuning.run.speed = std::array{7.0, 61.3, 140.0, 900.0, 5000.0}[seed % 5];
        project.tuning.run.acceleration = 100'000;
        const Stage stage = stage_of(project);
        State state = start_state(stage, {8, 160});
        for (const int direction : {1, -1}) {
            const Length end = to_length(direction > 0 ? random_width - 6 : 6);
            for (int tick = 0; tick < 4000 && state.hero.body.feet.x != end; ++tick) {
                step(state, towards(direction), stage, nullptr);
                const Body& body = state.hero.body;
                if (!body.on_floor || (body.wall != 0 && body.feet.x != end)) {
                    FAIL("seed " << seed << ", at " << to_pixels(body.feet.x));
                }
            }
            REQUIRE(state.hero.body.feet.x == end);
        }
    }
}

TEST_CASE(
    "no box, circle or capsule that slides stops on a joint, or leaves a floor that it snaps to") {
    for (unsigned seed = 0; seed < 120; ++seed) {
        Project project = RandomTerrain(seed, false).rolling_floor();
        project.tuning.classic_run.speed = std::array{45.0, 61.3, 140.0, 400.0, 900.0}[seed % 5];
        project.tuning.classic_run.instant_start = true;
        project.tuning.physics.snap_length = 32;
        const Stage stage = sliding_stage(project, seed);
        State state = start_state(stage, {8, 160});
        const Body& body = state.hero.body;
        for (const int direction : {1, -1}) {
            const Length end = to_length(direction > 0 ? random_width - 6 : 6);
            while (std::abs(body.feet.x - end) > fixed_one / 4) {
                const Length from = body.feet.x;
                step(state, towards(direction), stage, nullptr);
                const bool goes_on = (body.feet.x - from) * direction > fixed_one / 16;
                if (!body.on_floor || !goes_on) {
                    FAIL("seed " << seed << ", at " << to_pixels(body.feet.x));
                }
            }
        }
    }
    SUCCEED();
}

TEST_CASE("mirrored input on mirrored terrain gives the mirrored trace") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const auto moveset = static_cast<Moveset>(seed % names_of(Moveset{}).size());
        require_mirrored(stage_for(RandomTerrain(seed, false).scatter("#=_h~>%"), moveset, seed),
                         stage_for(RandomTerrain(seed, true).scatter("#=_h~>%"), moveset, seed),
                         seed);
    }
}

TEST_CASE("a box, circle or capsule that slides is mirrored exactly too", "[slow]") {
    for (unsigned seed = 0; seed < 90; ++seed) {
        require_mirrored(sliding_stage(RandomTerrain(seed, false).scatter("#=_h~>%"), seed),
                         sliding_stage(RandomTerrain(seed, true).scatter("#=_h~>%"), seed), seed);
    }
}

} // namespace ghostline::test
