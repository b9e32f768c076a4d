#pragma once

#include <span>

#include "manyheads/kernels/panel.hpp"

namespace manyheads {

// Stands for factor · (table[first] + table[second]).
struct RowSum {
  Index first;
  Index second;
  float factor;
  float slope;  // the gradient of `factor`
};

// One row of y for each of `sums`.
void sum_rows(std::span<const RowSum> sums, ConstView table, View y, Write write);

// Adds to `dtable`, and to each sum's slope.
void sum_rows_backward(std::span<RowSum> sums, ConstView table, ConstView dy, View dtable);

}  // namespace manyheads
