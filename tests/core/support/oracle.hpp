#pragma once

// The definitions, written as plainly as possible in double precision. They share no code with the
// core, beyond reading its option structs.

#include <vector>

#include "manyheads/attention/layer.hpp"

namespace manyheads::test {

struct Grid {
  Index rows;
  Index cols;
  std::vector<double> values = std::vector<double>(rows * cols);

  static Grid of(ConstView matrix);
  double& operator()(Index row, Index col) { return values[row * cols + col]; }
  double operator()(Index row, Index col) const { return values[row * cols + col]; }
};

struct Expected {
  Grid output;   // [queries, heads·dim]
  Grid weights;  // [heads·queries, keys]
};

// q, k and v are [tokens, their heads·dim].
Expected naive_attention(const Grid& q, const Grid& k, const Grid& v, Index heads, Index kv_heads,
                         const AttendOptions& options);

Expected naive_layer(const Layer& layer, ConstView x, ConstView context,
                     const AttendOptions& options);

}  // namespace manyheads::test
