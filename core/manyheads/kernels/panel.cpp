#include "manyheads/kernels/panel.hpp"

#include <array>
#include <utility>

#include "manyheads/kernels/simd.hpp"

namespace manyheads {

using simd::Floats;
using simd::kLanes;

const Index kPanelWidth = 2 * kLanes;

namespace {

// V8 loads all of a step's operands before it multiplies, so 8 sums, 2 panel vectors and 4
// broadcasts are the most that fit x86's 16 registers. AVX-512 has 32.
constexpr Index kTileRows = kLanes == 16 ? 8 : 4;

// The register tile: Rows rows of the product, from `a`'s row `first` on.
template <Index Rows>
[[gnu::always_inline]] inline void multiply_tile(const Factor& a, Index first, ConstView panel,
                                                 View out, Write write) {
  std::array<Floats, Rows> left{};
  std::array<Floats, Rows> right{};
  left.fill(Floats(0.0F));
  right.fill(Floats(0.0F));
  const float* column = a.data + first * a.row_step;
  const float* lanes = panel.data;
#pragma GCC unroll 1
  for (Index remaining = a.cols; remaining > 0; --remaining) {
    const Floats left_lanes = simd::load(lanes);
    const Floats right_lanes = simd::load(lanes + kLanes);
    for (Index row = 0; row < Rows; ++row) {
      const Floats value(column[row * a.row_step]);
      left[row] = simd::multiply_add(value, left_lanes, left[row]);
      right[row] = simd::multiply_add(value, right_lanes, right[row]);
    }
    column += a.col_step;
    lanes += panel.stride;
  }
  for (Index row = 0; row < Rows; ++row) {
    // Adding last keeps the running sums small, and so their rounding errors.
    if (write == Write::kAdd) {
      left[row] += simd::load(out.row(first + row));
      right[row] += simd::load(out.row(first + row) + kLanes);
    }
    simd::store(out.row(first + row), left[row]);
    simd::store(out.row(first + row) + kLanes, right[row]);
  }
}

// Whole tiles of Rows rows, then one smaller tile.
template <Index Rows>
void multiply_rows(Factor a, Index first, ConstView panel, View out, Write write) {
  for (; first + Rows <= a.rows; first += Rows) {
    multiply_tile<Rows>(a, first, panel, out, write);
  }
  if constexpr (Rows > 1) {
    if (first < a.rows) {
      multiply_rows<Rows - 1>(a, first, panel, out, write);
    }
  }
}

// xsimd transposes 16×16 blocks through memory, so AVX-512 uses 8×8 ones.
using Edge = std::conditional_t<kLanes == 16, xsimd::make_sized_batch_t<float, 8>, Floats>;
constexpr Index kEdge = Edge::size;

template <Write Mode>
void transpose_blocks(ConstView from, View to) {
  const Index rows = from.rows - from.rows % kEdge;
  const Index cols = from.cols - from.cols % kEdge;
  for (Index row = 0; row < rows; row += kEdge) {
    for (Index col = 0; col < cols; col += kEdge) {
      std::array<Edge, kEdge> block{};
      for (Index line = 0; line < kEdge; ++line) {
        block[line] = Edge::load_unaligned(&from(row + line, col));
      }
      xsimd::transpose(block.data(), block.data() + kEdge);
      for (Index line = 0; line < kEdge; ++line) {
        float* out = &to(col + line, row);
        (Mode == Write::kAdd ? block[line] + Edge::load_unaligned(out) : block[line])
            .store_unaligned(out);
      }
    }
  }
  for (Index row = cols == from.cols ? rows : 0; row < from.rows; ++row) {
    for (Index col = row < rows ? cols : 0; col < from.cols; ++col) {
      to(col, row) = Mode == Write::kAdd ? to(col, row) + from(row, col) : from(row, col);
    }
  }
}

}  // namespace

Factor Factor::slice(Range row_range, Range col_range) const {
  Factor part = *this;
  part.data += row_range.begin * row_step + col_range.begin * col_step;
  part.rows = row_range.size();
  part.cols = col_range.size();
  return part;
}

Factor transposed(Factor factor) {
  std::swap(factor.rows, factor.cols);
  std::swap(factor.row_step, factor.col_step);
  return factor;
}

// Never inlined: V8 tiers up whole functions, and a small one reaches its fast tier at once.
[[gnu::noinline]] void multiply_panel(Factor a, ConstView panel, View out, Write write) {
  multiply_rows<kTileRows>(a, 0, panel, out, write);
}

void transpose(ConstView from, View to, Write write) {
  if (write == Write::kAdd) {
    transpose_blocks<Write::kAdd>(from, to);
  } else {
    transpose_blocks<Write::kOverwrite>(from, to);
  }
}

void pack_panel(ConstView tokens, View panel) {
  if (tokens.rows < kPanelWidth) {
    simd::transform(panel, panel, [](Floats /*old*/) { return Floats(0.0F); });
  }
  transpose(tokens, panel.slice_cols({0, tokens.rows}), Write::kOverwrite);
}

}  // namespace manyheads
