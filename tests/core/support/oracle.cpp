#include "support/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace manyheads::test {
namespace {

constexpr double kHidden = -std::numeric_limits<double>::infinity();

double masked(double score, const Mask& mask, Index head, Index i, Index j) {
  const Index position = i + mask.query_offset.value_or(0);
  const auto at = [&](const auto& tensor) {
    return tensor.data[head * tensor.steps[1] + i * tensor.steps[2] + j * tensor.steps[3]];
  };
  const bool hidden =
      (mask.causal && j > position) || (mask.window_left && j < position - *mask.window_left) ||
      (mask.window_right && j > position + *mask.window_right) || (mask.keep && at(mask.keep) == 0);
  return hidden ? kHidden : score + (mask.bias ? at(mask.bias) : 0);
}

void softmax_row(std::vector<double>& row) {
  double largest = kHidden;
  for (const double score : row) {
    largest = std::max(largest, score);
  }
  double sum = 0;
  for (double& score : row) {
    score = score == kHidden ? 0 : std::exp(score - largest);
    sum += score;
  }
  for (double& weight : row) {
    weight = sum == 0 ? 0 : weight / sum;
  }
}

Grid project(const Layer& layer, const Affine& affine, const Grid& x) {
  const ConstView weight = affine.weight.in(layer.values.data);
  Grid y{x.rows, weight.rows};
  for (Index row = 0; row < y.rows; ++row) {
    for (Index col = 0; col < y.cols; ++col) {
      y(row, col) = affine.bias ? affine.bias.in(layer.values.data)(0, col) : 0;
      for (Index inner = 0; inner < x.cols; ++inner) {
        y(row, col) += x(row, inner) * weight.row(col)[inner];
      }
    }
  }
  return y;
}

}  // namespace

Grid Grid::of(ConstView matrix) {
  Grid grid{matrix.rows, matrix.cols};
  for (Index row = 0; row < grid.rows; ++row) {
    std::copy_n(matrix.row(row), grid.cols, grid.values.begin() + row * grid.cols);
  }
  return grid;
}

Expected naive_attention(const Grid& q, const Grid& k, const Grid& v, Index heads, Index kv_heads,
                         const AttendOptions& options) {
  const Index dim = q.cols / heads;
  const Index value_dim = v.cols / kv_heads;
  const double scale = options.scale ? *options.scale : 1 / std::sqrt(static_cast<double>(dim));
  const double cap = options.softcap;
  Expected result{{q.rows, heads * value_dim}, {heads * q.rows, k.rows}};
  for (Index head = 0; head < heads; ++head) {
    const Index shared = head / (heads / kv_heads);
    for (Index i = 0; i < q.rows && (options.off.empty() || options.off[head] == 0); ++i) {
      std::vector<double> row(k.rows);
      for (Index j = 0; j < k.rows; ++j) {
        double score = 0;
        for (Index c = 0; c < dim; ++c) {
          score += q(i, head * dim + c) * k(j, shared * dim + c) * scale;
        }
        row[j] = masked(cap > 0 ? cap * std::tanh(score / cap) : score, options.mask, head, i, j);
      }
      softmax_row(row);
      for (Index j = 0; j < k.rows; ++j) {
        result.weights(head * q.rows + i, j) = row[j];
        for (Index c = 0; c < value_dim; ++c) {
          result.output(i, head * value_dim + c) += row[j] * v(j, shared * value_dim + c);
        }
      }
    }
  }
  return result;
}

Expected naive_layer(const Layer& layer, ConstView x, ConstView context,
                     const AttendOptions& options) {
  const MultiHead& parts = layer.attention;
  Expected result = naive_attention(project(layer, parts.query, Grid::of(x)),
                                    project(layer, parts.key, Grid::of(context)),
                                    project(layer, parts.value, Grid::of(context)),
                                    parts.shape.heads, parts.shape.kv_heads, options);
  result.output = project(layer, parts.output, result.output);
  return result;
}

}  // namespace manyheads::test
