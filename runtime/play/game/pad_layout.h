// Which of a pad's inputs is which control, and how a player shows that for an unknown pad.
#pragma once

#include "game/window_events.h"
#include "schema/field.h"

#include <map>

namespace ghostline {

struct PadSource {
    PadControl control = PadControl::a;
    /// Into the pad's inputs, and what that reads when it is pressed and when it is not.
    int input = 0;
    double pressed = 1;
    double rest = 0;

    bool operator==(const PadSource&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&PadSource::control, "control").required(),
                          field(&PadSource::input, "input").required().range(0, 1000),
                          field(&PadSource::pressed, "pressed"), field(&PadSource::rest, "rest")};
    }
};

struct PadLayout {
    std::string name;
    std::vector<PadSource> sources;

    bool operator==(const PadLayout&) const = default;
    static constexpr auto fields() {
        return FieldTable{field(&PadLayout::name, "name").required(),
                          field(&PadLayout::sources, "controls")};
    }
};

/// For inputs that are the first sixteen controls in order, and then the stick's x and y.
PadLayout standard_pad_layout();

PadChanged read_pad(const PadLayout& layout, std::span<const double> inputs);

/// Asks for one control after another.
class PadSetup {
public:
    explicit PadSetup(const UnknownPadChanged& pad) : layout_{pad.name}, inputs_(pad.inputs) {}

    /// Ignores other pads.
    void handle(const UnknownPadChanged& pad);
    void advance(double seconds);

    /// What the player should do now.
    std::string prompt() const;
    const std::string& name() const { return layout_.name; }
    /// Empty until every control has been asked for.
    std::optional<PadLayout> layout() const;

private:
    PadLayout layout_;
    std::vector<double> inputs_;
    /// Empty until the pad has been left alone for a moment.
    std::vector<double> rest_;
    double still_seconds_ = 0;
    std::size_t asked_ = 0;
    /// The input that is on its way out and back, with the furthest that it has gone.
    std::optional<PadSource> moving_;
};

/// Tells when an unknown pad is picked up, once for each. Mice and keyboards may pass for pads, so
/// one that is only plugged in does not count.
class UnknownPads {
public:
    bool is_picked_up(const UnknownPadChanged& pad);

private:
    std::map<std::string, std::optional<std::vector<double>>> first_inputs_;
};

} // namespace ghostline
