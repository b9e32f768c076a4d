#pragma once

#include <chrono>
#include <ostream>

#include "manyheads/base/checks.hpp"

namespace manyheads::cli {

// A bar that redraws in place on a terminal. Elsewhere it is printed only with a held-out loss.
class Progress {
 public:
  Progress(std::ostream& out, bool terminal, Index first_step, Index steps);

  void step(Index done, double loss);
  void held_out(Index done, double loss);

 private:
  void draw(Index done);

  std::ostream& out_;
  bool terminal_;
  Index first_step_;
  Index steps_;
  double smoothed_loss_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace manyheads::cli
