#pragma once

#include "manyheads/attention/multi_head.hpp"
#include "manyheads/layers/norm.hpp"
#include "manyheads/layers/rotations.hpp"
#include "manyheads/layers/table_projection.hpp"

namespace manyheads {

struct AttentionSpec {
  HeadShape shape{};
  bool causal = true;
  bool bias = false;  // of the queries, keys and values
  bool output_bias = false;
  Index window = 0;              // a query sees itself and the window − 1 tokens before; 0 is all
  std::optional<float> scale{};  // 1/√head_dim unless given
  std::optional<RopeSpec> rope{};
  bool head_norms = false;  // each head's query and key are normed before they turn

  bool operator==(const AttentionSpec&) const = default;
};

// The memory that one layer's attention works in. It is the session's.
struct AttentionMemory {
  MultiHeadActivations& activations;
  Rotations& rotations;
  float* weights;  // [batch, heads, queries, keys], or null
  KeyValueCache* cache = nullptr;
  // With a table, the layer's x and dx are the stream's own: the table takes the norm's place too.
  TableProjection* table = nullptr;
};

// A model's self-attention: MultiHead's steps, with positions, masks and hook points between them.
struct AttentionLayer : MultiHead {
  AttentionSpec spec;
  NormLayer query_norm;
  NormLayer key_norm;

  AttentionLayer(ParameterTable& table, const std::string& prefix, const AttentionSpec& wanted,
                 const NormSpec& norm, float gain);

  using MultiHead::backward;
  using MultiHead::forward;

  void forward(const Pass& pass, ConstView x, const AttentionMemory& memory, View out) const;

  // From the `memory` that `forward` filled. Adds to `gradients` and writes `dx` or,
  // with a table, adds to it.
  void backward(const Pass& pass, ConstView x, const AttentionMemory& memory, ConstView dout,
                MultiHeadActivations& scratch, float* gradients, View dx) const;

 private:
  [[nodiscard]] MultiHeadInput input_for(const Pass& pass, ConstView x,
                                         const AttentionMemory& memory) const;
};

}  // namespace manyheads
