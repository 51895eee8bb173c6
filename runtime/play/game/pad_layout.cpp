#include "game/pad_layout.h"

#include <fmt/core.h>

namespace ghostline {
namespace {

constexpr double dead_zone = 0.4;

struct PadQuestion {
    PadControl control;
    std::string_view prompt;
};

constexpr std::array pad_questions{
    PadQuestion{PadControl::a, "Press the bottom face button"},
    PadQuestion{PadControl::b, "Press the right face button"},
    PadQuestion{PadControl::x, "Press the left face button"},
    PadQuestion{PadControl::y, "Press the top face button"},
    PadQuestion{PadControl::stick_left, "Push the stick left"},
    PadQuestion{PadControl::stick_right, "Push the stick right"},
    PadQuestion{PadControl::stick_up, "Push the stick up"},
    PadQuestion{PadControl::stick_down, "Push the stick down"},
    PadQuestion{PadControl::left, "Press the d-pad left"},
    PadQuestion{PadControl::right, "Press the d-pad right"},
    PadQuestion{PadControl::up, "Press the d-pad up"},
    PadQuestion{PadControl::down, "Press the d-pad down"},
    PadQuestion{PadControl::lb, "Press the left shoulder button"},
    PadQuestion{PadControl::rb, "Press the right shoulder button"},
    PadQuestion{PadControl::lt, "Pull the left trigger"},
    PadQuestion{PadControl::rt, "Pull the right trigger"},
    PadQuestion{PadControl::r3, "Press the right stick in"},
    PadQuestion{PadControl::select, "Press Select"},
    PadQuestion{PadControl::start, "Press Start"},
};

/// The first input that is well away from where it was.
std::optional<std::size_t> moved_input(std::span<const double> before,
                                       std::span<const double> now) {
    for (std::size_t index = 0; index < std::min(before.size(), now.size()); ++index) {
        if (std::abs(now[index] - before[index]) > 1 - dead_zone) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

PadLayout standard_pad_layout() {
    constexpr int stick = index_of(PadControl::stick_left);
    PadLayout layout;
    for (const PadControl control : values_of<PadControl>()) {
        const auto index = static_cast<int>(index_of(control));
        layout.sources.push_back(index < stick ? PadSource{control, index}
                                               : PadSource{control, stick + (index - stick) / 2,
                                                           index % 2 == 0 ? -1.0 : 1.0});
    }
    return layout;
}

PadChanged read_pad(const PadLayout& layout, std::span<const double> inputs) {
    PadChanged pad;
    for (const PadSource& source : layout.sources) {
        if (std::cmp_less(source.input, inputs.size()) && source.pressed != source.rest) {
            const double way =
                (inputs[source.input] - source.rest) / (source.pressed - source.rest);
            pad.down.set(source.control, way > dead_zone);
            pad.slight.set(source.control, way > dead_zone && way < 0.72);
        }
    }
    return pad;
}

void PadSetup::handle(const UnknownPadChanged& pad) {
    if (pad.name != layout_.name || pad.inputs.size() != inputs_.size() || layout()) {
        return;
    }
    if (moved_input(std::exchange(inputs_, pad.inputs), pad.inputs)) {
        still_seconds_ = 0;
    }
    if (const std::optional<std::size_t> index = moved_input(rest_, inputs_); index && !moving_) {
        moving_ = {pad_questions[asked_].control, static_cast<int>(*index), inputs_[*index],
                   rest_[*index]};
    }
    if (!moving_) {
        return;
    }
    const double now = inputs_[moving_->input];
    if (std::abs(now - moving_->rest) > std::abs(moving_->pressed - moving_->rest)) {
        moving_->pressed = now;
    } else if (std::abs(now - moving_->rest) < dead_zone && !moved_input(rest_, inputs_)) {
        // The first button again means that the pad lacks this control.
        if (asked_ == 0 || moving_->input != layout_.sources.front().input) {
            layout_.sources.push_back(*moving_);
        }
        moving_.reset();
        ++asked_;
    }
}

void PadSetup::advance(double seconds) {
    still_seconds_ += seconds;
    if (rest_.empty() && still_seconds_ > 1.5) {
        rest_ = inputs_;
    }
}

std::string PadSetup::prompt() const {
    if (rest_.empty() || layout()) {
        return "Let go of every button";
    }
    return fmt::format("{} ({} of {}){}", pad_questions[asked_].prompt, asked_ + 1,
                       pad_questions.size(),
                       asked_ > 0 ? ". If it has none, press the bottom face button" : "");
}

std::optional<PadLayout> PadSetup::layout() const {
    return asked_ == pad_questions.size() ? std::optional(layout_) : std::nullopt;
}

bool UnknownPads::is_picked_up(const UnknownPadChanged& pad) {
    auto& first = first_inputs_.try_emplace(pad.name, pad.inputs).first->second;
    return !pad.is_set_up && first && moved_input(*first, pad.inputs) &&
           std::exchange(first, std::nullopt);
}

} // namespace ghostline
