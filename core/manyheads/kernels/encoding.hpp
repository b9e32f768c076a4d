#pragma once

// Between floats and the types that weights are stored in.

#include <cstdint>

#include "manyheads/base/parameters.hpp"

namespace manyheads {

// The bits of the nearest IEEE half, with ties to even. From 65,520 up, that is infinity.
std::uint32_t to_f16(float value);

// Stores `from` as whole rows of a slot, from `first_row` on, rounded to the slot's type. 8-bit
// rounding learns from the rows that come together, so pass 8 or more at a time.
void encode_rows(ConstView from, const Slot& slot, float* flat, Index first_row);

// `to` has the shape of `from`.
void decode_rows(const Weight& from, View to);

}  // namespace manyheads
