#pragma once

#include <vector>

#include "manyheads/attention/multi_head.hpp"
#include "manyheads/model/config.hpp"

namespace manyheads {

struct Block {
  Affine attention_norm;
  MultiHead attention;
  Affine mlp_norm{};
  Affine gate{};
  Affine up{};
  Affine down{};
};

// The parameters that a config calls for, and where each lies. Those it doesn't need stay empty.
struct Architecture {
  explicit Architecture(const Config& wanted);

  Config config;
  ParameterTable table;
  Slot tokens;
  Slot positions;
  Slot segment;
  Affine embedding_norm;
  std::vector<Block> blocks;
  Affine final_norm;
  Affine readout;
};

// An architecture with its values, which start at zero.
struct Transformer : Architecture {
  explicit Transformer(const Config& wanted) : Architecture(wanted), values(table.allocate()) {}

  void initialise(std::uint64_t seed) const { table.initialise(values.data, seed); }

  Matrix values;
};

}  // namespace manyheads
