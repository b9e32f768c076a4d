#include "manyheads/kernels/adamw.hpp"

#include "manyheads/kernels/simd.hpp"

namespace manyheads {

using simd::Floats;

void adamw_update(const AdamStep& step, Index count, const float* gradients, float* means,
                  float* variances, float* values) {
  simd::for_each_vector(count, [=](auto at) {
    const Floats gradient = at.load(gradients) * step.gradient_scale;
    const Floats mean = at.load(means) * step.beta1 + gradient * (1 - step.beta1);
    const Floats variance =
        at.load(variances) * step.beta2 + gradient * gradient * (1 - step.beta2);
    at.store(means, mean);
    at.store(variances, variance);
    const Floats deviation = xsimd::sqrt(variance * step.variance_scale) + step.epsilon;
    at.store(values, at.load(values) * step.shrink - mean * step.step_size / deviation);
  });
}

float sum_of_squares(const float* values, Index count) {
  // In short runs, which the processor can overlap, and which round less.
  double sum = 0;
  for_each_block({0, count}, 16 * simd::kLanes, [&](Range run) {
    sum += simd::dot(values + run.begin, values + run.begin, run.size());
  });
  return static_cast<float>(sum);
}

}  // namespace manyheads
