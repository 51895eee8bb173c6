#include "model/path.h"

namespace ghostline {

int cycle_ticks(const Path& path) {
    if (!Path::moves(path)) {
        return 0;
    }
    const int last = path.keys.back().tick;
    switch (path.repeat) {
    case Repeat::once:
        return last;
    case Repeat::loop:
        return last + path.return_ticks;
    case Repeat::ping_pong:
        return 2 * last;
    }
    return 0;
}

} // namespace ghostline
