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

void exponentiate_columns(View panel, float* factors) {
  // One vector of columns at a time: with two, exp's constants push the sums out of the registers.
  for (Index col = 0; col < panel.cols; col += kLanes) {
    float* const first = panel.data + col;
    Floats maximum(kLowest);
    for (Index row = 0; row < panel.rows; ++row) {
      maximum = simd::fast_max(maximum, simd::load(first + row * panel.stride));
    }
    Floats sum(0.0F);
    float* scores = first;
    for (Index left = panel.rows; left > 0; --left, scores += panel.stride) {
      const Floats weights = simd::exp_nonpositive(simd::load(scores) - maximum);
      simd::store(scores, weights);
      sum += weights;
    }
    simd::store(factors + col, inverse_or_zero(sum));
  }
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
