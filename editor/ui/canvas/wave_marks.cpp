// The chosen wave on the level canvas. Its handles are drawn with all others.
#include "canvas/level_canvas.h"
#include "view/fight_view.h"
#include "widgets/ink.h"

namespace ghostline {

void draw_wave_skins(DrawList& list, const LevelView& level) {
    const std::optional<SquadKey> chosen = level.tools.chosen_squad(level.workspace);
    if (!chosen || level.tick > 0) {
        return;
    }
    const Area& area = level.workspace.area();
    const Wave& wave = area.waves[chosen->wave];
    if (wave.kind == WaveKind::power_up) {
        draw_pickup(list, wave.pickup, to_real(wave.position));
    }
    for (const Squad& squad : wave.squads) {
        const EnemyType* type = find_enemy(level.workspace.project(), squad.type);
        const int count = squad.spacing == Point{} ? 1 : squad.count;
        for (int index = 0; wave.kind == WaveKind::enemies && type != nullptr && index < count;
             ++index) {
            draw_enemy(list, *type, to_real(squad.target + squad.spacing * index),
                       area.settings.moveset == Moveset::fly ? 0 : -1);
        }
    }
}

void draw_wave_marks(const LevelView& level, const CanvasFrame& canvas) {
    const std::optional<SquadKey> chosen = level.tools.chosen_squad(level.workspace);
    if (!chosen || level.workspace.area().waves[chosen->wave].kind != WaveKind::enemies) {
        return;
    }
    const std::vector<Squad>& squads = level.workspace.area().waves[chosen->wave].squads;
    for (std::size_t index = 0; index < squads.size(); ++index) {
        const Squad& squad = squads[index];
        const bool is_chosen = index == chosen->squad;
        ink::line(canvas.to_window(to_real(squad.entry)), canvas.to_window(to_real(squad.target)),
                  theme::caution.faded(is_chosen ? 0.8 : 0.35), px(1));
        if (Path::moves(squad.path)) {
            draw_path(canvas, squad.path, to_real(squad.target), is_chosen);
        }
    }
}

} // namespace ghostline
