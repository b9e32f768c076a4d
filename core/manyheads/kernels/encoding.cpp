#include "manyheads/kernels/encoding.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "manyheads/kernels/elementwise.hpp"
#include "manyheads/kernels/weight_simd.hpp"

namespace manyheads {
namespace {

using simd::Floats;
using simd::kLanes;

// Drops the low `count` bits, rounding to the nearest and ties to even.
std::uint32_t round_off(std::uint32_t bits, unsigned count) {
  return (bits + (1U << (count - 1)) - 1 + ((bits >> count) & 1U)) >> count;
}

std::uint32_t to_bf16(float value) {
  return std::isnan(value) ? 0x7fc0U : round_off(std::bit_cast<std::uint32_t>(value), 16);
}

// A column that is nearly the same in every row is a bias in disguise, and training pairs it with
// an enormous input: GPT-2 has four that meet inputs 100 to 500 times the usual size. Returns the
// steadiest column, or −1 if none has a mean of twice its deviation.
Index steadiest_column(ConstView values) {
  constexpr Index kEnoughRows = 8;
  const Index rows = std::min(values.rows, 4 * kEnoughRows);
  Index steadiest = -1;
  float best = 0.8F;  // of mean² ÷ mean square, which is 1 for a constant
  for (Index col = 0; col < values.cols && rows >= kEnoughRows; ++col) {
    float sum = 0;
    float squares = 0;
    MANYHEADS_PLAIN_LOOP
    for (Index row = 0; row < rows; ++row) {
      sum += values(row, col);
      squares += values(row, col) * values(row, col);
    }
    if (sum * sum > best * squares * static_cast<float>(rows)) {
      best = sum * sum / (squares * static_cast<float>(rows));
      steadiest = col;
    }
  }
  return steadiest;
}

// Returns the block's scale: the least that reaches every value, or a little more if that makes
// `favoured` a whole number of steps.
float quantise_block(const float* from, Index count, float favoured, std::int8_t* to) {
  float step = simd::largest_size(from, count) / 127;
  if (const float steps = std::floor(std::abs(favoured) / step); steps >= 8) {
    step = std::abs(favoured) / steps;
  }
  // Below this the inverse would overflow.
  const float inverse = step > 1e-37F ? 1 / step : 0;
  MANYHEADS_PLAIN_LOOP
  for (Index index = 0; index < count; ++index) {
    to[index] = static_cast<std::int8_t>(simd::nearest(from[index] * inverse));
  }
  return step;
}

void quantise_rows(ConstView from, MatrixView<std::int8_t> to, View scales) {
  for_each_block({0, from.cols}, kInt8Block, [&](Range block) {
    const ConstView values = from.slice_cols(block);
    const Index steady = steadiest_column(values);
    for (Index row = 0; row < from.rows; ++row) {
      scales(row, block.begin / kInt8Block) =
          quantise_block(values.row(row), values.cols, steady < 0 ? 0 : values(row, steady),
                         &to(row, block.begin));
    }
  });
}

// to = factor · `count` stored values
template <class Type>
void decode_run(const typename Type::Stored* from, Index count, float factor, float* to) {
  Index done = 0;
  MANYHEADS_PLAIN_LOOP
  for (; done + kLanes <= count; done += kLanes) {
    simd::store(to + done, Type::load(from + done) * factor);
  }
  if (done < count) {
    std::array<typename Type::Stored, kLanes> padded{};
    std::copy(from + done, from + count, padded.data());
    simd::Tail{done, count - done}.store(to, Type::load(padded.data()) * factor);
  }
}

void decode_int8_row(const Weight& row, float* to) {
  for (Index col = 0; col < row.cols;) {
    const Index at = row.first + col;
    const Index count = std::min(kInt8Block - at % kInt8Block, row.cols - col);
    decode_run<simd::Int8>(row.stored<std::int8_t>().data + col, count, row.scales[at / kInt8Block],
                           to + col);
    col += count;
  }
}

}  // namespace

std::uint32_t to_f16(float value) {
  const std::uint32_t sign = std::signbit(value) ? 0x8000U : 0U;
  const float size = std::abs(value);
  if (size < 0x1p-14F) {
    return sign | static_cast<std::uint32_t>(simd::nearest(size * 0x1p24F));
  }
  const std::uint32_t bits = round_off(std::bit_cast<std::uint32_t>(size * 0x1p-112F), 13);
  return std::isnan(value) ? 0x7e00U : sign | std::min(bits, 0x7c00U);
}

void encode_rows(ConstView from, const Slot& slot, float* flat, Index first_row) {
  require(from.cols == slot.cols && first_row >= 0 && from.rows <= slot.rows - first_row,
          "values of shape ", Shape{from.rows, from.cols}, " don't fit from row ", first_row,
          " of a parameter of shape ", Shape{slot.rows, slot.cols});
  if (slot.type == WeightType::kF32) {
    copy(from, slot.in(flat).slice_rows({first_row, first_row + from.rows}));
    return;
  }
  void* const data = flat + slot.offset;
  if (slot.type == WeightType::kInt8) {
    const MatrixView<std::int8_t> bytes{static_cast<std::int8_t*>(data), slot.rows, slot.stride()};
    const View scales{flat + slot.scales_offset(), slot.rows, slot.stride() / kInt8Block};
    constexpr Index kCachedRows = 256;
    for_each_block({0, from.rows}, kCachedRows, [&](Range rows) {
      const Range place{first_row + rows.begin, first_row + rows.end};
      quantise_rows(from.slice_rows(rows), bytes.slice_rows(place), scales.slice_rows(place));
    });
    return;
  }
  for (Index row = 0; row < from.rows; ++row) {
    const float* in = from.row(row);
    std::uint16_t* const out = static_cast<std::uint16_t*>(data) + (first_row + row) * slot.cols;
    MANYHEADS_PLAIN_LOOP
    for (Index col = 0; col < from.cols; ++col) {
      out[col] = static_cast<std::uint16_t>(slot.type == WeightType::kF16 ? to_f16(in[col])
                                                                          : to_bf16(in[col]));
    }
  }
}

void decode_rows(const Weight& from, View to) {
  if (from.type == WeightType::kF32) {
    copy(from.stored<float>(), to);
    return;
  }
  for (Index row = 0; row < to.rows; ++row) {
    if (from.type == WeightType::kInt8) {
      decode_int8_row(from.part(row, 1), to.row(row));
    } else if (from.type == WeightType::kF16) {
      decode_run<simd::F16>(from.stored<std::uint16_t>().row(row), to.cols, 1, to.row(row));
    } else {
      decode_run<simd::BF16>(from.stored<std::uint16_t>().row(row), to.cols, 1, to.row(row));
    }
  }
}

}  // namespace manyheads
