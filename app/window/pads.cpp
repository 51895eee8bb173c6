#include "window/pads.h"

#include "base/files.h"
#include "formats/record_json.h"

#include <iostream>

namespace ghostline {

Pads::Pads(std::filesystem::path file) : file_(std::move(file)) {
    try {
        if (path_exists(file_)) {
            const Json json = parse_json(read_file(file_));
            read_value(JsonPlace(json), {}, layouts_);
        }
    } catch (const Error& error) {
        layouts_.clear();
        std::cerr << "ghostline: warning: " << file_.string() << ": " << error.what() << '\n';
    }
}

void Pads::poll(const std::vector<PadReading>& readings, std::vector<WindowEvent>& events) {
    PadChanged all;
    for (const PadReading& reading : readings) {
        const auto own = std::ranges::find(layouts_, reading.name, &PadLayout::name);
        if (reading.is_standard || own != layouts_.end()) {
            const PadChanged one = read_pad(reading.is_standard ? standard_ : *own, reading.inputs);
            all = {all.down | one.down, all.slight | one.slight};
        }
        if (!reading.is_standard) {
            // Coarsely, or a trembling stick would keep the window awake.
            std::vector<double> inputs = reading.inputs;
            std::ranges::transform(inputs, inputs.begin(),
                                   [](double value) { return std::round(8 * value) / 8; });
            if (std::exchange(last_unknown_[reading.name], inputs) != inputs) {
                events.emplace_back(
                    UnknownPadChanged{reading.name, std::move(inputs), own != layouts_.end()});
            }
        }
    }
    if (std::exchange(last_, all) != all) {
        events.emplace_back(all);
    }
}

void Pads::add(const PadLayout& layout) {
    std::erase_if(layouts_, [&](const PadLayout& each) { return each.name == layout.name; });
    layouts_.push_back(layout);
    write_file(file_, format_json(write_value(layouts_)));
}

} // namespace ghostline
