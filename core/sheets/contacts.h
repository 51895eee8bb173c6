// Seams between tiles that are too few, or too unlike, to learn from as `check_tiles` does: slopes,
// overhangs and transitions.
#pragma once

#include "sheets/seams.h"

namespace ghostline::sheets {

class Contacts {
public:
    /// The image must outlive this.
    Contacts(const Image& image, const Geometry& geometry) : image_(&image), geometry_(geometry) {}

    /// Compares the pixels from `first` up to `last` along the side at which `b` lies from `a`. It
    /// is a seam if many are solid on one side only, or of colours that the other tile never has.
    void check(Point a, Point b, Side side, int first, int last);
    void check(Point a, Point b, Side side);

    std::vector<Seam> seams() const { return seams_; }

    /// The share of a part of one tile that is in the colours of another.
    double share_like(Point tile, Rect part, Point other);

private:
    const std::vector<Color>& colors_of(Point tile);

    const Image* image_;
    Geometry geometry_;
    std::map<Point, std::vector<Color>> colors_;
    std::vector<Seam> seams_;
};

/// Makes a transition of each set whose edges fade into the fill of another, and not into air. Its
/// inside is the first other set that has the same fill, or else itself.
void find_transitions(const Image& image, const Geometry& geometry, std::vector<Autotile>& sets);

/// The tile that is joined all round.
std::optional<Point> fill_of(const Autotile& set);

} // namespace ghostline::sheets
