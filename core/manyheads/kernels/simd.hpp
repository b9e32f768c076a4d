#pragma once

// The one header that includes xsimd. It is private to the kernels and is not installed.

#include <array>
#include <bit>
#include <cstdint>
#include <xsimd/xsimd.hpp>

#include "manyheads/base/matrix.hpp"

#if XSIMD_WITH_AVX2 && !XSIMD_WITH_AVX512F && !XSIMD_WITH_EMULATED
#define MANYHEADS_AVX2
#endif

// For a loop that the compiler should leave as it is. A WebAssembly engine unrolls by itself, so
// doing it here only makes the download larger.
#ifdef __wasm__
#define MANYHEADS_PLAIN_LOOP _Pragma("clang loop unroll(disable) vectorize(disable)")
#else
#define MANYHEADS_PLAIN_LOOP
#endif

namespace manyheads::simd {

using Floats = xsimd::batch<float>;
inline constexpr Index kLanes = Floats::size;

// The rows of a product that are summed at once, two registers each.
#if XSIMD_WITH_AVX512F || XSIMD_WITH_NEON64
inline constexpr Index kTileRows = 8;  // of 32 registers
#elif defined(MANYHEADS_AVX2)
inline constexpr Index kTileRows = 6;  // with 2 panel vectors and 2 broadcasts, all 16
#else
// V8 loads all of a step's operands before it multiplies, so 8 sums, 2 panel vectors and 4
// broadcasts are the most that fit x86's 16 registers.
inline constexpr Index kTileRows = 4;
#endif

inline Floats load(const float* from) { return Floats::load_unaligned(from); }
inline void store(float* to, Floats values) { values.store_unaligned(to); }

// a·b + c. xsimd has no relaxed SIMD, so that instruction is named here.
inline Floats multiply_add(Floats a, Floats b, Floats c) {
#ifdef __wasm_relaxed_simd__
  return static_cast<v128_t>(__builtin_wasm_relaxed_madd_f32x4(a.data, b.data, c.data));
#else
  return xsimd::fma(a, b, c);
#endif
}

// Either operand may come back when one is NaN.
inline Floats fast_max(Floats a, Floats b) {
#ifdef __wasm_relaxed_simd__
  return static_cast<v128_t>(__builtin_wasm_relaxed_max_f32x4(a.data, b.data));
#else
  return xsimd::max(a, b);
#endif
}

// Keeps a NaN in `values`.
inline Floats at_least(Floats values, Floats floor) {
#ifdef __wasm_simd128__
  return wasm_f32x4_pmax(values, floor);
#else
  return xsimd::select(values < floor, floor, values);
#endif
}

inline Floats at_most(Floats values, Floats ceiling) {
#ifdef __wasm_simd128__
  return wasm_f32x4_pmin(values, ceiling);
#else
  return xsimd::select(ceiling < values, ceiling, values);
#endif
}

// Adding 1.5·2²³ rounds a float to a whole number, and leaves that in the low bits.
inline constexpr float kWholeRounder = 0x1.8p23F;

// For sizes below 2²². Unlike a cast it is defined for NaN, and quick in WebAssembly.
inline std::int32_t nearest(float value) {
  return static_cast<std::int32_t>(std::bit_cast<std::uint32_t>(value + kWholeRounder) -
                                   std::bit_cast<std::uint32_t>(kWholeRounder));
}

// The sum of each vector's lanes.
template <std::size_t Count>
[[gnu::always_inline]] inline auto totals(const std::array<Floats, Count>& vectors) {
  std::array<float, Count> sums{};
  for (std::size_t index = 0; index < Count; ++index) {
    sums[index] = xsimd::reduce_add(vectors[index]);
  }
  return sums;
}

// The sum of a vector's lanes, in each of them.
inline Floats total_in_each(Floats values) {
#ifdef __wasm_simd128__
  values += Floats(wasm_i32x4_shuffle(values, values, 1, 0, 3, 2));
  return values + Floats(wasm_i32x4_shuffle(values, values, 2, 3, 0, 1));
#else
  return xsimd::reduce_add(values);
#endif
}

// One value in every lane, in memory.
struct alignas(Floats) Constant {
  std::array<float, kLanes> lanes{};

  constexpr Constant(float value) { lanes.fill(value); }
  [[nodiscard]] Floats get() const { return Floats::load_aligned(lanes.data()); }
};

struct ExpConstants {
  Constant log2e;
  Constant least_exponent;
  Constant rounder;
  std::array<Constant, 6> polynomial;  // of 2ᶠ, highest power first
};

// Defined out of the compiler's sight, so that they are loaded. Chrome builds a literal vector anew
// at every use, which for exp takes more instructions than the arithmetic.
extern const ExpConstants kExp;

// eˣ for x ≤ 0, as 2ⁿ·2ᶠ with n whole and |f| ≤ ½. Gives exactly 1 at 0 and exactly 0 at −∞, and
// keeps NaN. xsimd::exp converts to integers lane by lane on WebAssembly; this never converts.
inline Floats exp_nonpositive(Floats x) {
  const Floats exponent = at_least(x * kExp.log2e.get(), kExp.least_exponent.get());
  const Floats rounded = exponent + kExp.rounder.get();
  const Floats fraction = exponent - (rounded - kExp.rounder.get());
  const Floats power = xsimd::bitwise_cast<float>(xsimd::bitwise_cast<std::int32_t>(rounded) << 23);
  Floats sum = kExp.polynomial[0].get();
  for (std::size_t term = 1; term < kExp.polynomial.size(); ++term) {
    sum = multiply_add(sum, fraction, kExp.polynomial[term].get());
  }
  return sum * power;
}

// A whole vector at `offset` in a row.
struct Whole {
  Index offset;

  Floats load(const float* row, float /*padding*/ = 0) const { return simd::load(row + offset); }
  void store(float* row, Floats values) const { simd::store(row + offset, values); }
};

// The last `count` values of a row, too few for a vector.
struct Tail {
  Index offset;
  Index count;

#ifdef __wasm_simd128__
  [[gnu::noinline]] Floats load(const float* row, float padding = 0) const {
    v128_t lanes = wasm_v128_load32_lane(row + offset, wasm_f32x4_splat(padding), 0);
    lanes = count > 1 ? wasm_v128_load32_lane(row + offset + 1, lanes, 1) : lanes;
    return count > 2 ? wasm_v128_load32_lane(row + offset + 2, lanes, 2) : lanes;
  }
  [[gnu::noinline]] void store(float* row, Floats values) const {
    wasm_v128_store32_lane(row + offset, values, 0);
    if (count > 1) {
      wasm_v128_store32_lane(row + offset + 1, values, 1);
    }
    if (count > 2) {
      wasm_v128_store32_lane(row + offset + 2, values, 2);
    }
  }
#else
  [[gnu::noinline]] Floats load(const float* row, float padding = 0) const {
    std::array<float, kLanes> lanes{};
    for (Index lane = 0; lane < kLanes; ++lane) {
      lanes[lane] = lane < count ? row[offset + lane] : padding;
    }
    return simd::load(lanes.data());
  }
  [[gnu::noinline]] void store(float* row, Floats values) const {
    std::array<float, kLanes> lanes{};
    simd::store(lanes.data(), values);
    for (Index lane = 0; lane < kLanes; ++lane) {
      if (lane < count) {
        row[offset + lane] = lanes[lane];
      }
    }
  }
#endif
};

// Calls `visit` with a Whole for each vector of a row, then with the Tail if there is one.
template <class Visit>
[[gnu::always_inline]] inline void for_each_vector(Index size, Visit visit) {
  Index offset = 0;
  MANYHEADS_PLAIN_LOOP
  for (; offset + kLanes <= size; offset += kLanes) {
    visit(Whole{offset});
  }
  if (offset < size) {
    visit(Tail{offset, size - offset});
  }
}

// to = function(from), vector by vector. The two may be the same matrix.
template <class Function>
void transform(ConstView from, View to, Function function) {
  for (Index row = 0; row < to.rows; ++row) {
    const float* in = from.row(row);
    float* out = to.row(row);
    for_each_vector(to.cols, [&](auto at) { at.store(out, function(at.load(in))); });
  }
}

// to = function(from, to), vector by vector.
template <class Function>
void combine(ConstView from, View to, Function function) {
  for (Index row = 0; row < to.rows; ++row) {
    const float* in = from.row(row);
    float* out = to.row(row);
    for_each_vector(to.cols, [&](auto at) { at.store(out, function(at.load(in), at.load(out))); });
  }
}

// The largest absolute value, or NaN if any value is not finite.
inline float largest_size(const float* values, Index count) {
  Floats largest(0.0F);
  Floats zero_or_nan(0.0F);
  for_each_vector(count, [&](auto at) {
    const Floats sizes = xsimd::abs(at.load(values));
    largest = at_least(largest, sizes);
    zero_or_nan += sizes * 0.0F;
  });
  return xsimd::reduce_max(largest) + xsimd::reduce_add(zero_or_nan);
}

inline float dot(const float* a, const float* b, Index size) {
  Floats sum(0.0F);
  for_each_vector(size, [&](auto at) { sum = multiply_add(at.load(a), at.load(b), sum); });
  return xsimd::reduce_add(sum);
}

}  // namespace manyheads::simd
