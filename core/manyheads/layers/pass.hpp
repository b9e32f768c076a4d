#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "manyheads/base/context.hpp"
#include "manyheads/layers/hook.hpp"

namespace manyheads {

using Token = std::int32_t;

// What every layer knows of the pass that it is part of. Matrices have one row a token.
struct Pass {
  Context& context;
  const float* parameters;  // the flat buffer that the layers' slots point into
  Index batch = 1;
  Index position = 0;                    // of the first token: how many are cached before it
  std::span<const std::uint8_t> keep{};  // [batch, keys]: 0 marks padding; empty means none
  std::optional<float> scale{};          // replaces each layer's own scale of the scores
  std::span<Hook* const> hooks{};
  Index layer = 0;                   // the block that is running
  std::span<const Index> lengths{};  // as in ForwardInput

  void offer(Point point, Heads activation) const {
    for (Hook* hook : hooks) {
      hook->visit(point, layer, activation);
    }
  }
  void offer(Point point, View activation, Index heads = 1) const {
    offer(point, split_heads(activation, heads));
  }
};

// Each backward pass builds a spec from only the fields that it implements, and hands it in as
// `known`. So a field that is added later is refused until somebody derives its gradient.
template <class Spec>
void require_trainable(const Spec& spec, const Spec& known, const char* need) {
  require(spec == known, "training needs ", need);
}

}  // namespace manyheads
