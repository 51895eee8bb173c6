#include "server/game_server.h"
#include "support/catch.h"

#include <httplib.h>

namespace ghostline::test {

TEST_CASE("The editor serves the latest export and nothing else, on loopback") {
    GameServer server;
    const std::string address = server.serve({{"index.html", "old"}});
    CHECK(server.serve({{"index.html", "new"}}) == address);
    REQUIRE(address.starts_with("http://127.0.0.1:"));
    httplib::Client client(address.substr(0, address.size() - 1));
    CHECK(client.Get("/?area=One")->body == "new");
    CHECK(client.Get("/../CMakeCache.txt")->status == 404);
    CHECK(client.Get("/", httplib::Headers{{"Host", "example.org"}})->status == 404);
}

} // namespace ghostline::test
