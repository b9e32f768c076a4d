#pragma once

#include <cstdint>

#include "manyheads/model/architecture.hpp"

namespace manyheads {

// Where a shared head's key and value projections come from (Ainslie et al. 2023).
enum class Sharing : std::uint8_t { kMean, kFirst, kRandom };

// A copy of `model` in which neighbouring key/value heads are merged, down to `kv_heads`.
Transformer share_key_values(const Transformer& model, Index kv_heads, Sharing method,
                             std::uint64_t seed);

}  // namespace manyheads
