#include "manyheads/train/fit_pattern.hpp"

#include <algorithm>
#include <cmath>

#include "manyheads/attention/attend.hpp"
#include "manyheads/base/random.hpp"
#include "manyheads/kernels/adamw.hpp"

namespace manyheads {
namespace {

constexpr float kPeakRate = 0.2F;
// Keeps the gradient −target/weight finite.
constexpr float kLeastWeight = 1e-20F;

void check_rows(ConstView target) {
  for (Index row = 0; row < target.rows; ++row) {
    float total = 0;
    for (Index col = 0; col < target.cols; ++col) {
      total += target(row, col) >= 0 ? target(row, col) : NAN;
    }
    require(std::abs(total - 1) < 1e-3F, "row ", row,
            " of target needs weights of 0 or more that add up to 1");
  }
}

}  // namespace

PatternFit fit_pattern(ConstView target, const FitOptions& options) {
  const Index tokens = target.rows;
  require(tokens > 0 && target.cols == tokens, "target must be square, and not empty");
  require_at_least("headDim", options.head_dim, 1);
  check_rows(target);

  PatternFit fit{{tokens, options.head_dim}, {tokens, options.head_dim}, {tokens, tokens}};
  const Index size = fit.queries.size();
  Random random(options.seed);
  for (Index i = 0; i < size; ++i) {
    fit.queries.data[i] = random.centred();
    fit.keys.data[i] = random.centred();
  }

  // For the queries and then the keys: the gradient, its running mean and its running variance.
  const Matrix state = Matrix::zeros(6, size);
  // With the identity for values, a head's output is its weights, and so is what the loss sees.
  const Matrix squares = Matrix::zeros(3 * tokens, tokens);
  const auto thin = [&](float* data) { return Heads{data, 1, tokens, options.head_dim}; };
  const auto square = [&](Index i) { return Heads{squares.row(i * tokens), 1, tokens, tokens}; };
  const Heads q = thin(fit.queries.data);
  const Heads k = thin(fit.keys.data);
  const Heads identity = square(0);
  const Heads out = square(1);
  for (Index i = 0; i < tokens; ++i) {
    squares(i, i) = 1;
  }

  const AttendOptions attending{.mask = {.causal = options.causal}};
  // The variance forgets quickly, so that steps stay long as the gradients of a near match shrink.
  AdamStep adam{.beta1 = 0.9F,
                .beta2 = 0.9F,
                .epsilon = 1e-6F,
                .gradient_scale = 1,
                .shrink = 1,
                .step_size = 0,
                .variance_scale = 1};
  Context context;
  for (Index left = options.steps;; --left) {
    attend(context, q, k, identity, attending, out, fit.weights.data);
    fit.match = 0;
    for (Index i = 0; i < fit.weights.size(); ++i) {
      const float wanted = target(i / tokens, i % tokens);
      fit.match += std::min(wanted, fit.weights.data[i]) / static_cast<float>(tokens);
      out.data[i] = -wanted / std::max(fit.weights.data[i], kLeastWeight);
    }
    if (left <= 0) {
      return fit;
    }
    attend_backward(context, q, k, identity, fit.weights.data, attending, out, thin(state.row(0)),
                    thin(state.row(3)), square(2));
    adam.step_size = kPeakRate * static_cast<float>(left) / static_cast<float>(options.steps);
    adamw_update(adam, size, state.row(0), state.row(1), state.row(2), q.data);
    adamw_update(adam, size, state.row(3), state.row(4), state.row(5), k.data);
  }
}

}  // namespace manyheads
