#pragma once

#include <concepts>
#include <vector>

#include "manyheads/model/config.hpp"

namespace manyheads {

// The layers that a spec calls for, and where their parameters lie. It holds no values.
struct Architecture {
  explicit Architecture(const Config& wanted) : Architecture(wanted.spec()) {}
  // A template only so that a braced list can't match it, and always means a Config.
  explicit Architecture(const std::same_as<ModelSpec> auto& wanted) : spec(wanted) { add_layers(); }

  ModelSpec spec;
  Config config;  // its sizes, at a glance
  ParameterTable table;
  Embedding embedding;
  std::vector<Block> blocks;
  NormLayer final_norm;
  Readout readout;
  // The embedding's slots again, under the names that earlier programs use.
  Slot tokens;
  Slot positions;
  Slot segment;
  Affine embedding_norm;

 private:
  void add_layers();
};

// An architecture with its parameters, which start at zero.
struct Transformer : Architecture {
  using Architecture::Architecture;

  void initialise(std::uint64_t seed) const { table.initialise(values.data, seed); }

  Matrix values = table.allocate();  // of the parameters, in one flat buffer
};

}  // namespace manyheads
