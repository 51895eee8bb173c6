// Dust, sparkles and the dash trail. They consume events, and never affect the game.
#pragma once

#include "replay/trace.h"
#include "view/painter.h"
#include "view/sprites.h"

namespace ghostline {

class Effects {
public:
    /// One tick: ages what is there, and adds what the events and the hero's pose call for.
    void update(const Events& events, const Sample& hero, int tick);

    void draw_trail(DrawList& list, Painter& painter, const Project& project) const;
    void draw_particles(DrawList& list, const Project& project) const;

private:
    struct Particle {
        sprites::Animation animation;
        Vec2 at;
        Vec2 velocity;
        int age = 0;
    };
    struct Afterimage {
        Sample hero;
        int age = 0;
    };

    void add_for(const Event& event);
    void puff(Vec2 at, Vec2 velocity) { particles_.push_back({sprites::dust, at, velocity}); }

    std::vector<Particle> particles_;
    std::vector<Afterimage> trail_;
};

} // namespace ghostline
