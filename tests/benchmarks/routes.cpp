#include "benchmarks/benchmarks.h"

namespace ghostline::bench {

void routes() {}

} // namespace ghostline::bench
