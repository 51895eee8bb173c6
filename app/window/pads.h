// Turns what the pads read into window events, by the layouts that the system or the user has
// given.
#pragma once

#include "game/pad_layout.h"

namespace ghostline {

struct PadReading {
    std::string name;
    std::vector<double> inputs;
    /// The system knows it, and the inputs are those of `standard_pad_layout`.
    bool is_standard = false;
};

class Pads {
public:
    /// `file` keeps the layouts of the pads that the user has set up.
    explicit Pads(std::filesystem::path file);

    /// Adds an event for whatever has changed since the last call.
    void poll(const std::vector<PadReading>& readings, std::vector<WindowEvent>& events);

    /// It is used from now on, even if keeping it throws an Error.
    void add(const PadLayout& layout);

private:
    std::filesystem::path file_;
    PadLayout standard_ = standard_pad_layout();
    std::vector<PadLayout> layouts_;
    PadChanged last_;
    std::map<std::string, std::vector<double>> last_unknown_;
};

} // namespace ghostline
