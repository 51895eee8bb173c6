// The cells of a layer as text, one string to a row: fast to read, and a small edit is a small
// diff.
#pragma once

#include "formats/json_place.h"
#include "model/layer.h"

namespace ghostline {

/// `cells` is the layer's extent. Short rows, and missing ones, are empty from there on.
void read_rows(const JsonPlace& rows, Rect cells, Layer& layer);
std::vector<std::string> write_rows(const Layer& layer, Rect cells);

} // namespace ghostline
