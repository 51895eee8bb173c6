#include "formats/json_text.h"
#include "support/catch.h"

#include <nlohmann/json.hpp>

namespace ghostline::test {

TEST_CASE("A string with a line to itself is read as any other is") {
    const std::string item = GENERATE(R"("1,0 . 2,3")", R"("")", R"("a\"b")", R"("a\\")",
                                      R"("a\",")", R"("\u00fc")", "\"ü\"");
    CAPTURE(item);
    CHECK(parse_json("[\n  " + item + ",\n  " + item + ",\n  \"last\"\n]") ==
          parse_json("[" + item + "," + item + ",\"last\"]"));
    CHECK(parse_json("[\n  " + item + ",\n  1]")[0] == parse_json(item));
}

TEST_CASE("A fault after such strings is placed by its line and column") {
    CHECK_FAILS_SAYING(parse_json("[\n  \"row\",\n  \"row\",\n  oops]"), "line 4, column 3");
    CHECK_FAILS_SAYING(parse_json("[\n  \"a\tb\",\n  1]"), "line 2");
    CHECK_FAILS_SAYING(parse_json("[\n  \"row,\n  \"row\",\n  1]"), "control character");
}

} // namespace ghostline::test
