#pragma once

#include <cstdint>
#include <vector>

#include "manyheads/train/loss.hpp"

namespace manyheads {

// What switching heads off does to the loss. A head's number is layer·heads + head.
struct Pruning {
  struct Curve {
    std::vector<Index> order;
    std::vector<double> losses;  // [n]: with the first n heads of `order` off
  };

  double loss = 0;                 // with every head on
  std::vector<double> importance;  // the rise in loss with just that head off
  Curve least_first;
  Curve random;
  Curve most_first;
};

Pruning measure_pruning(const Transformer& model, const Examples& examples, std::uint64_t seed);

}  // namespace manyheads
