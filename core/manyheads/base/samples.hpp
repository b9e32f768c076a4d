#pragma once

#include <span>

#include "manyheads/base/matrix.hpp"

namespace manyheads {

// How a matrix's rows divide among the samples of a batch, which lie end to end.
struct Samples {
  Index rows;
  Index count;
  std::span<const Index> lengths;  // [count]; empty means that all are equally long

  [[nodiscard]] Index longest() const;
  // Whether the samples take up exactly the rows.
  [[nodiscard]] bool fit() const;

  // Calls visit(sample, its rows) on each that has any.
  template <class Visit>
  void for_each(Visit visit) const {
    Range own;
    for (Index sample = 0; sample < count; ++sample) {
      own = {own.end, own.end + (lengths.empty() ? rows / count : lengths[sample])};
      if (own.size() > 0) {
        visit(sample, own);
      }
    }
  }
};

}  // namespace manyheads
