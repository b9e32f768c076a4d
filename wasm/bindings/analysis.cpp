#include <emscripten/heap.h>

#include "convert.hpp"
#include "manyheads/analysis/cost.hpp"
#include "manyheads/analysis/readings.hpp"
#include "manyheads/analysis/singular_values.hpp"
#include "manyheads/kernels/softmax.hpp"

namespace manyheads::bindings {
namespace {

val write_cost(const Cost& cost) {
  val result = val::object();
  write_number(result, "parameters", cost.parameters);
  write_number(result, "projectionFlops", cost.projection_flops);
  write_number(result, "scoreFlops", cost.score_flops);
  write_number(result, "mixFlops", cost.mix_flops);
  write_number(result, "exponentials", cost.exponentials);
  write_number(result, "scoreBytes", cost.score_bytes);
  write_number(result, "kvCacheBytes", cost.kv_cache_bytes);
  return result;
}

val cost(const val& request) {
  const HeadShape shape = read_head_shape(request).resolved();
  const Cost total = cost_of(shape, read_index(request, "tokens"), read_index(request, "layers"),
                             request["bytesPerValue"].as<double>());
  val result = write_cost(total);
  result.set("headDim", shape.head_dim);
  result.set("perHead", write_cost(total.divided_among(shape.heads)));
  return result;
}

val write_readings(ConstView weights, const val& token_ids) {
  const std::vector<std::int32_t> tokens = read_ids(token_ids);
  require(token_ids.isUndefined() || !tokens.empty() || weights.rows == 0,
          "tokenIds is empty; it needs one entry for each of the ", weights.rows, " tokens");
  const Readings readings = read_head(weights, tokens);
  val result = val::object();
  write_number(result, "lookBack", readings.look_back);
  write_number(result, "entropyBits", readings.entropy_bits);
  write_number(result, "previousShare", readings.previous_share);
  write_number(result, "firstShare", readings.first_share);
  write_number(result, "selfShare", readings.self_share);
  if (!token_ids.isUndefined()) {
    write_number(result, "duplicateShare", readings.duplicate_share);
    write_number(result, "inductionShare", readings.induction_share);
  }
  return result;
}

val readings(const val& weights, const val& token_ids) {
  const Shape shape = read_shape(weights);
  require(shape.size() == 3 && shape[1] == shape[2], "weights has the shape ", shape,
          "; it needs [heads, T, T]");
  // Each head becomes an object, even when it has no tokens and so no data to bound their number.
  constexpr Index kMostHeads = Index{1} << 16;
  require(shape[0] <= kMostHeads, "weights has ", shape[0], " heads; readings takes ", kMostHeads,
          " at most");
  const Matrix rows = read_matrix(weights);
  const val result = val::array();
  for (Index head = 0; head < shape[0]; ++head) {
    result.call<void>("push", write_readings(rows.part(head, rows.cols), token_ids));
  }
  return result;
}

val uniform_readings(Index tokens, bool causal, const val& token_ids) {
  return write_readings(uniform_weights(tokens, causal), token_ids);
}

val singular(const val& matrix) {
  const Shape shape = read_shape(matrix);
  require(shape.size() == 2, "matrix has the shape ", shape, "; it needs [rows, columns]");
  return write_numbers(singular_values(read_matrix(matrix)));
}

val softmax_rows(const val& scores) {
  const Matrix rows = read_matrix(scores);
  for (Index row = 0; row < rows.rows && rows.cols > 0; ++row) {
    softmax(rows.row(row), rows.cols);
  }
  return write_tensor(rows.data, read_shape(scores));
}

val heap_bytes() { return val(static_cast<double>(emscripten_get_heap_size())); }

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  expose<cost>("cost");
  expose<readings>("readings");
  expose<uniform_readings>("uniformReadings");
  expose<singular>("singularValues");
  expose<softmax_rows>("softmax");
  expose<heap_bytes>("heapBytes");
}

}  // namespace manyheads::bindings
