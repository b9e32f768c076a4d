#pragma once

// Vectors of floats from stored weights. Like simd.hpp, this is private to the kernels.
// xsimd widens lane by lane, so the instructions that do it at once are named here.

#include <algorithm>

#include "manyheads/base/weight.hpp"
#include "manyheads/kernels/simd.hpp"

namespace manyheads::simd {

using Bits = xsimd::batch<std::uint32_t>;

// 16-bit values, each in the upper half of a lane.
inline Bits load_upper(const std::uint16_t* from) {
#ifdef __wasm_simd128__
  return wasm_i16x8_shuffle(wasm_i32x4_const_splat(0), wasm_v128_load64_zero(from), 0, 8, 1, 9, 2,
                            10, 3, 11);
#elif defined(MANYHEADS_AVX2)
  return Bits(_mm256_cvtepu16_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from)))) << 16;
#else
  return Bits::load_unaligned(from) << 16;
#endif
}

// Each type has its stored value, and a `load` that is exact.
struct BF16 {
  using Stored = std::uint16_t;
  static Floats load(const Stored* from) { return xsimd::bitwise_cast<float>(load_upper(from)); }
};

struct F16 {
  using Stored = std::uint16_t;
  static Floats load(const Stored* from) {
    const Bits bits = load_upper(from);
    // 2¹¹² times too large, which keeps ∞ and NaN, and makes no subnormal float: those are slow.
    const Floats large = xsimd::bitwise_cast<float>((bits >> 3) | Bits(0x70000000U));
    // The second reading is for subnormal values, and is the smaller only for them.
    const Floats size =
        at_most(large * 0x1p-112F, multiply_add(large, Floats(0x1p-111F), Floats(-0x1p-14F)));
    return size | xsimd::bitwise_cast<float>(bits & Bits(0x80000000U));
  }
};

// Before its block's scale.
struct Int8 {
  using Stored = std::int8_t;
  static Floats load(const Stored* from) {
#ifdef __wasm_simd128__
    return wasm_f32x4_convert_i32x4(
        wasm_i32x4_extend_low_i16x8(wasm_i16x8_extend_low_i8x16(wasm_v128_load32_zero(from))));
#elif defined(MANYHEADS_AVX2)
    return _mm256_cvtepi32_ps(
        _mm256_cvtepi8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(from))));
#else
    return xsimd::to_float(xsimd::batch<std::int32_t>::load_unaligned(from));
#endif
  }
};

}  // namespace manyheads::simd
