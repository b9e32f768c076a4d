#include "manyheads/layers/attention.hpp"

namespace manyheads {

AttentionLayer::AttentionLayer(ParameterTable& table, const std::string& prefix,
                               const AttentionSpec& wanted, const NormSpec& norm, float gain)
    : MultiHead(table, prefix, wanted.shape, Projections{wanted.bias, wanted.output_bias}, gain),
      spec(wanted) {
  spec.shape = shape;
  require_at_least("window", spec.window, 0);
  if (spec.rope) {
    RopeSpec& rope = *spec.rope;
    rope.dims = rope.dims == 0 ? shape.head_dim : rope.dims;
    require(rope.dims > 0 && rope.dims <= shape.head_dim && rope.dims % 2 == 0, "headDim is ",
            shape.head_dim, " and ", rope.dims,
            " of its values turn; rotary positions need an even number");
    require(rope.theta > 0 && rope.slowdown > 0 && 0 <= rope.slow_turns &&
                rope.slow_turns < rope.fast_turns,
            "rope's theta and factors must be positive, and its low factor below its high one");
  }
  if (spec.head_norms) {
    query_norm = NormLayer(table, prefix + "query_norm", shape.head_dim, norm);
    key_norm = NormLayer(table, prefix + "key_norm", shape.head_dim, norm);
  }
}

MultiHeadInput AttentionLayer::input_for(const Pass& pass, ConstView x,
                                         const AttentionMemory& memory) const {
  MultiHeadInput input{.x = x, .batch = pass.batch, .cache = memory.cache, .lengths = pass.lengths};
  if (spec.rope) {
    input.rotations =
        memory.rotations.of(*spec.rope, {pass.position, pass.position + input.queries()});
  }
  input.options.scale = pass.scale ? pass.scale : spec.scale;
  Mask& mask = input.options.mask;
  mask.causal = spec.causal;
  if (spec.window > 0) {
    mask.window_left = spec.window - 1;
  }
  if (!pass.keep.empty()) {
    mask.keep = {pass.keep.data(), {input.keys(), 0, 0, 1}};
  }
  return input;
}

void AttentionLayer::forward(const Pass& pass, ConstView x, const AttentionMemory& memory,
                             View out) const {
  const MultiHeadInput input = input_for(pass, x, memory);
  MultiHeadActivations& kept = memory.activations;
  if (memory.table != nullptr) {
    memory.table->forward(pass, x, kept);
  } else {
    project(pass.context, pass.parameters, input, kept);
  }
  if (spec.head_norms) {
    const auto by_head = [&](const Matrix& all) {
      return View{all.data, all.size() / shape.head_dim, shape.head_dim};
    };
    query_norm.forward(pass, by_head(kept.queries), by_head(kept.queries));
    key_norm.forward(pass, by_head(kept.keys), by_head(kept.keys));
  }
  rotate_pairs(input, 1, kept);
  pass.offer(Point::kQueries, kept.queries, shape.heads);
  pass.offer(Point::kKeys, kept.keys, shape.kv_heads);
  pass.offer(Point::kValues, kept.values, shape.kv_heads);

  const Heads weights{memory.weights, pass.batch * shape.heads, input.queries(), input.keys()};
  attend_heads(pass.context, input, kept, weights.data);
  if (weights.data != nullptr) {
    pass.offer(Point::kWeights, weights);
  }
  pass.offer(Point::kMixed, kept.mixed, shape.heads);
  mix(pass.context, pass.parameters, {}, kept.mixed, out);
}

void AttentionLayer::backward(const Pass& pass, ConstView x, const AttentionMemory& memory,
                              ConstView dout, MultiHeadActivations& scratch, float* gradients,
                              View dx) const {
  require_trainable(spec,
                    {.shape = spec.shape,
                     .causal = spec.causal,
                     .bias = spec.bias,
                     .output_bias = spec.output_bias,
                     .window = spec.window,
                     .scale = spec.scale,
                     .rope = spec.rope},
                    "attention without norms on its queries and keys");
  const MultiHeadInput input = input_for(pass, x, memory);
  if (memory.table != nullptr) {
    backward_heads(pass.context, pass.parameters, input, memory.activations, memory.weights, dout,
                   scratch, gradients);
    memory.table->backward(pass, scratch, gradients, dx);
  } else {
    backward(pass.context, pass.parameters, input, memory.activations, memory.weights, dout,
             scratch, gradients, dx);
  }
}

}  // namespace manyheads
