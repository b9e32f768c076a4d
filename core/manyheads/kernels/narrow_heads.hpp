#pragma once

// Self-attention on a few tokens, as in the lab. A tile there is so little work that setting it up
// is most of the time. So here each SIMD lane is a head, and a vector of heads goes through the
// plain definition together. The backward pass may instead spread one wide head over the lanes.

#include "manyheads/base/context.hpp"

namespace manyheads {

// Tensors are [tokens, heads·dim] with no gaps, and weights [heads, tokens, tokens].
struct NarrowHeads {
  Index tokens;
  Index heads;
  Index dim;
  bool causal;
  float scale;

  // Whether the shape fits, and this is quicker than tiles. Only then may the pass be called.
  [[nodiscard]] bool pays() const;
  [[nodiscard]] bool backward_pays() const;

  // `weights` may be null.
  void forward(Context& context, const float* q, const float* k, const float* v, float* out,
               float* weights) const;
  void backward(Context& context, const float* q, const float* k, const float* v,
                const float* weights, const float* dout, float* dq, float* dk, float* dv) const;
};

}  // namespace manyheads
