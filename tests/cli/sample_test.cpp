#include "cli/run_command.h"
#include "support/catch.h"
#include "support/folders.h"

namespace ghostline::test {

TEST_CASE("The sample keeps its promises, and its routes arrive") {
    const CommandResult result = run_command({"check", source_path("samples/heist"), "--json"});
    INFO(result.out);
    CHECK(result.code == 0);
    CHECK(result.json()["areas"].size() == 6);
}

TEST_CASE("The sample is stored exactly as the editor would save it") {
    const ScratchFolder scratch;
    REQUIRE(run_command({"import", source_path("samples/heist"), "-o", scratch / "copy"}).code ==
            0);
    CHECK(files_in(scratch / "copy") == files_in(source_path("samples/heist")));
}

} // namespace ghostline::test
