// The entities of a stage that a hero can touch, and a quick way to those near one place.
#pragma once

#include "body/device_states.h"
#include "geometry/motion.h"

#include <span>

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
};

/// What of the hero must be in a trigger's box.
enum class Contact : std::uint8_t { body, feet, standing };

/// What a fixture does when its entity's device is set off.
enum class Response : std::uint8_t {
    none,
    /// A solid is gone, and an exit can be taken.
    opens,
    starts_path,
};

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

    bool is_open(const DeviceStates& devices) const {
        return response == Response::opens && devices.set_off_at(entity);
    }
    bool is_shut(const DeviceStates& devices) const {
        return response == Response::opens && !devices.set_off_at(entity);
    }
    Box box_at(int tick, const DeviceStates& devices) const {
        return response == Response::starts_path
                   ? box.moved(reactive_offset(path, devices.set_off_at(entity), tick))
                   : box_at(tick);
    }
    /// As if its path started with the area.
    Box box_at(int tick) const {
        return path.keys.empty() ? box : box.moved(path_offset(path, tick));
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
    std::span<const std::uint32_t> near(Position feet) const {
        const Point bucket{static_cast<int>(feet.x >> shift_), static_cast<int>(feet.y >> shift_)};
        if (!buckets_.contains(bucket)) {
            return {};
        }
        const std::size_t slot = slot_of(bucket);
        return {indices_.data() + starts_[slot], indices_.data() + starts_[slot + 1]};
    }

private:
    std::size_t slot_of(Point bucket) const {
        return static_cast<std::size_t>(bucket.y - buckets_.y) * buckets_.width +
               (bucket.x - buckets_.x);
    }
    Rect buckets_under(const Box& box) const;
    void choose_buckets(const std::vector<Box>& reaches);

    std::vector<Fixture> fixtures_;
    int shift_ = fraction_bits + 5;
    Rect buckets_;
    /// Each bucket's stretch of `indices_`.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> indices_;
};

} // namespace ghostline
