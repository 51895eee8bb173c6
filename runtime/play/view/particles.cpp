#include "view/particles.h"

#include "drawing/fight_sheet.h"
#include "drawing/own_art.h"

#include <span>

namespace ghostline {
namespace {

struct ParticleLook {
    Slot slot;
    /// Its length is the particle's life.
    sprites::Animation animation;
    /// It is on the project's sheet of props, and not on the sheet of fights.
    bool is_prop = false;
};

const ParticleLook& look_of(const Particle& particle) {
    static constexpr std::array<ParticleLook, 6> looks{{{Slot::dust, sprites::dust, true},
                                                        {Slot::sparkle, sprites::sparkle, true},
                                                        {Slot::spark, sprites::spark},
                                                        {Slot::spark, sprites::muzzle_flash},
                                                        {Slot::chip, sprites::chip},
                                                        {Slot::blast, sprites::blast}}};
    return looks[static_cast<std::size_t>(particle.kind)];
}

} // namespace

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
        const double share = particle.kind == ParticleKind::chip ? 1 - 0.2 * (index * 2 % 3) : 1;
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
        if (++particle.age < look_of(particle).animation.ticks()) {
            pool_[kept++] = particle;
        }
    }
    size_ = kept;
}

void Particles::draw(DrawList& list, const Project& project, double share) const {
    constexpr double fading_ticks = 10;
    const Picture props = picture_of(project, project.sprites.props);
    for (const Particle& particle : std::span(pool_).first(size_)) {
        if (particle.age < 0) {
            continue;
        }
        const auto& [slot, animation, is_prop] = look_of(particle);
        const double left = std::min(1.0, (animation.ticks() - particle.age) / fading_ticks);
        // The user's may be a single picture, which would otherwise vanish all at once.
        const OwnArt own{list,          project,        particle.age,     white.faded(left),
                         particle.tint, particle.scale, animation.ticks()};
        const Vec2 at = particle.at + particle.velocity * share;
        if (!own.place({slot}, at)) {
            const Color tint = particle.tint.faded(animation.frames == 1 ? left : 1);
            SpritePainter{list, is_prop ? props : fight_sheet(), tint}.centre(
                animation.once(particle.age), at, {}, particle.scale);
        }
    }
}

} // namespace ghostline
