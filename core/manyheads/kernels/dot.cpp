#include "manyheads/kernels/dot.hpp"

#include <algorithm>
#include <array>

#include "manyheads/kernels/weight_simd.hpp"

namespace manyheads {
namespace {

using simd::Floats;
using simd::kLanes;

// Rows of the weight that are read side by side.
constexpr Index kStreams = 4;

template <Index Count>
using DotSums = std::array<Floats, Count>;

// Calls tile(rows) for Outputs rows at a time, and puts the sums of what it returns, token by
// token, in y. The rows lie far apart, so that each is part of a long run for the processor to
// fetch ahead in. Where they don't come out even, the last row is read again.
template <Index Tokens, Index Outputs, class Tile>
[[gnu::always_inline]] inline void for_each_tile(View y, Write write, Tile tile) {
  const Index run = whole_blocks(y.cols, Outputs);
  for (Index first = 0; first < run; ++first) {
    std::array<Index, Outputs> rows{};
    for (Index output = 0; output < Outputs; ++output) {
      rows[output] = std::min(first + output * run, y.cols - 1);
    }
    const auto totals = simd::totals(tile(rows));
    for (Index output = 0; output < Outputs; ++output) {
      for (Index token = 0; token < Tokens && first + output * run < y.cols; ++token) {
        float& out = y(token, rows[output]);
        out = (write == Write::kAdd ? out : 0.0F) + totals[token * Outputs + output];
      }
    }
  }
}

template <Index Count>
DotSums<Count> zeros() {
  DotSums<Count> sums{};
  sums.fill(Floats(0.0F));
  return sums;
}

template <Index Tokens, Index Outputs>
void dot_floats(ConstView x, ConstView weight, View y, Write write) {
  for_each_tile<Tokens, Outputs>(y, write, [&](const auto& rows) {
    auto sums = zeros<Tokens * Outputs>();
    simd::for_each_vector(x.cols, [&](auto at) {
      for (Index output = 0; output < Outputs; ++output) {
        const Floats weights = at.load(weight.row(rows[output]));
        for (Index token = 0; token < Tokens; ++token) {
          Floats& sum = sums[token * Outputs + output];
          sum = simd::multiply_add(at.load(x.row(token)), weights, sum);
        }
      }
    });
    return sums;
  });
}

template <class Type>
[[gnu::noinline]] void dot_halves(const float* x, const Weight& weight, View y, Write write) {
  const auto stored = weight.stored<std::uint16_t>();
  for_each_tile<1, kStreams>(y, write, [&](const auto& rows) {
    auto sums = zeros<kStreams>();
    MANYHEADS_PLAIN_LOOP
    for (Index col = 0; col < stored.cols; col += kLanes) {
      for (Index output = 0; output < kStreams; ++output) {
        sums[output] = simd::multiply_add(simd::load(x + col),
                                          Type::load(&stored(rows[output], col)), sums[output]);
      }
    }
    return sums;
  });
}

#ifdef __wasm_simd128__
// WebAssembly multiplies eight 16-bit integers at once and only four floats, so for 8-bit weights
// the token is rounded to 16 bits. That errs 256 times less than the weights do.
using Operand = std::int16_t;

// Returns the size of one step.
float to_operands(const float* x, Index count, Operand* to) {
  const float largest = simd::largest_size(x, count);
  const float inverse = largest > 1e-33F ? 32767 / largest : 0;
  MANYHEADS_PLAIN_LOOP
  for (Index col = 0; col < count; col += kLanes) {
    const v128_t rounded = simd::multiply_add(simd::load(x + col), inverse, simd::kWholeRounder);
    wasm_v128_store64_lane(to + col, wasm_i16x8_shuffle(rounded, rounded, 0, 2, 4, 6, 0, 2, 4, 6),
                           0);
  }
  return largest / 32767;
}

Floats dot_block(const Operand* x, const std::int8_t* weights) {
  const auto eight = [&](Index col) {
    return wasm_i32x4_dot_i16x8(wasm_i16x8_load8x8(weights + col), wasm_v128_load(x + col));
  };
  return wasm_f32x4_convert_i32x4(
      wasm_i32x4_add(wasm_i32x4_add(eight(0), eight(8)), wasm_i32x4_add(eight(16), eight(24))));
}
#else
using Operand = float;

float to_operands(const float* x, Index count, Operand* to) {
  std::copy_n(x, count, to);
  return 1;
}

Floats dot_block(const Operand* x, const std::int8_t* weights) {
  Floats sum = simd::load(x) * simd::Int8::load(weights);
  for (Index col = kLanes; col < kInt8Block; col += kLanes) {
    sum = simd::multiply_add(simd::load(x + col), simd::Int8::load(weights + col), sum);
  }
  return sum;
}
#endif

[[gnu::noinline]] void dot_bytes(const Operand* x, float step, const Weight& weight, View y,
                                 Write write) {
  const auto stored = weight.stored<std::int8_t>();
  const ConstView scales{weight.scales + weight.first / kInt8Block, weight.rows,
                         weight.cols / kInt8Block, weight.stride / kInt8Block};
  for_each_tile<1, kStreams>(y, write, [&](const auto& rows) {
    auto sums = zeros<kStreams>();
    MANYHEADS_PLAIN_LOOP
    for (Index block = 0; block < scales.cols; ++block) {
      const Index col = block * kInt8Block;
      for (Index output = 0; output < kStreams; ++output) {
        sums[output] = simd::multiply_add(dot_block(x + col, &stored(rows[output], col)),
                                          Floats(scales(rows[output], block)), sums[output]);
      }
    }
    for (Floats& sum : sums) {
      sum *= step;
    }
    return sums;
  });
}

}  // namespace

void dot_rows(ConstView x, ConstView weight, View y, Write write) {
  for_each_block({0, x.rows}, 4, [&](Range tokens) {
    constexpr std::array kKernels{dot_floats<1, kStreams>, dot_floats<2, 2>, dot_floats<3, 2>,
                                  dot_floats<4, 2>};
    kKernels[tokens.size() - 1](x.slice_rows(tokens), weight, y.slice_rows(tokens), write);
  });
}

bool can_dot(const Weight& weight) {
  if (weight.type == WeightType::kInt8) {
    return weight.first % kInt8Block == 0 && weight.cols % kInt8Block == 0;
  }
  return weight.type == WeightType::kF32 || weight.cols % kLanes == 0;
}

void dot_rows(Context& context, ConstView x, const Weight& weight, View y, Write write) {
  // For 8-bit weights, each row is a token's step and then its operands.
  const View rounded =
      context.scratch(weight.type == WeightType::kInt8 ? x.rows : 0, kLanes + x.cols);
  const auto operands = [&](Index token) {
    return reinterpret_cast<Operand*>(rounded.row(token) + kLanes);
  };
  for (Index token = 0; token < rounded.rows; ++token) {
    rounded(token, 0) = to_operands(x.row(token), x.cols, operands(token));
  }
  const auto dot_part = [&](Range outputs) {
    const Weight part = weight.slice_rows(outputs);
    if (weight.type == WeightType::kF32) {
      dot_rows(x, part.stored<float>(), y.slice_cols(outputs), write);
      return;
    }
    for (Index token = 0; token < x.rows; ++token) {
      const View out = y.part(token, 1).slice_cols(outputs);
      if (weight.type == WeightType::kInt8) {
        dot_bytes(operands(token), rounded(token, 0), part, out, write);
      } else if (weight.type == WeightType::kF16) {
        dot_halves<simd::F16>(x.row(token), part, out, write);
      } else {
        dot_halves<simd::BF16>(x.row(token), part, out, write);
      }
    }
  };
  // Fetching a weight takes about as long as ten multiply-adds.
  const double work = 10.0 * static_cast<double>(weight.rows) * static_cast<double>(weight.cols);
  // Claiming an item costs a trip to another core, and a short run of memory is slow to get going.
  constexpr Index kWeightsInAnItem = 48 << 10;
  const Index grain = 16 * whole_blocks(kWeightsInAnItem / 16, std::max<Index>(weight.cols, 1));
  context.parallel_for(whole_blocks(weight.rows, grain), work, [&](Range items, Index /*thread*/) {
    // Later tokens find a block's weights in the cache.
    for_each_block(items.times(grain).below(weight.rows), x.rows > 1 ? 64 : weight.rows, dot_part);
  });
}

}  // namespace manyheads
