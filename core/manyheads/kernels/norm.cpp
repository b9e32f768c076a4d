#include "manyheads/kernels/norm.hpp"

#include <cmath>

#include "manyheads/kernels/simd.hpp"

namespace manyheads {
namespace {

using simd::Floats;

float inverse_rms(const float* row, Index size, float epsilon) {
  return 1 / std::sqrt(simd::dot(row, row, size) / static_cast<float>(size) + epsilon);
}

}  // namespace

void layer_norm(ConstView x, const float* gain, const float* bias, float epsilon, View y) {
  for (Index row = 0; row < x.rows; ++row) {
    const float* in = x.row(row);
    float* out = y.row(row);
    Floats sum(0.0F);
    simd::for_each_vector(x.cols, [&](auto at) { sum += at.load(in); });
    const float mean = xsimd::reduce_add(sum) / static_cast<float>(x.cols);
    simd::for_each_vector(x.cols, [&](auto at) { at.store(out, at.load(in) - mean); });
    const float factor = inverse_rms(out, x.cols, epsilon);
    simd::for_each_vector(x.cols, [&](auto at) {
      at.store(out, simd::multiply_add(at.load(out) * factor, at.load(gain), at.load(bias)));
    });
  }
}

void rms_norm(ConstView x, const float* gain, float epsilon, View y) {
  for (Index row = 0; row < x.rows; ++row) {
    const float* in = x.row(row);
    float* out = y.row(row);
    const float factor = inverse_rms(in, x.cols, epsilon);
    simd::for_each_vector(x.cols,
                          [&](auto at) { at.store(out, at.load(in) * factor * at.load(gain)); });
  }
}

void rms_norm_backward(ConstView x, const float* gain, float epsilon, ConstView dy, View dx,
                       float* dgain) {
  for (Index row = 0; row < x.rows; ++row) {
    const float* in = x.row(row);
    const float* slopes = dy.row(row);
    float* out = dx.row(row);
    const float factor = inverse_rms(in, x.cols, epsilon);
    Floats along(0.0F);  // the part of the gradient that only lengthens x, which the norm undoes
    simd::for_each_vector(x.cols, [&](auto at) {
      const Floats product = at.load(in) * factor * at.load(slopes);
      at.store(dgain, at.load(dgain) + product);
      along += product * at.load(gain);
    });
    const float shrink = xsimd::reduce_add(along) * factor / static_cast<float>(x.cols);
    simd::for_each_vector(x.cols, [&](auto at) {
      at.store(out,
               at.load(out) + (at.load(slopes) * at.load(gain) - at.load(in) * shrink) * factor);
    });
  }
}

}  // namespace manyheads
