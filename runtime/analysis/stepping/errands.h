// The things that a hero may have to go and do before the way on is open: fetch a key, open a lock,
// trip a switch.
#pragma once

#include "stage/stage.h"

namespace ghostline {

/// A bit for each key that is taken, each lock that is open and each signal that is on. A timed
/// signal's bit stays set once it has run out. It guides searches and tells their states apart, so
/// nothing is wrong, only slower, where a stage has more than 64 and some share a bit.
using Progress = std::uint64_t;

struct Errand {
    enum class Kind : std::uint8_t { key, lock, signal, toggle };

    Kind kind = Kind::key;
    /// The key, the part of a lock, or the switch.
    Id device;
    Progress bit = 0;
    KeyColor color = KeyColor::gold;
};

class Errands {
public:
    Errands() = default;
    explicit Errands(const Stage& stage);

    const std::vector<Errand>& all() const { return errands_; }
    bool empty() const { return errands_.empty(); }
    bool shares_bits() const { return bits_given_ > 64; }

    /// That of a key, a lock, or something wired to a switch that the hero can trip. Otherwise 0.
    Progress bit_of(Id device) const;
    Progress at_start() const { return at_start_; }
    /// Empty if the errand is done already, cannot be done yet, or is of no more use.
    std::optional<Progress> after(const Errand& errand, Progress progress) const;

    Progress bits_of(Errand::Kind kind) const { return by_kind_[static_cast<std::size_t>(kind)]; }
    int keys_held(KeyColor color, Progress progress) const;
    /// True if a hero with `progress` has as many keys, and has done the same or more of the rest.
    /// Of the toggles, only those in `toggles` must be the same.
    bool is_as_far_as(Progress progress, Progress other, Progress toggles) const;

private:
    void add(Errand errand);

    std::vector<Errand> errands_;
    std::map<Id, Progress> bits_;
    std::array<Progress, 4> by_kind_{};
    /// Keys and locks, by KeyColor.
    std::array<Progress, 4> by_color_{};
    Keys brought_;
    Progress at_start_ = 0;
    int bits_given_ = 0;
};

/// The attacks that trip a switch or break a block. None for other devices.
Abilities attacks_on(const Device& device);

/// True if the hero can come to have one of them.
inline bool can_strike(const Stage& stage, const Device& device) {
    return !(attacks_on(device) & fullest_attacks(stage)).empty();
}

} // namespace ghostline
