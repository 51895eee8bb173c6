#include "export/exported.h"
#include "support/catch.h"

using namespace ghostline;

TEST_CASE("exported files get safe and distinct names") {
    FileNames names;
    CHECK(names.take("The Vault", "area") == "the-vault");
    CHECK(names.take("../the\\vault\n", "area") == "the-vault-2");
    CHECK(names.take("the vault 2", "area") == "the-vault-2-2");
    CHECK(names.take("..", "area") == "area");
    CHECK(names.take("Con", "area") == "con-area");
}
