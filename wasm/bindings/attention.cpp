#include "convert.hpp"
#include "manyheads/analysis/stages.hpp"
#include "manyheads/attention/problem.hpp"

namespace manyheads::bindings {
namespace {

// WebAssembly memory never shrinks, so larger calls cross the boundary one head at a time.
constexpr double kMostValuesAtOnce = 6 << 20;
constexpr Index kQueriesAtOnce = 1024;

AttentionProblem read_problem(const val& q, const val& k, const val& v, const val& request) {
  return {read_shape(q), read_shape(k), read_shape(v), read_index(request, "heads"),
          read_index(request, "kvHeads")};
}

val attend_head_by_head(const AttentionProblem& problem, const val& q, const val& k, const val& v,
                        const AttendOptions& options, const val& copy_rows) {
  options.mask.check(problem.q.tokens, problem.k.tokens);
  const auto upload = [&](const val& tensor, const AttentionProblem::Layout& layout, Index offset,
                          Index tokens, Matrix& to) {
    to.resize(tokens, layout.dim);
    copy_rows(tensor["data"], offset, layout.token_stride(), live_view(to.data, to.size()), 0,
              to.cols, to.rows, to.cols);
  };
  val output = val::object();
  output.set("shape", write_numbers(problem.output_shape));
  output.set("data", val::global("Float32Array").new_(problem.out.offset(problem.batch)));
  Matrix queries;
  Matrix keys;
  Matrix values;
  Matrix out;
  AttendOptions part = options;
  const Index group = problem.q.heads / problem.k.heads;
  for (Index index = 0; index < problem.batch * problem.q.heads; ++index) {
    const Index sample = index / problem.q.heads;
    const Index head = index % problem.q.heads;
    if (head % group == 0) {
      upload(k, problem.k, problem.k.offset(sample, head / group), problem.k.tokens, keys);
      upload(v, problem.v, problem.v.offset(sample, head / group), problem.v.tokens, values);
    }
    for_each_block({0, problem.q.tokens}, kQueriesAtOnce, [&](Range rows) {
      upload(q, problem.q, problem.q.offset(sample, head, rows.begin), rows.size(), queries);
      out.resize(rows.size(), values.cols);
      part.mask = options.mask.from(sample, head, rows.begin);
      attend(split_heads(queries, 1), split_heads(keys, 1), split_heads(values, 1), part,
             split_heads(out, 1));
      copy_rows(live_view(out.data, out.size()), 0, out.cols, output["data"],
                problem.out.offset(sample, head, rows.begin), problem.out.token_stride(), out.rows,
                out.cols);
    });
  }
  val result = val::object();
  result.set("output", output);
  return result;
}

val attention(const val& q, const val& k, const val& v, const val& request, const val& copy_rows) {
  const AttentionProblem problem = read_problem(q, k, v, request);
  const Matrix weights = weights_if_asked(request, problem.weights_shape);
  const OwnedOptions owned(request, problem.scores_shape());
  double values = 0;
  for (const auto* layout : {&problem.q, &problem.k, &problem.v, &problem.out}) {
    values += static_cast<double>(layout->offset(problem.batch));
  }
  if (values > kMostValuesAtOnce && weights.data == nullptr) {
    return attend_head_by_head(problem, q, k, v, owned.options, copy_rows);
  }
  const Matrix output(1, problem.out.offset(problem.batch));
  problem.run(read_matrix(q).data, read_matrix(k).data, read_matrix(v).data, owned.options,
              output.data, weights.data);
  return write_result(output, problem.output_shape, weights, problem.weights_shape);
}

val stages(const val& q, const val& k, const val& request) {
  const AttentionProblem problem = read_problem(q, k, k, request);
  require(problem.output_shape.size() == 2, "q has the shape ", problem.output_shape,
          "; it needs [tokens, heads·headDim]");
  const OwnedOptions owned(request, problem.scores_shape());
  const ScoreStages stages = score_stages(problem.q.view(read_matrix(q).data, 0),
                                          problem.k.view(read_matrix(k).data, 0), owned.options);
  val result = val::object();
  result.set("scores", write_tensor(stages.scores.data, problem.weights_shape));
  result.set("scaled", write_tensor(stages.scaled.data, problem.weights_shape));
  result.set("masked", write_tensor(stages.masked.data, problem.weights_shape));
  result.set("weights", write_tensor(stages.weights.data, problem.weights_shape));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(attention) {
  expose<attention>("attention");
  expose<stages>("scoreStages");
}

}  // namespace manyheads::bindings
