#include "gl/picture_pages.h"
#include "image/compositor.h"
#include "support/catch.h"

namespace ghostline::test {

TEST_CASE("A picture too large for one texture is drawn the same from several") {
    Image image({23, 9});
    for_each_point(image.bounds(), [&](Point point) {
        image.at(point) = rgb(static_cast<std::uint32_t>(point.x << 8 | point.y));
    });
    const Picture picture = std::make_shared<const Image>(image);
    const Flips flips = Flips::from_bits(GENERATE(range(0U, 8U)));
    const Size size = flips.has(Flip::diagonal) ? Size{14, 40} : Size{40, 14};
    const Quad quad{rect_at({3, 2}, size), {2, 1, 20, 7}, flips};
    DrawList whole({.size = {48, 48}});
    DrawList pieced = whole;
    whole.add(picture, quad);

    std::vector<QuadPiece> pieces;
    cut_into_pieces(quad, image.bounds(), 8, pieces);
    for (const auto& [page, source, target] : pieces) {
        CHECK(std::max(page.width, page.height) <= 8);
        CHECK(source.grown(1).clipped(image.bounds()).joined(page) == page);
        pieced.add(picture,
                   {Rect::between(rounded(target.origin()), rounded(target.end())), source, flips});
    }
    CHECK(composite(pieced) == composite(whole));
}

} // namespace ghostline::test
