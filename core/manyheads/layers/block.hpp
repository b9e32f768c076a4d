#pragma once

#include "manyheads/layers/attention.hpp"
#include "manyheads/layers/mlp.hpp"

namespace manyheads {

// Where the norms stand, for a sublayer f and the stream x.
enum class NormPlace : std::uint8_t {
  kBefore,          // x + f(norm(x)), as in GPT-2 and Llama
  kAfterSum,        // norm(x + f(x)), as in BERT
  kBeforeAndAfter,  // x + norm(f(norm(x))), as in Gemma 3
};

struct BlockSpec {
  AttentionSpec attention{};
  MlpSpec mlp{};
  NormPlace norms = NormPlace::kBefore;
  bool parallel = false;  // the MLP reads the stream from before attention, as in GPT-NeoX

  bool operator==(const BlockSpec&) const = default;
};

// Every matrix has one row a token.
struct BlockActivations : MlpActivations {
  Matrix attention_input;  // the stream as it came, when it is kept for a backward pass
  Matrix attention_normed;
  MultiHeadActivations attention;
  Matrix attention_output;
  Matrix mlp_input;  // likewise
  Matrix mlp_normed;
  Matrix mlp_output;
};

// Attention and an MLP. Each reads the stream, and adds to it.
struct Block {
  BlockSpec spec;
  NormLayer attention_norm;
  AttentionLayer attention;
  NormLayer attention_output_norm;  // with kBeforeAndAfter
  NormLayer mlp_norm;
  Mlp mlp;
  NormLayer mlp_output_norm;
  // The MLP's slots again, under the names that earlier programs use.
  Affine gate;
  Affine up;
  Affine down;

  Block(ParameterTable& table, const std::string& prefix, const BlockSpec& wanted,
        const NormSpec& norm, float gain);

  // `memory.activations` is `kept.attention`. With `keep_inputs`, `backward` can follow.
  void forward(const Pass& pass, BlockActivations& kept, const AttentionMemory& memory,
               bool keep_inputs, View stream) const;

  // Turns the gradient of the stream after the block into that before it, and adds to `gradients`.
  void backward(const Pass& pass, const BlockActivations& kept, const AttentionMemory& memory,
                BlockActivations& scratch, float* gradients, View dstream) const;
};

}  // namespace manyheads
