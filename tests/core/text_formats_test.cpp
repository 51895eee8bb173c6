#include "formats/inputs_text.h"
#include "formats/sketch.h"
#include "support/catch.h"
#include "support/levels.h"

namespace ghostline::test {

TEST_CASE("A sketch gives its terrain and entities their places") {
    const Project project = level(R"(
        .o..E
        S^^==
        ###)");
    const Area& area = first_area(project);
    CHECK(area.bounds == Rect{0, 0, 80, 48});
    CHECK(first_entity<Spawn>(area)->position == Point{8, 32});
    CHECK(first_entity<Coin>(area)->position == Point{24, 8});
    CHECK(bounds_of(*first_entity<Exit>(area)) == Rect{64, 0, 16, 16});
    CHECK(bounds_of(*first_entity<Killzone>(area)) == Rect{16, 24, 32, 8});
    CHECK(terrain_of(area).at({3, 1}) == 2);
    CHECK(terrain_of(area).at({2, 2}) == 1);
    CHECK(terrain_of(area).at({3, 2}) == 0);
}

TEST_CASE("A sketch reads the same as people save it") {
    const std::string saved = GENERATE("\xef\xbb\xbf.S.oE\n#####", ".S.oE\r\n#####\r\n\r\n",
                                       ".S.oE\r#####\r", ".s.Oe  \t\n#####\n   \n");
    CHECK(project_from_sketch(saved, "A") == project_from_sketch(".S.oE\n#####\n", "A"));
}

TEST_CASE("A bad sketch is refused with the place and the cause") {
    using namespace std::string_literals;
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"S.\n#x", "line 2, column 2: \"x\" is not one of"},
        {"S.é", "line 1, column 3: \"é\""},
        {"S\t#", "line 1, column 2: a tab"},
        {"S.S", "line 1, column 3: a second spawn"},
        {"\n \n", "empty"},
        {"\xff\xfeS\0#\0"s, "UTF-16"},
        {std::string(4097, '#'), "past the limit of 4096"},
    }));
    CHECK_FAILS_SAYING(project_from_sketch(text, "A"), message);
}

TEST_CASE("Inputs are runs of held actions, with comments, in any case") {
    const Inputs pressed = parse_inputs(
        "\xef\xbb\xbf# start\r\n2\r\n\r\n 1 Right\tDASH # go\r\n0 left\r\n1 right dash");
    const Input dash_right{Button::right, Button::dash};
    CHECK(pressed == Inputs{{}, {}, dash_right, dash_right});
    CHECK(format_inputs(pressed) == "2\n2 right dash\n");
}

TEST_CASE("Any kind of space separates the words of inputs") {
    CHECK(parse_inputs("\u00a0\n2\u00a0right\u202fdash\u3000\n\u20091\u00a0# wait") ==
          parse_inputs("2 right dash\n1"));
}

TEST_CASE("Bad inputs are refused with the line and the cause") {
    CHECK_FAILS_SAYING(parse_inputs("1\n2 jmup"), "line 2: \"jmup\" is not one of: left");
    CHECK_FAILS_SAYING(parse_inputs("right"), "line 1: expected a whole number of ticks");
    CHECK_FAILS_SAYING(parse_inputs("-3 left"), "line 1: expected a whole number of ticks");
    CHECK_FAILS_SAYING(parse_inputs("99999999999999999999999 left"), "limit");
}

} // namespace ghostline::test
