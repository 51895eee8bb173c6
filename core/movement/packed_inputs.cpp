#include "movement/packed_inputs.h"

#include <algorithm>

namespace ghostline {

PackedInputs::PackedInputs(const Inputs& inputs) {
    for (const Input input : inputs) {
        add({input, 1});
    }
}

void PackedInputs::add(Hold hold) {
    if (!holds_.empty() && holds_.back().input == hold.input) {
        holds_.back().ticks += hold.ticks;
    } else if (hold.ticks > 0) {
        holds_.push_back(hold);
    }
    ticks_ += hold.ticks;
}

Inputs PackedInputs::unpacked(int most) const {
    Inputs inputs;
    inputs.reserve(std::min(most, ticks_));
    for (const Hold& hold : holds_) {
        inputs.insert(inputs.end(), std::min<std::size_t>(hold.ticks, most - inputs.size()),
                      hold.input);
    }
    return inputs;
}

} // namespace ghostline
