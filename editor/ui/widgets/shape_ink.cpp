#include "widgets/shape_ink.h"

#include "widgets/ink.h"
#include "widgets/theme.h"

namespace ghostline {

void outline_shape(const CanvasFrame& canvas, const FreeShape& shape, Point origin) {
    Polygon line;
    for (const Vec2 point : shape.points) {
        line.push_back(canvas.to_window(to_real(origin) + point));
    }
    if (shape.is_closed && !line.empty()) {
        line.push_back(line.front());
    }
    ink::polyline(line, theme::seam.faded(0.7), px(3.5F));
    ink::polyline(line, shape.collision == Collision::deadly ? theme::danger : theme::caution,
                  px(1.5F));
}

} // namespace ghostline
