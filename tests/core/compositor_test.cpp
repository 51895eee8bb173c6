#include "image/compositor.h"
#include "image/png.h"
#include "support/catch.h"

namespace ghostline::test {
namespace {

/// Three pixels by two, numbered row by row in their red.
Picture numbered() {
    Image image({3, 2});
    for_each_point(image.bounds(),
                   [&](Point at) { image.at(at) = rgb((1 + at.x + 3 * at.y) << 16); });
    return std::make_shared<const Image>(image);
}

std::string numbers_after(Flips flips, Size size) {
    DrawList list({.size = size});
    list.draw(numbered(), {0, 0, 3, 2}, to_real(rect_at({}, size)), flips);
    const Image image = composite(list);
    std::string numbers;
    for_each_point(image.bounds(), [&](Point at) { numbers += std::to_string(image.at(at).red); });
    return numbers;
}

} // namespace

TEST_CASE("The diagonal flip comes before the mirrors") {
    CHECK(numbers_after({}, {3, 2}) == "123456");
    CHECK(numbers_after({Flip::x}, {3, 2}) == "321654");
    CHECK(numbers_after({Flip::y}, {3, 2}) == "456123");
    CHECK(numbers_after({Flip::diagonal}, {2, 3}) == "142536");
    CHECK(numbers_after({Flip::diagonal, Flip::x}, {2, 3}) == "415263"); // a quarter turn clockwise
}

TEST_CASE("Scaling repeats pixels and never blurs them") {
    CHECK(numbers_after({}, {6, 2}) == "112233445566");
}

TEST_CASE("Blending works on straight alpha") {
    const Color half_red{255, 0, 0, 128};
    CHECK(blend({}, half_red) == half_red);
    CHECK(blend(black, half_red) == Color{128, 0, 0, 255});
}

TEST_CASE("A PNG gives back its pixels, and a cut one is an error") {
    const std::string bytes = encode_png(*numbered());
    CHECK(decode_image(bytes) == *numbered());
    for (const std::size_t length : {std::size_t{10}, std::size_t{40}, bytes.size() - 20}) {
        CHECK_FAILS_SAYING(decode_image(bytes.substr(0, length)), "is cut short or damaged");
    }
    CHECK_FAILS_SAYING(decode_image("hello"), "is in no format that Ghostline knows");
}

TEST_CASE("A PNG with the fewest colours has a palette where it can, and loses nothing") {
    const int colors = GENERATE(1, 256, 257);
    Image image({300, 3});
    for_each_point(image.bounds(), [&](Point at) {
        const int which = (at.x + at.y) % colors;
        image.at(at) = {static_cast<std::uint8_t>(which), static_cast<std::uint8_t>(which / 256), 7,
                        static_cast<std::uint8_t>(255 - which)};
    });
    const std::string png = encode_png(image, PngColors::fewest);
    CHECK((png.find("PLTE") != std::string::npos) == (colors <= 256));
    CHECK(decode_image(png) == image);
}

} // namespace ghostline::test
