#include "player/logbook.h"
#include "support/catch.h"
#include "support/folders.h"
#include "support/levels.h"

namespace ghostline::test {

TEST_CASE("A play-test has every sitting of one tester, though a kept one is damaged") {
    const ScratchFolder scratch;
    const auto sitting = [](std::string_view script) {
        return PlaySession{.attempts = {{.area = {1}, .version = {2}, .inputs = inputs(script)}}};
    };
    const Logbook first(scratch.path(), "../Heist");
    CHECK_FALSE(first.has_earlier_sittings());
    first.keep(sitting("5 right"));
    scratch.write("000002-cut-short.playtest", "{\"playtest\":1,");

    const auto [name, text] = Logbook(scratch.path(), "../Heist").play_test(sitting("7 left"));
    CHECK(name == first.play_test({}).first);
    CHECK(name.starts_with("heist-"));
    const PlayLog log = decode_play_log(text);
    REQUIRE(log.sittings.size() == 2);
    CHECK(log.sittings[0].ticks() == 5);
    CHECK(log.sittings[1].ticks() == 7);
}

} // namespace ghostline::test
