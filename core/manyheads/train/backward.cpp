#include "manyheads/train/backward.hpp"

#include <algorithm>

#include "manyheads/kernels/elementwise.hpp"
#include "manyheads/kernels/linear.hpp"
#include "manyheads/kernels/norm.hpp"

namespace manyheads {

double Backward::run(const Transformer& model, const Examples& examples, View gradients) {
  const Config& config = model.config;
  require(config.norm == Norm::kRms && !config.post_norm && !config.segment_embedding,
          "training needs RMS norms before each sublayer, and no segment embedding");
  require(config.hidden == 0 || (config.gated && config.activation == Activation::kSilu),
          "training needs a gated SiLU MLP, or none");
  examples.check(config);
  fill(gradients, 0);
  // A few samples at a time, so that their activations are still cached on the way back.
  constexpr Index kTokensAtOnce = 128;
  Tally tally;
  for_each_block(
      {0, examples.count}, std::max<Index>(1, kTokensAtOnce / examples.length()),
      [&](Range samples) { accumulate(model, examples.slice(samples), gradients.data, tally); });
  scale(gradients, 1 / static_cast<float>(tally.answers));
  return tally.loss();
}

void Backward::accumulate(const Transformer& model, const Examples& examples, float* gradients,
                          Tally& tally) {
  const Config& config = model.config;
  const float* values = model.values.data;
  const ForwardInput input{.tokens = examples.tokens,
                           .batch = examples.count,
                           .keep_weights = true,
                           .keep_blocks = true};
  forward(model, input, activations_);
  read_out(model, activations_.final, logits_);
  cross_entropy(examples, logits_, false, tally);

  dstream_.resize(logits_.rows, config.width());
  dnormed_.resize(logits_.rows, config.width());
  fill(dstream_, 0);
  const auto through_norm = [&](const Affine& norm, ConstView x) {
    rms_norm_backward(x, norm.weight.in(values).data, config.norm_epsilon, dnormed_, dstream_,
                      norm.weight.in(gradients).data);
  };
  linear_backward(model.readout, values, activations_.final, logits_, gradients, dnormed_,
                  Write::kOverwrite);
  through_norm(model.final_norm, activations_.stream);
  for (Index layer = config.layers - 1; layer >= 0; --layer) {
    const Block& block = model.blocks[layer];
    const BlockActivations& kept = activations_.blocks[layer];
    if (config.hidden > 0) {
      through_mlp(model, block, kept, gradients);
      through_norm(block.mlp_norm, kept.mlp_input);
    }
    block.attention.backward(
        values, attention_input(config, input, activations_, layer, kept.attention_normed),
        kept.attention, activations_.weights.row(layer), dstream_, dattention_, gradients,
        dnormed_);
    through_norm(block.attention_norm, kept.attention_input);
  }

  for (Index row = 0; row < dstream_.rows; ++row) {
    add(dstream_.part(row, 1), model.tokens.in(gradients).part(input.tokens[row], 1));
  }
  for (Index sample = 0; model.positions && sample < input.batch; ++sample) {
    add(dstream_.part(sample, input.length()),
        model.positions.in(gradients).part(0, input.length()));
  }
}

// From the stream's gradient to that of the MLP's normed input, where hidden = silu(gate)·up.
void Backward::through_mlp(const Transformer& model, const Block& block,
                           const BlockActivations& kept, float* gradients) {
  const float* values = model.values.data;
  dgate_.resize(kept.gate.rows, kept.gate.cols);
  dup_.resize(kept.up.rows, kept.up.cols);
  linear_backward(block.down, values, kept.hidden, dstream_, gradients, dgate_, Write::kOverwrite);
  activate(Activation::kSilu, kept.gate, dup_);
  multiply_each(dgate_, dup_);
  multiply_each(kept.up, dgate_);
  silu_backward(kept.gate, dgate_);
  linear_backward(block.up, values, kept.mlp_normed, dup_, gradients, dnormed_, Write::kOverwrite);
  linear_backward(block.gate, values, kept.mlp_normed, dgate_, gradients, dnormed_, Write::kAdd);
}

}  // namespace manyheads
