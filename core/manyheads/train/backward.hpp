#pragma once

#include "manyheads/train/loss.hpp"

namespace manyheads {

// The gradient of a model's loss. It keeps its working memory from one call to the next.
// Covers the lab's and Llama's kind of model: RMS norms first, and no MLP or a gated SiLU one.
class Backward {
 public:
  // Returns the mean loss, and writes its gradient to `gradients` [1, parameters].
  double run(const Transformer& model, const Examples& examples, View gradients);

 private:
  void accumulate(const Transformer& model, const Examples& examples, float* gradients,
                  Tally& tally);
  void through_mlp(const Transformer& model, const Block& block, const BlockActivations& kept,
                   float* gradients);

  Activations activations_;
  Matrix logits_;
  Matrix dstream_;
  Matrix dnormed_;
  Matrix dgate_;
  Matrix dup_;
  MultiHeadActivations dattention_;
};

}  // namespace manyheads
