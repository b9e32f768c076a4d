#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "manyheads/model/architecture.hpp"

namespace manyheads {

using Token = std::int32_t;

struct ForwardInput {
  std::span<const Token> tokens;  // [batch, length]
  Index batch = 1;
  OffFlags off{};                // [layers, heads]
  std::optional<float> scale{};  // replaces 1/√head_dim
  bool keep_weights = false;     // fills Activations::weights
  bool keep_blocks = false;      // keeps every block's activations, for a backward pass or a trace

  [[nodiscard]] Index length() const { return std::ssize(tokens) / batch; }
};

// Every matrix has one row a token.
struct BlockActivations {
  Matrix attention_input;  // the stream as it came, with `keep_blocks`
  Matrix attention_normed;
  MultiHeadActivations attention;
  Matrix attention_output;
  Matrix mlp_input;  // likewise
  Matrix mlp_normed;
  Matrix gate;
  Matrix up;
  Matrix hidden;
  Matrix mlp_output;
};

// The caller owns these, so repeated passes of one size don't allocate.
struct Activations {
  Matrix rotations;  // [length, head_dim]
  Matrix stream;     // [batch·length, width]: the residual stream
  Matrix final;      // the same, after the last norm
  Matrix weights;    // [layers, batch·heads·length·length]
  std::vector<BlockActivations> blocks;
};

void forward(const Transformer& model, const ForwardInput& input, Activations& activations);

// logits [rows of `final`, outputs]. Apart from `forward`, since it can cost more than all of it.
void read_out(const Transformer& model, ConstView final, Matrix& logits);

// What `forward` hands to a block's attention, for the backward pass to do the same.
MultiHeadInput attention_input(const Config& config, const ForwardInput& input,
                               const Activations& activations, Index layer, ConstView x);

}  // namespace manyheads
