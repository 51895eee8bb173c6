#include "stepping/floors.h"

#include "body/ground.h"
#include "step/surroundings.h"
#include "stepping/footing.h"

namespace ghostline {
namespace {

Stage with_platforms_at_rest(const Stage& stage) {
    std::vector<Fixture> platforms;
    for (Fixture platform : stage.platforms.all()) {
        if (!platform.schedule.is_timed &&
            (!Path::moves(platform.path) || platform.path.repeat == Repeat::once)) {
            platform.box = platform.box_at(cycle_ticks(platform.path));
            platform.path = {};
            platform.response =
                platform.response == Response::opens ? Response::opens : Response::none;
            platforms.push_back(std::move(platform));
        }
    }
    return with_fixtures(stage, std::move(platforms), stage.triggers.all());
}

/// With a margin, so that nothing thin passes between two places that are looked at.
Box wide_box_of(const Stage& stage, const Body& body) {
    const Box box = box_of(body, stage.shape);
    const Length margin =
        to_length(stage.terrain.empty() ? 8 : stage.terrain.front().cell_size() / 2);
    return {box.x - margin, box.y, box.width + 2 * margin, box.height};
}

/// A hero may be able to pass it only one way, or only until a switch is tripped.
bool parts_a_floor(const Stage& stage, const Body& body) {
    const Box wide = wide_box_of(stage, body);
    const Box down_to_floor = wide.joined(wide.moved({0, fixed_one}));
    const auto pushes = [&](std::uint32_t index) {
        const Fixture& each = stage.triggers[index];
        return (moves_the_hero(stage, each) ||
                (each.role == Role::hazard && each.response != Response::none)) &&
               each.reach().overlaps(wide);
    };
    const auto can_vanish = [&](std::uint32_t index) {
        const Fixture& each = stage.platforms[index];
        return each.response != Response::none && each.box.y == body.feet.y &&
               each.box.overlaps(down_to_floor);
    };
    return std::ranges::any_of(stage.triggers.near(body.feet), pushes) ||
           std::ranges::any_of(stage.platforms.near(body.feet), can_vanish) ||
           stage.surroundings.zones.on(down_to_floor, body.feet).has(Influence::conveyor);
}

bool is_swept(const Stage& stage, const Body& body) {
    const Box wide = wide_box_of(stage, body);
    const auto has_sweeper = [&](const Fixtures& fixtures, Role role) {
        return std::ranges::any_of(fixtures.near(body.feet), [&](std::uint32_t index) {
            const Fixture& each = fixtures[index];
            const bool comes = Path::moves(each.path) || each.schedule.is_timed ||
                               (role == Role::hazard && !each.is_steady());
            return each.role == role && comes && each.reach().overlaps(wide);
        });
    };
    return has_sweeper(stage.triggers, Role::hazard) || has_sweeper(stage.platforms, Role::solid);
}

/// The terrain of the rooms next door is there to be touched, and they judge its floors.
bool is_next_door(const Stage& stage, const Body& body) {
    const auto leads_next_door = [](const Fixture& each) { return each.contact == Contact::shins; };
    return !to_box(stage.bounds).contains(body.feet - Position{0, 1}) &&
           std::ranges::any_of(stage.triggers.all(), leads_next_door);
}

bool has_room(const Stage& stage, const Body& body) {
    const BodyBox box = box_of(body, stage.shape);
    return !is_next_door(stage, body) && box.clipped(stage.borders.walls) == box &&
           !stage.borders.kills(box) && !Obstacles(stage, body.feet, 0).overlaps_solid(box) &&
           !is_in_still_hazard(stage, body);
}

/// Adds a place on the top of `block` where a hero fits, if there is one. A hero who is wider than
/// the block, or beside spikes, may fit only towards one end.
void add_spot(std::vector<Floor>& spots, const Stage& stage, const Box& block, bool can_get_low) {
    const Length half = stage.shape.half_width;
    for (const bool is_low : {false, true}) {
        for (const Length x : {block.centre().x, block.x + half, block.right() - half}) {
            if ((can_get_low || !is_low) &&
                has_room(stage, {.feet = {x, block.y}, .low = is_low})) {
                spots.push_back({block.y, x, x, is_low});
                return;
            }
        }
    }
}

/// In the middle of a slope or, for one that is too steep, wedged at its foot.
std::optional<Body> rest_on_slope(const Stage& stage, const Face& face) {
    if (!face.is_slanted() || face.step.x < 0 || face.block) {
        return std::nullopt;
    }
    const Position lowest = face.step.y > 0 ? face.to : face.from;
    Body body{face.is_gentle() ? face.bounds.centre() : lowest};
    const Obstacles obstacles(stage, body.feet, 0);
    body.feet.y -= height_out_of_slope(body, obstacles);
    bool touches = false;
    obstacles.for_each_face(box_of(body, stage.shape).grown(2),
                            [&](const Face& each) { touches |= &each == &face; });
    if (!face.surface.is_solid()) {
        body.feet.y = face.bounds.y;
        body.feet.y += obstacles.sweep_y(box_of(body, stage.shape), face.bounds.height);
    }
    return touches && is_supported(body, obstacles) && has_room(stage, body) ? std::optional(body)
                                                                             : std::nullopt;
}

std::vector<Floor> list_spots(const Stage& stage, Effort& effort) {
    const bool can_get_low = mobility_of(stage).headroom < stage.shape.height;
    std::vector<Floor> spots;
    for (const CollisionGrid& grid : stage.terrain) {
        const Length side = to_length(grid.cell_size());
        for_each_filled(grid.cells(), [&](Point cell, CellValue) {
            if (grid.has_top(cell) && !grid.at(cell - Point{0, 1}).is_solid() &&
                !effort.was_stopped()) {
                add_spot(spots, stage, {grid.left_of(cell.x), grid.top_of(cell.y), side, side},
                         can_get_low);
                effort.spend(2);
            }
        });
    }
    const Length pace = 2 * stage.shape.half_width;
    const auto add_top = [&](const Box& box) {
        for (Length x = box.x; x < box.right() && !effort.was_stopped(); x += pace) {
            add_spot(spots, stage, {x, box.y, std::min(pace, box.right() - x), 0}, can_get_low);
            effort.spend(2);
        }
    };
    for (const Fixture& platform : stage.platforms.all()) {
        add_top(platform.box);
    }
    for (const Face& face : stage.shaped->faces) {
        if (face.is_floor() && !face.is_slanted() && !face.block) {
            add_top(face.bounds);
        }
    }
    if (const Box area = to_box(stage.bounds);
        stage.borders.walls.bottom() == area.bottom() || flies(stage.moveset)) {
        add_top({area.x, area.bottom(), area.width, 0});
    }
    std::ranges::sort(spots, {}, [](const Floor& spot) { return std::pair(spot.y, spot.left); });
    return spots;
}

} // namespace

Floors::Floors(const Stage& stage, Effort& effort) : overhang_(stage.shape.half_width) {
    const Stage still = with_platforms_at_rest(stage);
    bool last_stands_alone = false;
    for (Floor spot : list_spots(still, effort)) {
        const Body body{.feet = {spot.left, spot.y}, .low = spot.is_low};
        const bool stands_alone = parts_a_floor(stage, body);
        spot.is_swept = stands_alone || is_swept(stage, body);
        Floor* last = floors_.empty() ? nullptr : &floors_.back();
        const bool is_parted = std::exchange(last_stands_alone, stands_alone) || stands_alone;
        if (last != nullptr && !is_parted && last->y == spot.y && last->is_low == spot.is_low &&
            last->is_swept == spot.is_swept && can_walk(still, body, {last->right, last->y})) {
            last->right = spot.left;
        } else {
            floors_.push_back(spot);
        }
    }
    still_count_ = floors_.size();
    for (const Face& face : stage.shaped->faces) {
        if (const std::optional<Body> body = rest_on_slope(still, face)) {
            slopes_[&face] = floors_.size();
            floors_.push_back(
                {body->feet.y, body->feet.x, body->feet.x, false, is_swept(stage, *body)});
        }
        effort.spend(4);
    }
    for (std::uint32_t index = 0; index < stage.platforms.all().size(); ++index) {
        const Fixture& platform = stage.platforms[index];
        if (Path::moves(platform.path) && platform.path.repeat != Repeat::once) {
            const Length middle = platform.box.centre().x;
            floors_.push_back({platform.box.y, middle, middle, false, true, index});
        }
    }
}

std::optional<std::size_t> Floors::under(const Runner& runner, const Moment& moment) const {
    const std::optional<std::size_t> still = still_floor_under(moment.hero);
    if (still || still_count_ == floors_.size() || !is_grounded(moment.hero) ||
        !can_stop_at_once(moment.hero)) {
        return still;
    }
    const Body& body = moment.hero.body;
    std::optional<std::size_t> slope;
    Obstacles(runner.stage(), body.feet, moment.tick)
        .for_each_face(box_of(body, runner.stage().shape).grown(2), [&](const Face& face) {
            const auto found = slopes_.find(&face);
            // A steep face is a floor only at its foot.
            if (found != slopes_.end() && (face.is_gentle() || std::abs(floors_[found->second].y -
                                                                        body.feet.y) < fixed_one)) {
                slope = found->second;
            }
        });
    if (slope) {
        return slope;
    }
    const std::optional<std::uint32_t> carrier = carrier_of(runner, moment);
    const auto found = std::ranges::lower_bound(floors_, carrier, {}, &Floor::carrier);
    return carrier && found != floors_.end() && found->carrier == carrier
               ? std::optional<std::size_t>(found - floors_.begin())
               : std::nullopt;
}

std::optional<std::size_t> Floors::still_floor_under(const Hero& hero) const {
    constexpr int ticks_to_stop = 12;
    const Body& body = hero.body;
    if (!is_grounded(hero) && !flies(hero)) {
        return std::nullopt;
    }
    // A body may rest a hair above its floor.
    const Length y =
        std::max(body.feet.y, to_length(whole_pixels(body.feet.y + touching_distance)));
    const std::span still(floors_.data(), still_count_);
    const auto found = std::ranges::lower_bound(
        still, std::pair(y, body.feet.x - overhang_), {},
        [](const Floor& floor) { return std::pair(floor.y, floor.right); });
    if (found == still.end() || found->y != y || found->left > body.feet.x + overhang_) {
        return std::nullopt;
    }
    const Length stop = body.feet.x + Length{body.velocity.x} * ticks_to_stop;
    const bool can_stop = can_stop_at_once(hero) || (stop >= found->left && stop <= found->right);
    return can_stop || found->is_low ? std::optional<std::size_t>(found - still.begin())
                                     : std::nullopt;
}

bool moves_the_hero(const Stage& stage, const Fixture& trigger) {
    const Device* device = device_of(stage, trigger);
    return trigger.role == Role::wind ||
           (device != nullptr && (std::holds_alternative<Launch>(device->effect) ||
                                  std::holds_alternative<Teleport>(device->effect)));
}

bool can_stop_at_once(const Hero& hero) {
    return !hero.body.low && std::abs(hero.body.velocity.x) <= to_speed(150);
}

std::optional<Moment> resting_at(Runner& runner, Moment like, Position feet, bool is_low) {
    Hero& hero = like.hero;
    const Upgrades powers = powers_of(hero);
    hero = {{.body = {.feet = feet, .on_floor = !flies(hero)}, .keys = hero.keys},
            state_at_rest(moveset_of(hero))};
    sense_surroundings(hero, runner.stage(), Obstacles(runner.stage(), feet, like.tick));
    set_powers(hero, powers);
    if (!is_low) {
        return like;
    }
    for (const Input input : useful_inputs(hero)) {
        const Moment lowered = runner.play(like, Inputs(2, input)).back();
        if (lowered.hero.body.low) {
            return lowered;
        }
    }
    return std::nullopt;
}

} // namespace ghostline
