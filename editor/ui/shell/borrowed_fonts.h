// The system's fonts for letters that ours lack, as in testers' comments.
#pragma once

#include "shell/ui.h"

namespace ghostline {

class BorrowedFonts {
public:
    /// True if it added any of the letters to those that `widgets` builds its fonts with.
    bool borrow(const std::set<char32_t>& letters, const Host& host, WidgetContext& widgets);

private:
    std::set<char32_t> letters_seen_;
    /// By block of 256 letters, as asking takes a moment. Empty where there is none.
    std::map<char32_t, std::string> font_files_;
};

} // namespace ghostline
