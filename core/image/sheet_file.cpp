#include "image/sheet_file.h"

#include "base/error.h"
#include "image/aseprite.h"
#include "image/png.h"

#include <fmt/core.h>

namespace ghostline {

SheetFile decode_sheet(std::string_view bytes) try {
    if (bytes.empty()) {
        throw Error("the file is empty");
    }
    if (aseprite::has_signature(bytes)) {
        return aseprite::flatten(aseprite::parse(bytes));
    }
    SheetFile sheet;
    sheet.frames.push_back({decode_image(bytes)});
    return sheet;
} catch (const Error& error) {
    throw Error(fmt::format("{}; try exporting a PNG from the program that drew it", error.what()));
}

} // namespace ghostline
