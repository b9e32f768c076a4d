#include "manyheads/kernels/activation.hpp"

#include <array>

#include "manyheads/kernels/simd.hpp"

namespace manyheads {
namespace {

using simd::Floats;

Floats sigmoid(Floats x) {
  const Floats small = simd::exp_nonpositive(-xsimd::abs(x));
  return xsimd::select(x < Floats(0.0F), small, Floats(1.0F)) / (1.0F + small);
}

// x·Φ(x), with erfc from Abramowitz and Stegun's formula 7.1.26 (error below 1.5e-7).
Floats gelu(Floats x) {
  constexpr std::array kPolynomial{1.061405429F, -1.453152027F, 1.421413741F, -0.284496736F,
                                   0.254829592F};
  const Floats t = 1.0F / simd::multiply_add(xsimd::abs(x), Floats(0.2316419F), Floats(1.0F));
  Floats sum(kPolynomial[0]);
  for (std::size_t term = 1; term < kPolynomial.size(); ++term) {
    sum = simd::multiply_add(sum, t, Floats(kPolynomial[term]));
  }
  const Floats tail = 0.5F * t * sum * simd::exp_nonpositive(-0.5F * x * x);
  return x * xsimd::select(x < Floats(0.0F), tail, 1.0F - tail);
}

// ½x·(1 + tanh u) is x·sigmoid(2u).
Floats gelu_tanh(Floats x) { return x * sigmoid(1.59576912F * (x + 0.044715F * x * x * x)); }

}  // namespace

void activate(Activation activation, ConstView x, View y) {
  switch (activation) {
    case Activation::kGelu:
      simd::transform(x, y, [](Floats value) { return gelu(value); });
      break;
    case Activation::kGeluTanh:
      simd::transform(x, y, [](Floats value) { return gelu_tanh(value); });
      break;
    case Activation::kSilu:
      simd::transform(x, y, [](Floats value) { return value * sigmoid(value); });
      break;
    case Activation::kRelu:
      simd::transform(x, y, [](Floats value) { return simd::at_least(value, Floats(0.0F)); });
      break;
  }
}

void silu_backward(ConstView x, View gradient) {
  simd::combine(x, gradient, [](Floats value, Floats slope) {
    const Floats open = sigmoid(value);
    return slope * open * (1.0F + value * (1.0F - open));
  });
}

}  // namespace manyheads
