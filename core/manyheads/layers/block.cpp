#include "manyheads/layers/block.hpp"

#include "manyheads/kernels/elementwise.hpp"

namespace manyheads {

// The order in which the parameters are added is that of saved labs and training checkpoints.
Block::Block(ParameterTable& table, const std::string& prefix, const BlockSpec& wanted,
             const NormSpec& norm, float gain)
    : spec(wanted),
      attention_norm(table, prefix + "attention_norm", wanted.attention.shape.width, norm),
      attention(table, prefix, wanted.attention, norm, gain) {
  require_at_least("the MLP's width", spec.mlp.units, 0);
  spec.attention = attention.spec;
  const Index width = attention.shape.width;
  const auto output_norm = [&](const char* name) {
    return spec.norms == NormPlace::kBeforeAndAfter ? NormLayer(table, prefix + name, width, norm)
                                                    : NormLayer();
  };
  attention_output_norm = output_norm("attention_output_norm");
  if (spec.mlp.units > 0) {
    mlp_norm = NormLayer(table, prefix + "mlp_norm", width, norm);
    mlp = Mlp(table, prefix, width, spec.mlp, gain);
    mlp_output_norm = output_norm("mlp_output_norm");
    gate = mlp.gate;
    up = mlp.up;
    down = mlp.down;
  }
}

void Block::forward(const Pass& pass, BlockActivations& kept, const AttentionMemory& memory,
                    bool keep_inputs, View stream) const {
  const bool after_sum = spec.norms == NormPlace::kAfterSum;
  const auto read_stream = [&](const NormLayer& norm, Matrix& input, Matrix& normed,
                               Matrix& output) {
    if (keep_inputs) {
      input.resize(stream.rows, stream.cols);
      copy(stream, input);
    }
    normed.resize(stream.rows, stream.cols);
    output.resize(stream.rows, stream.cols);
    if (after_sum) {
      copy(stream, normed);
    } else {
      norm.forward(pass, stream, normed);
    }
  };
  const auto add_to_stream = [&](Point point, View output, const NormLayer& norm,
                                 const NormLayer& output_norm) {
    if (output_norm) {
      output_norm.forward(pass, output, output);
    }
    pass.offer(point, output);
    add(output, stream);
    if (after_sum) {
      norm.forward(pass, stream, stream);
    }
  };
  const auto read_for_mlp = [&] {
    read_stream(mlp_norm, kept.mlp_input, kept.mlp_normed, kept.mlp_output);
  };

  pass.offer(Point::kResidual, stream);
  ConstView attention_input = stream;
  if (memory.table == nullptr) {
    read_stream(attention_norm, kept.attention_input, kept.attention_normed, kept.attention_output);
    attention_input = kept.attention_normed;
  } else {
    kept.attention_output.resize(stream.rows, stream.cols);
  }
  if (mlp && spec.parallel) {
    read_for_mlp();
  }
  pass.offer(Point::kAttentionInput, kept.attention_normed);
  attention.forward(pass, attention_input, memory, kept.attention_output);
  add_to_stream(Point::kAttentionOutput, kept.attention_output, attention_norm,
                attention_output_norm);
  if (!mlp) {
    return;
  }
  if (!spec.parallel) {
    read_for_mlp();
  }
  mlp.forward(pass, kept.mlp_normed, kept, kept.mlp_output);
  add_to_stream(Point::kMlpOutput, kept.mlp_output, mlp_norm, mlp_output_norm);
}

void Block::backward(const Pass& pass, const BlockActivations& kept, const AttentionMemory& memory,
                     BlockActivations& scratch, float* gradients, View dstream) const {
  require_trainable(spec, {.attention = spec.attention, .mlp = spec.mlp},
                    "RMS norms before each sublayer, and the MLP after attention");
  Matrix& dnormed = scratch.attention_normed;
  dnormed.resize(dstream.rows, dstream.cols);
  if (mlp) {
    mlp.backward(pass, kept.mlp_normed, kept, dstream, scratch, gradients, dnormed);
    mlp_norm.backward(pass, kept.mlp_input, dnormed, gradients, dstream);
  }
  if (memory.table != nullptr) {
    // The table has kept what it needs of x, so only the shape is left to give.
    const ConstView shape_of_x{nullptr, dstream.rows, dstream.cols};
    attention.backward(pass, shape_of_x, memory, dstream, scratch.attention, gradients, dstream);
    return;
  }
  attention.backward(pass, kept.attention_normed, memory, dstream, scratch.attention, gradients,
                     dnormed);
  attention_norm.backward(pass, kept.attention_input, dnormed, gradients, dstream);
}

}  // namespace manyheads
