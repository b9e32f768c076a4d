#pragma once

#include <vector>

#include "manyheads/base/matrix.hpp"

namespace manyheads {

// All min(rows, cols) of them, largest first. The work is cubic, so sides are limited to 1,024.
std::vector<double> singular_values(ConstView matrix);

}  // namespace manyheads
