#include "manyheads/analysis/readings.hpp"

#include <cmath>
#include <cstdlib>
#include <numbers>

namespace manyheads {

Readings read_head(ConstView weights, std::span<const std::int32_t> tokens) {
  require(weights.rows == weights.cols, "weights has ", weights.rows, " queries and ", weights.cols,
          " keys; readings need as many of each");
  require(tokens.empty() || std::ssize(tokens) == weights.rows, "tokenIds has ", std::ssize(tokens),
          " entries; it needs one for each of the ", weights.rows, " tokens");
  Readings mean;
  for (Index i = 1; i < weights.rows; ++i) {
    const double share = 1 / static_cast<double>(weights.rows - 1);
    mean.previous_share += share * weights(i, i - 1);
    mean.first_share += share * weights(i, 0);
    mean.self_share += share * weights(i, i);
    for (Index j = 0; j < weights.cols; ++j) {
      if (weights(i, j) == 0) {
        continue;
      }
      const double weight = share * weights(i, j);
      mean.look_back += weight * static_cast<double>(std::abs(i - j));
      mean.entropy_bits -= weight * std::log(weights(i, j)) * std::numbers::log2e;
      if (!tokens.empty() && j <= i) {
        mean.duplicate_share += j < i && tokens[j] == tokens[i] ? weight : 0;
        mean.induction_share += j >= 1 && tokens[j - 1] == tokens[i] ? weight : 0;
      }
    }
  }
  return mean;
}

Matrix uniform_weights(Index tokens, bool causal) {
  Matrix weights = Matrix::zeros(tokens, tokens);
  for (Index row = 0; row < tokens; ++row) {
    const Index visible = causal ? row + 1 : tokens;
    fill(weights.part(row, 1).slice_cols({0, visible}), 1 / static_cast<float>(visible));
  }
  return weights;
}

double weight_on(ConstView weights, std::span<const std::int32_t> sources) {
  require(std::ssize(sources) == weights.rows, "sources needs one entry a row");
  double sum = 0;
  for (Index row = 0; row < weights.rows; ++row) {
    require(sources[row] < weights.cols, "a source is ", sources[row], "; it must be below ",
            weights.cols);
    sum += sources[row] < 0 ? 0 : weights(row, sources[row]);
  }
  return sum;
}

}  // namespace manyheads
