#include "dispatch/import.h"
#include "formats/json_text.h"
#include "support/catch.h"
#include "support/folders.h"

#include <nlohmann/json.hpp>

namespace ghostline::test {
namespace {

std::string many_of(std::string_view piece, int times) {
    std::string text;
    for (; times > 0; --times) {
        text += piece;
    }
    return text;
}

} // namespace

TEST_CASE("A file of too many things is refused before its damaged end is reached") {
    const ScratchFolder scratch;
    const auto open = [&](const std::string& name, const std::string& text) {
        read_foreign(scratch.write(name, text));
    };
    CHECK_FAILS_SAYING(open("a.tmx", "<map>" + many_of("<object />", 100'001)), "100000 entities");
    CHECK_FAILS_SAYING(open("b.tmx", std::string(5'000'001, '<')), "5000000 XML tags");
    CHECK_FAILS_SAYING(open("c.tmj", R"({"objects": [)" + many_of("{},", 100'001)),
                       "100000 entities");
    CHECK_FAILS_SAYING(open("d.ldtk", "[" + many_of(std::string(1000, ','), 17'001)),
                       "17000000 values");
}

TEST_CASE("Commas and brackets inside text count towards no limit") {
    const std::string text(4'000'001, '[');
    CHECK_FAILS_SAYING(parse_json(R"(["\\", )" + text), "4000000 lists");
    CHECK(parse_json(R"(["\")" + text + R"("])").size() == 1);
}

} // namespace ghostline::test
