#include "benchmarks/benchmarks.h"

namespace ghostline::bench {

void tilesets() {}

} // namespace ghostline::bench
