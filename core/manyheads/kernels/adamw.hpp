#pragma once

#include "manyheads/base/matrix.hpp"

namespace manyheads {

struct AdamStep {
  float beta1;
  float beta2;
  float epsilon;
  float gradient_scale;  // from clipping
  float shrink;          // 1 − rate·weight decay
  float step_size;       // rate/(1 − β₁ᵗ)
  float variance_scale;  // 1/(1 − β₂ᵗ)
};

// One AdamW update of `count` values and of their running mean and variance.
void adamw_update(const AdamStep& step, Index count, const float* gradients, float* means,
                  float* variances, float* values);

float sum_of_squares(const float* values, Index count);

}  // namespace manyheads
