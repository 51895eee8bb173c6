#include "export/lasting_names.h"
#include "support/catch.h"

namespace ghostline::test {

TEST_CASE("Exported files get safe and distinct names") {
    LedgerPage files;
    CHECK(lasting_file_stem(files, "a", "The Vault", "area") == "the-vault");
    CHECK(lasting_file_stem(files, "b", "../the\\vault\n", "area") == "the-vault-2");
    CHECK(lasting_file_stem(files, "c", "the vault 2", "area") == "the-vault-2-2");
    CHECK(lasting_file_stem(files, "d", "..", "area") == "area");
    CHECK(lasting_file_stem(files, "e", "Con", "area") == "con-area");
}

TEST_CASE("A thing keeps its name and number, and those of a deleted one go to no other") {
    Ledger first;
    for (const char* key : {"deleted", "kept"}) {
        first.page("names").name(key, "Coin", "");
        first.page("numbers").number(key, 1);
    }
    Ledger second(first.text());
    CHECK(second.page("names").name("new", "Coin", "") == "Coin3");
    CHECK(second.page("names").name("kept", "Renamed", "") == "Coin2");
    CHECK(second.page("numbers").number("new", 1) == 3);
    CHECK(second.page("numbers").number("kept", 1) == 2);
    CHECK(Ledger(second.text()).page("names").name("deleted", "Back", "") == "Coin");
}

TEST_CASE("A terrain keeps its number when it is renamed or made deadly, but not when replaced") {
    Ledger first;
    lasting_terrain_number(first.page("terrains"), {1, 'm', "Moss"});
    lasting_terrain_number(first.page("terrains"), {2, '#', "Rock"});
    const auto number_after = [](const Ledger& ledger, const Terrain& terrain) {
        return lasting_terrain_number(Ledger(ledger.text()).page("terrains"), terrain);
    };
    CHECK(number_after(first, {1, 'm', "Lichen"}) == 0);
    CHECK(number_after(first, {1, 'm', "Moss", Collision::deadly}) == 0);
    CHECK(number_after(first, {1, 'm', "Lava", Collision::deadly}) == 2);

    Ledger without_moss(first.text());
    lasting_terrain_number(without_moss.page("terrains"), {2, '#', "Rock"});
    CHECK(number_after(without_moss, {1, 'm', "Ice"}) == 2);
    CHECK(number_after(without_moss, {1, 'm', "Moss"}) == 0);
}

TEST_CASE("Two things that two branches gave one name are told apart after the merge") {
    Ledger merged("[names]\r\nours\tCoin\r\ntheirs\tCoin\r\n[numbers]\nours\t4\ntheirs\t4\n");
    CHECK(merged.page("names").name("ours", "Coin", "") == "Coin");
    CHECK(merged.page("names").name("theirs", "Coin", "") == "Coin2");
    CHECK(merged.page("numbers").number("ours") == 4);
    CHECK(merged.page("numbers").number("theirs") == 5);
}

TEST_CASE("A damaged ledger is refused, and cannot send a file out of its folder") {
    CHECK_FAILS_SAYING(Ledger("[names]\n<<<<<<< HEAD\n"), "is damaged at \"<<<<<<< HEAD\"");
    CHECK_FAILS_SAYING(Ledger("[ids]\ncoin\t-1\n").page("ids").number("coin"), "is damaged");
    Ledger ledger("[files]\narea\t../outside\n");
    CHECK_FAILS_SAYING(lasting_file_stem(ledger.page("files"), "area", "Yard", "area"),
                       "is damaged");
}

} // namespace ghostline::test
