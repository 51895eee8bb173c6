#include "view/particles.h"

#include "view/fight_sheet.h"

#include <span>

namespace ghostline {

bool Particles::add(const Particle& particle) {
    if (size_ == capacity) {
        return false;
    }
    pool_[size_++] = particle;
    return true;
}

void Particles::burst(Particle particle, int count, double speed) {
    const Vec2 drift = particle.velocity;
    for (int index = 0; index < count; ++index) {
        // Chips would fly as a ring, were they all as fast.
        const double share = particle.animation.frames == 1 ? 1 - 0.2 * (index * 2 % 3) : 1;
        particle.velocity = drift + direction_at(360.0 * index / count - 90) * (speed * share);
        add(particle);
    }
}

void Particles::tick() {
    constexpr double drag = 0.92;
    std::size_t kept = 0;
    for (Particle& particle : std::span(pool_).first(size_)) {
        particle.at += particle.velocity;
        particle.velocity = particle.velocity * drag + Vec2{0, particle.weight};
        if (++particle.age < particle.animation.ticks()) {
            pool_[kept++] = particle;
        }
    }
    size_ = kept;
}

void Particles::draw(DrawList& list, const Picture& props) const {
    constexpr double fading_ticks = 10;
    const Picture& fights = fight_sprites(list).sheet;
    for (const Particle& particle : std::span(pool_).first(size_)) {
        if (particle.age < 0) {
            continue;
        }
        const sprites::Animation& animation = particle.animation;
        const double left = (animation.ticks() - particle.age) / fading_ticks;
        const Color tint = particle.tint.faded(animation.frames == 1 ? std::min(1.0, left) : 1);
        SpritePainter{list, particle.is_prop ? props : fights, tint}.centre(
            animation.once(particle.age), particle.at, {}, particle.scale);
    }
}

} // namespace ghostline
