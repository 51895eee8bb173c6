#include "support/catch.h"
#include "support/folders.h"
#include "window/joysticks.h"

namespace ghostline::test {

TEST_CASE("A pad that has been set up works, from then on and in later runs") {
    const ScratchFolder scratch;
    const std::vector<PadReading> pressed{{"Odd pad", {0, 0, 1, -1}}};
    std::vector<WindowEvent> events;
    Pads pads(scratch / "pads.json");
    pads.poll(pressed, events);
    pads.poll(pressed, events);
    REQUIRE(events.size() == 1);
    CHECK(std::get<UnknownPadChanged>(events[0]).name == "Odd pad");

    pads.add({"Odd pad", {{PadControl::a, 2}, {PadControl::rt, 3, 1, -1}}});
    Pads(scratch / "pads.json").poll(pressed, events);
    REQUIRE(events.size() == 3);
    CHECK(std::get<UnknownPadChanged>(events[1]).is_set_up);
    CHECK(std::get<PadChanged>(events[2]) == PadChanged{{PadControl::a}});
}

TEST_CASE("SDL's mappings are taken with or without a checksum, as files really hold them") {
    CHECK(without_checksums(
              "\xef\xbb\xbf# Linux\r\n\r\n0300fa675e040000120b000015050000,Pad,a:b0,\r\n") ==
          "030000005e040000120b000015050000,Pad,a:b0,\n");
}

TEST_CASE("A well-known pad with newer firmware than any table gets its family's mapping") {
    const std::string dual_sense = "050000004c050000e60c000099990000";
    CHECK(
        family_mapping(dual_sense, 13, 6, 1).starts_with(dual_sense + ",Gamepad,a:b0,b:b1,x:b3,"));
    CHECK(family_mapping(dual_sense, 5, 2, 0).empty());
}

} // namespace ghostline::test
