#include "manyheads/model/forward.hpp"

#include "manyheads/kernels/elementwise.hpp"
#include "manyheads/kernels/linear.hpp"
#include "manyheads/kernels/norm.hpp"
#include "manyheads/kernels/rope.hpp"

namespace manyheads {
namespace {

void check(const Config& config, const ForwardInput& input) {
  require(input.batch >= 1 && input.length() * input.batch == std::ssize(input.tokens),
          "the number of tokens must be a multiple of the batch size, ", input.batch);
  require(input.length() <= config.context, "the input has ", input.length(),
          " tokens; the model's context holds ", config.context);
  require(input.off.empty() || std::ssize(input.off) == config.total_heads(),
          "off needs one flag for each head of each layer");
  for (const Token token : input.tokens) {
    require(token >= 0 && token < config.vocabulary, "a token id is ", token,
            "; the vocabulary has ids from 0 to ", config.vocabulary - 1);
  }
}

void normalise(const Transformer& model, const Affine& norm, ConstView x, View y) {
  const float* gain = norm.weight.in(model.values.data).data;
  if (model.config.norm == Norm::kRms) {
    rms_norm(x, gain, model.config.norm_epsilon, y);
  } else {
    layer_norm(x, gain, norm.bias.in(model.values.data).data, model.config.norm_epsilon, y);
  }
}

void embed(const Transformer& model, const ForwardInput& input, View stream) {
  const float* values = model.values.data;
  for (Index row = 0; row < stream.rows; ++row) {
    copy(model.tokens.in(values).part(input.tokens[row], 1), stream.part(row, 1));
  }
  if (model.segment) {
    add(repeated(model.segment.in(values).data, stream.rows, stream.cols), stream);
  }
  for (Index sample = 0; model.positions && sample < input.batch; ++sample) {
    add(model.positions.in(values).part(0, input.length()), stream.part(sample, input.length()));
  }
  if (model.config.post_norm) {
    normalise(model, model.embedding_norm, stream, stream);
  }
}

void mlp(const Transformer& model, const Block& block, ConstView x, BlockActivations& kept) {
  const Config& config = model.config;
  kept.up.resize(x.rows, config.hidden);
  kept.hidden.resize(x.rows, config.hidden);
  linear(block.up, model.values.data, x, kept.up);
  if (config.gated) {
    kept.gate.resize(x.rows, config.hidden);
    linear(block.gate, model.values.data, x, kept.gate);
    activate(config.activation, kept.gate, kept.hidden);
    multiply_each(kept.up, kept.hidden);
  } else {
    activate(config.activation, kept.up, kept.hidden);
  }
  linear(block.down, model.values.data, kept.hidden, kept.mlp_output);
}

}  // namespace

MultiHeadInput attention_input(const Config& config, const ForwardInput& input,
                               const Activations& activations, Index layer, ConstView x) {
  const Index heads = config.attention.heads;
  MultiHeadInput result{.x = x, .batch = input.batch};
  if (config.positions == Positions::kRope) {
    result.rotations = activations.rotations;
  }
  result.options.scale = input.scale;
  result.options.mask.causal = config.causal;
  result.options.off = input.off.empty() ? input.off : input.off.subspan(layer * heads, heads);
  return result;
}

void forward(const Transformer& model, const ForwardInput& input, Activations& activations) {
  const Config& config = model.config;
  check(config, input);
  const Index length = input.length();
  if (input.keep_weights) {
    const Index count =
        checked_count("the attention weights",
                      {config.layers, input.batch, config.attention.heads, length, length});
    activations.weights.resize(config.layers, count / config.layers);
  }
  if (config.positions == Positions::kRope) {
    activations.rotations.resize(length, config.attention.head_dim);
    fill_rotations(config.rope_theta, activations.rotations);
  }
  activations.blocks.resize(input.keep_blocks ? config.layers : 1);
  Matrix& stream = activations.stream;
  stream.resize(input.batch * length, config.width());
  embed(model, input, stream);

  // stream += sublayer(stream), with the norm before the sublayer or after the sum.
  const auto residual = [&](const Affine& norm, Matrix& before, Matrix& normed, Matrix& update,
                            auto sublayer) {
    if (input.keep_blocks) {
      before.resize(stream.rows, stream.cols);
      copy(stream, before);
    }
    update.resize(stream.rows, stream.cols);
    if (config.post_norm) {
      sublayer(stream);
      add(update, stream);
      normalise(model, norm, stream, stream);
    } else {
      normed.resize(stream.rows, stream.cols);
      normalise(model, norm, stream, normed);
      sublayer(normed);
      add(update, stream);
    }
  };
  for (Index layer = 0; layer < config.layers; ++layer) {
    const Block& block = model.blocks[layer];
    BlockActivations& kept = activations.blocks[input.keep_blocks ? layer : 0];
    residual(block.attention_norm, kept.attention_input, kept.attention_normed,
             kept.attention_output, [&](ConstView x) {
               block.attention.forward(
                   model.values.data, attention_input(config, input, activations, layer, x),
                   kept.attention, kept.attention_output,
                   input.keep_weights ? activations.weights.row(layer) : nullptr);
             });
    if (config.hidden > 0) {
      residual(block.mlp_norm, kept.mlp_input, kept.mlp_normed, kept.mlp_output,
               [&](ConstView x) { mlp(model, block, x, kept); });
    }
  }

  activations.final.resize(stream.rows, stream.cols);
  if (config.post_norm) {
    copy(stream, activations.final);
  } else {
    normalise(model, model.final_norm, stream, activations.final);
  }
}

void read_out(const Transformer& model, ConstView final, Matrix& logits) {
  require(model.config.outputs > 0, "this model has no read-out, so it gives no logits");
  checked_count("the logits", {final.rows, model.config.outputs});
  logits.resize(final.rows, model.config.outputs);
  linear(model.readout, model.values.data, final, logits);
}

}  // namespace manyheads
