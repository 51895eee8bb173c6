// A fixed pool of short-lived sprites.
#pragma once

#include "drawing/sprite_painter.h"
#include "model/project.h"

namespace ghostline {

enum class ParticleKind { dust, sparkle, spark, muzzle_flash, chip, blast };

struct Particle {
    ParticleKind kind = ParticleKind::dust;
    Vec2 at;
    /// In pixels a tick.
    Vec2 velocity;
    Color tint = white;
    double scale = 1;
    double weight = 0;
    /// Below 0 it has yet to appear.
    int age = 0;
};

class Particles {
public:
    static constexpr std::size_t capacity = 512;

    /// A full pool drops the request, and returns false.
    bool add(const Particle& particle);
    /// `count` copies, flying out evenly all round.
    void burst(Particle particle, int count, double speed);

    void tick();
    /// `share` of the way to the next tick.
    void draw(DrawList& list, const Project& project, double share = 0) const;
    std::size_t size() const { return size_; }

private:
    std::array<Particle, capacity> pool_;
    std::size_t size_ = 0;
};

} // namespace ghostline
