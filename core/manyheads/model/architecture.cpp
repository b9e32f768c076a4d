#include "manyheads/model/architecture.hpp"

namespace manyheads {

Architecture::Architecture(const Config& wanted) : config(wanted.resolved()) {
  const Index width = config.width();
  const float gain = config.initial_gain;
  const auto add_norm = [&](const std::string& name) {
    const Slot weight = table.add_vector(name + ".weight", width, 1);
    return Affine{
        weight, config.norm == Norm::kLayer ? table.add_vector(name + ".bias", width, 0) : Slot{}};
  };

  tokens = table.add_matrix("tokens.weight", config.vocabulary, width, config.embedding_deviation);
  if (config.positions == Positions::kLearned) {
    positions =
        table.add_matrix("positions.weight", config.context, width, config.embedding_deviation);
  }
  if (config.segment_embedding) {
    segment = table.add_vector("segment.weight", width, 0);
  }
  if (config.post_norm) {
    embedding_norm = add_norm("embedding_norm");
  }
  for (Index layer = 0; layer < config.layers; ++layer) {
    const std::string prefix = join({"layers.", layer, "."});
    Block block{add_norm(prefix + "attention_norm"),
                MultiHead(table, prefix, config.attention, config.attention_bias, gain)};
    if (config.hidden > 0) {
      block.mlp_norm = add_norm(prefix + "mlp_norm");
      if (config.gated) {
        block.gate = table.add_linear(prefix + "gate", config.hidden, width, config.mlp_bias, gain);
      }
      block.up = table.add_linear(prefix + "up", config.hidden, width, config.mlp_bias, gain);
      block.down = table.add_linear(prefix + "down", width, config.hidden, config.mlp_bias, gain);
    }
    blocks.push_back(block);
  }
  if (!config.post_norm) {
    final_norm = add_norm("final_norm");
  }
  if (config.outputs > 0) {
    readout = config.tied_output ? Affine{tokens, {}}
                                 : table.add_linear("readout", config.outputs, width, false, gain);
    if (config.output_bias) {
      readout.bias = table.add_vector("readout.bias", config.outputs, 0);
    }
  }
}

}  // namespace manyheads
