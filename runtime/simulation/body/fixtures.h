// The entities of a stage that a hero can touch, and a quick way to those near one place.
#pragma once

#include "body/device_states.h"
#include "geometry/bucket_index.h"
#include "geometry/motion.h"
#include "geometry/patch.h"
#include "model/schedule.h"

#include <memory>

namespace ghostline {

enum class Role : std::uint8_t {
    one_way,
    solid,
    hazard,
    exit,
    /// An exit that the trip must not take. Once unlocked, it ends the run as a death.
    wrong_way,
    coin,
    /// Sets off its entity's device.
    device,
    /// A place that a route is asked to pass. No exit counts before the last.
    via,
    wind,
};

/// What of the hero must be in a trigger's box.
enum class Contact : std::uint8_t {
    body,
    feet,
    standing,
    /// A point that is in the body however low it is. The hero must be going the way of `push`.
    shins,
};

/// What a fixture does while its entity's device is on.
enum class Response : std::uint8_t {
    none,
    /// It is gone. An exit can be taken.
    opens,
    /// It is there only then.
    appears,
    /// It goes through one cycle of its path each time that the device is set off.
    starts_path,
    /// It follows its path, and afterwards finishes the cycle that it is in.
    runs_path,
};

constexpr bool waits_to_move(Response response) {
    return response == Response::starts_path || response == Response::runs_path;
}

/// How far along its path a fixture is that waits to move, or empty while it waits. `state` is that
/// of its device, and may be null.
std::optional<int> time_on_path(const Path& path, Response response, const DeviceState* state,
                                int tick);

/// Where that puts it.
Position offset_on_path(const Path& path, Response response, const DeviceState* state, int tick);

struct Fixture {
    Role role = Role::solid;
    Id entity;
    /// At rest.
    Box box;
    Path path;
    Response response = Response::none;
    Contact contact = Contact::body;
    /// Of a via: how many come before it. Of several with the same, any one will do.
    std::uint8_t order = 0;
    /// Of a platform: a hero who leaves it keeps its speed.
    bool passes_speed = false;
    Schedule schedule;
    /// Of a wind, and the way out of an opening.
    Velocity push;
    /// Of a hazard that is not its whole box.
    std::shared_ptr<const Patch> patch;
    /// What its keys give at each time in their cycle, if `Fixtures` has worked that out.
    std::shared_ptr<const std::vector<Position>> offsets;

    /// It is always there, and in the same place.
    bool is_steady() const {
        return !Path::moves(path) && response == Response::none && !schedule.is_timed;
    }
    /// Not for an exit.
    bool is_there(int tick, const DeviceStates& devices) const {
        const bool heeds_device = response == Response::opens || response == Response::appears;
        return schedule.is_on(tick) &&
               (!heeds_device || devices.is_on(entity, tick) == (response == Response::appears));
    }
    /// For an exit.
    bool is_shut(int tick, const DeviceStates& devices) const {
        return response == Response::opens && !devices.is_on(entity, tick);
    }
    Box box_at(int tick, const DeviceStates& devices) const {
        return waits_to_move(response)
                   ? box.moved(offset_on_path(path, response, devices.find(entity), tick))
                   : box_at(tick);
    }
    /// As if its path started with the area.
    Box box_at(int tick) const {
        if (path.keys.empty()) {
            return box;
        }
        const int time = tick + path.phase_ticks;
        return box.moved(offsets && time >= 0 ? (*offsets)[time % static_cast<int>(offsets->size())]
                                              : path_offset(path, tick));
    }
    /// Everywhere that it ever is.
    Box reach() const;
};

class Fixtures {
public:
    Fixtures() = default;
    /// `margin` is the furthest from its feet that a hero can touch anything in one tick.
    Fixtures(std::vector<Fixture> fixtures, Length margin);

    const std::vector<Fixture>& all() const { return fixtures_; }
    const Fixture& operator[](std::uint32_t index) const { return fixtures_[index]; }

    /// The indices of all those that a hero at `feet` could touch this tick, and of a few more.
    [[gnu::always_inline]] std::span<const std::uint32_t> near(Position feet) const {
        return index_.near(feet);
    }

    /// Works out where those that go round by the clock are on each tick, as far as a small table
    /// allows, so that `box_at` need not.
    void tabulate_paths();

    /// False if it never touches the box, which is much quicker to tell than where it is now.
    bool may_touch(std::uint32_t index, const Box& box) const {
        return reaches_[index].overlaps(box);
    }
    bool may_any_touch(std::span<const std::uint32_t> indices, const Box& box) const {
        return std::ranges::any_of(indices,
                                   [&](std::uint32_t each) { return may_touch(each, box); });
    }

private:
    std::vector<Fixture> fixtures_;
    std::vector<Box> reaches_;
    BucketIndex index_;
};

} // namespace ghostline
