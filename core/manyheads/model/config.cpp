#include "manyheads/model/config.hpp"

namespace manyheads {

Config Config::resolved() const {
  constexpr Index kMaxLayers = 1024;
  Config config = *this;
  config.attention = attention.resolved();
  require_at_least("vocabulary", vocabulary, 1);
  require_at_least("context", context, 1);
  require(layers >= 1 && layers <= kMaxLayers, "layers is ", layers, "; it must be from 1 to ",
          kMaxLayers);
  require_at_least("hidden", hidden, 0);
  require_at_least("outputs", outputs, 0);
  require(!tied_output || outputs == 0 || outputs == vocabulary, "outputs is ", outputs,
          "; tied to the embeddings, it must be the vocabulary size, ", vocabulary);
  require(positions != Positions::kRope || config.attention.head_dim % 2 == 0, "headDim is ",
          config.attention.head_dim, "; rotary positions need an even number");
  require(norm_epsilon >= 0 && rope_theta > 0,
          "normEpsilon must not be negative, and ropeTheta must be positive");
  return config;
}

}  // namespace manyheads
