// A picture of the slash or the hammer, tick by tick.
#include "fights/fights.h"
#include "view/fight_view.h"
#include "widgets/canvas_frame.h"
#include "widgets/ink.h"
#include "widgets/text.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

/// In the order of AttackPhase.
constexpr std::array phase_colors{theme::caution, theme::danger, theme::quiet};
constexpr std::array<std::string_view, 3> phase_names{"start-up", "active", "recovery"};

/// Returns the tick under the pointer, or else the first one that hits.
int draw_tick_strip(const AttackShape& shape) {
    ImGui::InvisibleButton("ticks", {free_width(), px(14)});
    const RectF strip = item_rect();
    const double each = strip.width / shape.ticks();
    const int shown = ImGui::IsItemHovered()
                          ? std::clamp(static_cast<int>((ImGui::GetMousePos().x - strip.x) / each),
                                       0, shape.ticks() - 1)
                          : shape.start_up;
    finish_control("Ticks", {"A box for each tick. Point at one to see it"});
    for (int tick = 0; tick < shape.ticks(); ++tick) {
        ink::fill(
            {strip.x + tick * each, strip.y, each - (each > 3 ? 1 : 0), strip.height},
            phase_colors[static_cast<int>(shape.phase_at(tick))].faded(tick == shown ? 1 : 0.45));
    }
    return shown;
}

} // namespace

void draw_attack(const Project& project, const Tuning& tuning, Attack attack) {
    const AttackShape shape = attack_shape(tuning, attack);
    const Scope scope(attack == Attack::hammer ? "Hammer" : "Slash");
    const RectF box = reserve(free_width(), px(112));
    const int tick = draw_tick_strip(shape);
    const AttackPhase phase = shape.phase_at(tick);

    Rect seen{-20, -44, 40, 48};
    for (const HitArea& area : shape.areas) {
        seen = seen.joined(area.box);
    }
    const CanvasFrame canvas{
        box, view_around(to_real(seen), {rounded(box.width), rounded(box.height)}, 3 * ui_scale())};
    DrawList list = blank_canvas(canvas.view);
    draw_attacking_hero(list, project, {}, 1, attack, shape, tick);
    show_scene(std::move(list), box.origin());
    ink::text(box.origin() + Vec2{px(8), px(5)},
              fmt::format("Tick {}: {}", tick + 1, phase_names[static_cast<int>(phase)]),
              theme::text, fonts().small);

    std::string words = fmt::format("{} start-up, {} active and {} recovery ticks.", shape.start_up,
                                    shape.active, shape.recovery);
    for (const HitArea& area : shape.areas) {
        const RectF hit = canvas.to_window(area.box);
        ink::fill(hit, theme::danger.faded(phase == AttackPhase::active ? 0.25 : 0));
        ink::outline(hit, theme::danger.faded(phase == AttackPhase::active ? 1 : 0.35));
        words += fmt::format(" {}: {} × {} px, {} damage.", label_of(area.name), area.box.width,
                             area.box.height, area.damage);
    }
    hint(words);
}

void draw_attacks(const Project& project, const Area& area, Abilities abilities) {
    for (const auto& [ability, attack] :
         {std::pair(Ability::slash, Attack::slash), std::pair(Ability::hammer, Attack::hammer)}) {
        if (abilities.has(ability)) {
            space(4);
            heading(label_of(name_of(ability)));
            draw_attack(project, tuning_of(project, area), attack);
        }
    }
}

} // namespace ghostline
