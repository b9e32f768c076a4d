#pragma once

#include <cstdint>

#include "manyheads/base/checks.hpp"

namespace manyheads {

// SplitMix64. The standard library's distributions differ between vendors; these draws don't.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  // In [0, bound).
  Index below(Index bound) {
    return static_cast<Index>(next() % static_cast<std::uint64_t>(bound));
  }

  // Uniform, with mean 0 and variance 1.
  float centred() {
    constexpr float kRootOfThree = 1.7320508F;
    return (static_cast<float>(next() >> 40U) * 0x1p-23F - 1.0F) * kRootOfThree;
  }

 private:
  std::uint64_t state_;
};

}  // namespace manyheads
