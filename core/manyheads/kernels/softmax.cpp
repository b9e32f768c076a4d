#include "manyheads/kernels/softmax.hpp"

#include <cmath>
#include <limits>

#include "manyheads/kernels/simd.hpp"

namespace manyheads {
namespace {

using simd::Floats;
using simd::kLanes;

constexpr float kMasked = -std::numeric_limits<float>::infinity();
// Maxima start here and not at −∞, where an all-masked row would compute −∞ − −∞.
constexpr float kLowest = std::numeric_limits<float>::lowest();

Floats inverse_or_zero(Floats sum) {
  return xsimd::select(sum == Floats(0.0F), Floats(0.0F), 1.0F / sum);
}

}  // namespace

float softmax(float* scores, Index count) {
  Floats maxima(kLowest);
  simd::for_each_vector(
      count, [&](auto at) { maxima = simd::fast_max(maxima, at.load(scores, kMasked)); });
  const float maximum = xsimd::reduce_max(maxima);
  Floats sums(0.0F);
  simd::for_each_vector(count, [&](auto at) {
    const Floats weights = simd::exp_nonpositive(at.load(scores, kMasked) - maximum);
    at.store(scores, weights);
    sums += weights;
  });
  const float sum = xsimd::reduce_add(sums);
  const Floats factor = inverse_or_zero(Floats(sum));
  simd::for_each_vector(count, [&](auto at) { at.store(scores, at.load(scores) * factor); });
  return maximum + std::log(sum);
}

[[gnu::noinline]] void exponentiate_columns(View panel, float* factors) {
  Floats left_max(kLowest);
  Floats right_max(kLowest);
  for (Index row = 0; row < panel.rows; ++row) {
    left_max = simd::fast_max(left_max, simd::load(panel.row(row)));
    right_max = simd::fast_max(right_max, simd::load(panel.row(row) + kLanes));
  }
  Floats left_sum(0.0F);
  Floats right_sum(0.0F);
  for (Index row = 0; row < panel.rows; ++row) {
    float* scores = panel.row(row);
    const Floats left = simd::exp_nonpositive(simd::load(scores) - left_max);
    const Floats right = simd::exp_nonpositive(simd::load(scores + kLanes) - right_max);
    simd::store(scores, left);
    simd::store(scores + kLanes, right);
    left_sum += left;
    right_sum += right;
  }
  simd::store(factors, inverse_or_zero(left_sum));
  simd::store(factors + kLanes, inverse_or_zero(right_sum));
}

void softmax_backward(ConstView probabilities, View gradient, float factor) {
  for (Index row = 0; row < gradient.rows; ++row) {
    const float* weights = probabilities.row(row);
    float* slopes = gradient.row(row);
    const float mean = simd::dot(weights, slopes, gradient.cols);
    simd::for_each_vector(gradient.cols, [&](auto at) {
      at.store(slopes, at.load(weights) * (at.load(slopes) - mean) * factor);
    });
  }
}

}  // namespace manyheads
