#include "widgets/toasts.h"

#include "widgets/theme.h"

namespace ghostline {

void Toasts::add(std::string text) {
    constexpr std::size_t most = 3;
    constexpr double letters_read_per_second = 18;
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.text == text; });
    const double seconds = 2 + static_cast<double>(text.size()) / letters_read_per_second;
    toasts_.insert(toasts_.begin(), {std::move(text), seconds});
    toasts_.resize(std::min(toasts_.size(), most));
}

void Toasts::draw(const RectF& over, double seconds) {
    const Scope scope("Toast");
    // A window of their own puts them over the panes and under any dialog.
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("Toasts", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing);
    ImDrawList& front = *ImGui::GetWindowDrawList();
    const Vec2 padding{px(14), px(8)};
    const auto wrap = static_cast<float>(std::min<double>(px(620), over.width - px(60)));
    // A level's floor and a problem's banner are at the bottom.
    double top = over.y + px(56);
    for (Toast& toast : toasts_) {
        toast.seconds_left -= seconds;
        const auto packed = [&](Color color) {
            return ImGui::GetColorU32(
                to_imgui(color.faded(std::clamp(4 * toast.seconds_left, 0.0, 1.0))));
        };
        const Vec2 size =
            from_imgui(ImGui::CalcTextSize(toast.text.c_str(), nullptr, false, wrap)) +
            padding * 2.0;
        const RectF plate{std::floor(over.centre().x - size.x / 2), top, size.x, size.y};
        front.AddRectFilled(to_imgui(plate.origin()), to_imgui(plate.end()), packed(theme::hovered),
                            px(6));
        front.AddText(nullptr, 0, to_imgui(plate.origin() + padding), packed(theme::text),
                      toast.text.c_str(), nullptr, wrap);
        record_text(toast.text, plate);
        top = plate.bottom() + px(6);
    }
    ImGui::End();
    std::erase_if(toasts_, [](const Toast& toast) { return toast.seconds_left <= 0; });
}

} // namespace ghostline
