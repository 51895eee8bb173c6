#include "combat/combat.h"
#include "distances/map_painter.h"

namespace ghostline {
namespace {

void note_rides(TerrainMap& map, Fixture platform, Effort& effort) {
    constexpr int most_looks = 1000;
    platform.path.phase_ticks = 0;
    const Lattice& lattice = map.lattice;
    const auto seat_at = [&](int tick) {
        const Box box = platform.box_at(tick);
        return lattice.cell_at(pixel_at_feet({box.centre().x, box.y}));
    };
    const int cycle = cycle_ticks(platform.path);
    const int look = 1 + cycle / most_looks;
    Point seat = seat_at(0);
    int seated_at = 0;
    for (int tick = look; tick <= cycle; tick += look) {
        const Point next = seat_at(tick);
        if (next != seat && lattice.cells().contains(seat) && lattice.cells().contains(next)) {
            map.rides.push_back({lattice.index_of(next), lattice.index_of(seat), tick - seated_at});
        }
        seated_at = std::exchange(seat, next) != next ? tick : seated_at;
    }
    effort.spend(cycle / look);
}

class FixturePainter : MapPainter {
public:
    explicit FixturePainter(const MapPainter& painter)
        : MapPainter(painter), at_start_(devices_at_start(stage)), powers_(fullest_powers(stage)) {}

    void run() {
        for (const Fixture& platform : stage.platforms.all()) {
            paint_platform(platform);
        }
        for (const Fixture& trigger : stage.triggers.all()) {
            paint_trigger(trigger);
        }
        for (const EnemySpawn& spawn : stage.arena.spawns) {
            const CompiledEnemy& enemy_type = stage.arena.enemy_types[spawn.enemy_type];
            if (enemy_type.can_be_stomped && powers_.abilities.has(Ability::stomp)) {
                const Position top = spawn.home - to_position({0, enemy_type.size.height / 2 + 1});
                mark(cells_under(to_box(path_extent(*spawn.path)).moved(top).grown(1)),
                     {Feature::lift});
            }
        }
        std::ranges::sort(map.rides);
        std::ranges::sort(map.links);
    }

private:
    /// For as long as the fixture's device is on, or is not.
    void mark_while(const Fixture& fixture, bool is_on, Rect cells, Features features) {
        if (const Progress bit = map.errands.bit_of(fixture.entity); bit != 0) {
            map.barriers.push_back({bit, is_on, cells, features});
        } else if (at_start_.is_on(fixture.entity, 0) == is_on) {
            mark_always(cells, features);
        }
    }

    void mark_always(Rect cells, Features features) {
        for_each_point(features.has(Feature::exit) ? cells : Rect{}, [&](Point cell) {
            if (const int index = map.lattice.index_of(cell); !map.has(index, Feature::exit)) {
                map.exits.push_back(index);
            }
        });
        mark(cells, features);
    }

    /// For as long as it is there.
    void mark_with(const Fixture& fixture, Rect cells, Features features) {
        if (fixture.response == Response::opens || fixture.response == Response::appears) {
            mark_while(fixture, fixture.response == Response::appears, cells, features);
        } else {
            mark_always(cells, features);
        }
    }

    static bool stays(const Fixture& fixture) {
        return fixture.path.keys.empty() && !fixture.schedule.is_timed;
    }

    void paint_platform(const Fixture& platform) {
        const bool is_solid = platform.role == Role::solid;
        Features features{Feature::floor};
        features.set(Feature::wall, is_solid);
        if (platform.response == Response::runs_path) {
            mark(cells_under(platform.box_at(0, {})), features);
            mark_while(platform, true, cells_under(platform.reach()), features);
        } else {
            mark_with(platform, cells_under(platform.reach()), features);
        }
        note_rides(map, platform, effort);
        if (!is_solid || !stays(platform)) {
            return;
        }
        const Device* device = find_device(stage.devices, platform.entity);
        const bool breaks = device != nullptr && device->event == EventKind::block_broken &&
                            (device->cause == Cause::touch || can_strike(stage, *device));
        mark_with(platform, map.lattice.cells_within(pixels_under(platform.box)),
                  {breaks ? Feature::breakable : Feature::blocked});
        if (map.errands.bit_of(platform.entity) != 0 && platform.box.height > platform.box.width &&
            map.lattice.cells_within(pixels_under(platform.box)).empty()) {
            const Box middle{platform.box.centre().x, platform.box.y, 1, platform.box.height};
            mark_with(platform, cells_under(middle), {Feature::barred});
        }
    }

    void paint_trigger(const Fixture& trigger) {
        const bool is_locked = trigger.response == Response::opens;
        if (trigger.role == Role::exit) {
            Rect pixels = pixels_under(trigger.reach());
            // A falling hero lives until its head is below the area, so its feet reach further
            // down.
            pixels.y = std::min(pixels.y, whole_pixels(stage.borders.living.bottom()) - 1);
            const Rect cells = map.lattice.cells_under(pixels);
            is_locked ? mark_while(trigger, true, cells, {Feature::exit})
                      : mark_always(cells, {Feature::exit});
        } else if (trigger.role == Role::wrong_way && stays(trigger) &&
                   !trigger.is_shut(0, at_start_)) {
            mark(cells_under(trigger.box), {Feature::hazard});
        } else if (trigger.role == Role::hazard && stays(trigger)) {
            paint_hazard(trigger);
        } else if (trigger.role == Role::wind && trigger.push.y < 0) {
            mark_with(trigger, cells_under(trigger.reach()), {Feature::lift});
        } else if (const Device* device = device_of(stage, trigger)) {
            paint_device(trigger, *device);
        }
    }

    void paint_hazard(const Fixture& hazard) {
        if (!hazard.patch) {
            Features features{Feature::hazard};
            features.set(Feature::barred, map.errands.bit_of(hazard.entity) != 0);
            mark_with(hazard, cells_under(hazard.box), features);
            return;
        }
        for_each_point(cells_under(hazard.box), [&](Point cell) {
            if (overlaps(*hazard.patch, to_box(map.lattice.pixels_of(cell)))) {
                mark(rect_at(cell, {1, 1}), {Feature::hazard});
            }
        });
    }

    void paint_device(const Fixture& trigger, const Device& device) {
        const bool jumps_again = powers_.abilities.has(Ability::double_jump);
        const Rect cells = cells_under(trigger.reach());
        if (std::holds_alternative<RestoreMoves>(device.effect) && jumps_again) {
            mark(cells, {Feature::lift});
        } else if (const auto* teleport = std::get_if<Teleport>(&device.effect)) {
            const Box there = find_device(stage.devices, teleport->partner)->box;
            const int arrival = map.lattice.index_near({there.centre().x, there.bottom()});
            for_each_point(cells, [&](Point cell) {
                map.links.push_back({arrival, map.lattice.index_of(cell), 1});
            });
            map.has_teleporters = true;
        } else if (const auto* launch = std::get_if<Launch>(&device.effect)) {
            for_each_point(cells, [&](Point cell) { add_throw(cell, *launch, jumps_again); });
        }
    }

    void add_throw(Point from, Launch launch, bool jumps_again) {
        const Lattice& lattice = map.lattice;
        const Point way{sign(launch.velocity.x), sign(launch.velocity.y)};
        Point to = from;
        for (int left = launch.distance / lattice.pitch;
             left > 0 && lattice.cells().contains(to + way) &&
             !map.has(lattice.index_of(to + way), Feature::blocked);
             --left) {
            to += way;
        }
        const int ticks =
            launch.ticks > 0 ? launch.ticks : -launch.velocity.y / stage.surroundings.gravity;
        map.links.push_back({lattice.index_of(to), lattice.index_of(from), ticks});
        if (jumps_again) {
            mark(rect_at(to, {1, 1}), {Feature::lift});
        }
    }

    DeviceStates at_start_;
    Upgrades powers_;
};

} // namespace

void paint_fixtures(const MapPainter& painter) {
    FixturePainter(painter).run();
}

} // namespace ghostline
