// Particles, the dash trail and screen shake. They consume events, and never affect the game.
#pragma once

#include "drawing/painter.h"
#include "replay/trace.h"
#include "view/particles.h"

namespace ghostline {

class Effects {
public:
    /// One tick: ages what is there, and adds what the events and the hero's pose call for.
    void update(const Events& events, const Sample& hero, int tick);

    void draw_trail(DrawList& list, Painter& painter, const Project& project) const;
    void draw_particles(DrawList& list, const Project& project, double share = 0) const {
        particles_.draw(list, project, share);
    }

    /// How far the view is shaken out of place, in pixels.
    Vec2 shake_offset() const;

private:
    struct Afterimage {
        Sample hero;
        int age = 0;
    };

    void add_for(const Event& event);
    void add_for_device(const Event& event, Vec2 feet);
    void add_for_fight(const Event& event);
    void puff(Vec2 at, Vec2 velocity) { particles_.add({ParticleKind::dust, at, velocity}); }
    void sparkle(Vec2 at, int count, double speed) {
        particles_.burst({ParticleKind::sparkle, at}, count, speed);
    }
    void blow_up(Vec2 at, double radius);
    /// Shakes do not add up: the strongest is felt.
    void shake(double pixels) { shake_ = std::max(shake_, pixels); }

    Particles particles_;
    std::vector<Afterimage> trail_;
    double shake_ = 0;
    int age_ = 0;
};

} // namespace ghostline
