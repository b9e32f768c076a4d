#include <algorithm>

#include "manyheads/attention/attend_paths.hpp"
#include "manyheads/kernels/elementwise.hpp"
#include "manyheads/kernels/gemm.hpp"
#include "manyheads/kernels/softmax.hpp"

namespace manyheads {
namespace {

// Every product here is transposed so that its lanes run over tokens, which a narrow head fills as
// well as a wide one. The scores are cut into square tiles, and those past the mask are left out.
class GroupBackward {
 public:
  static Index scratch_size(ConstHeads q, ConstHeads v) {
    return checked_count("the gradient of the scores",
                         {q.tokens + q.dim + 2 * v.dim + kPanelWidth, v.tokens + kPanelWidth});
  }

  GroupBackward(const AttendOptions& options, ConstHeads q, ConstHeads v, Arena arena)
      : mask_(options.mask),
        scale_(options.scale_for(q.dim)),
        dscores_(arena.take(q.tokens, v.tokens)),
        values_(arena.take(v.dim, v.tokens)),
        dvalues_(arena.take(v.dim, v.tokens)),
        dkeys_(arena.take(q.dim, v.tokens)),
        tile_(arena.take(v.tokens, kPanelWidth)),
        dqueries_(arena.take(q.dim, kPanelWidth)) {}

  void begin(ConstView values) {
    transpose(values, values_, Write::kOverwrite);
    write_ = Write::kOverwrite;
  }

  void add_head(ConstView q, ConstView k, ConstView weights, ConstView dout, View dq) {
    for_each_key_tile([&](Range queries, Range keys) {
      const ConstView slopes = dout.slice_rows(queries);
      multiply(transposed(slopes), weights.slice_rows(queries).slice_cols(keys),
               dvalues_.slice_cols(keys), write_);
      multiply(slopes, values_.slice_cols(keys), dscores_.slice_rows(queries).slice_cols(keys));
    });
    for_each_block({0, q.rows}, kPanelWidth, [&](Range queries) {
      const Range keys{0, keys_reached(queries)};
      const View dscores = dscores_.slice_rows(queries).slice_cols(keys);
      softmax_backward(weights.slice_rows(queries).slice_cols(keys), dscores, scale_);
      pack_panel(dscores, tile_.slice_rows(keys));
      multiply_panel(transposed(k.slice_rows(keys)), tile_, dqueries_, Write::kOverwrite);
      transpose(dqueries_.slice_cols({0, queries.size()}), dq.slice_rows(queries),
                Write::kOverwrite);
    });
    for_each_key_tile([&](Range queries, Range keys) {
      multiply(transposed(q.slice_rows(queries)), dscores_.slice_rows(queries).slice_cols(keys),
               dkeys_.slice_cols(keys), write_);
    });
    write_ = Write::kAdd;
  }

  void end(View dk, View dv) const {
    transpose(dkeys_, dk, Write::kOverwrite);
    transpose(dvalues_, dv, Write::kOverwrite);
  }

 private:
  // To the end of the last tile of keys that these queries see.
  [[nodiscard]] Index keys_reached(Range queries) const {
    const Index end = mask_.reach(queries, dscores_.cols).end;
    return std::min(whole_blocks(end, kPanelWidth) * kPanelWidth, dscores_.cols);
  }

  // Visits each tile of keys, with the tiles of queries that reach it.
  template <class Visit>
  void for_each_key_tile(Visit visit) const {
    Index done = 0;
    const auto visit_up_to = [&](Index end, Index first_query) {
      if (end > done) {
        visit(Range{first_query, dscores_.rows}, Range{done, end});
        done = end;
      }
    };
    for_each_block({0, dscores_.rows}, kPanelWidth,
                   [&](Range queries) { visit_up_to(keys_reached(queries), queries.begin); });
    visit_up_to(dscores_.cols, dscores_.rows);  // nobody sees these, so their gradient is 0
  }

  const Mask& mask_;
  float scale_;
  Write write_ = Write::kOverwrite;
  View dscores_;   // [queries, keys]
  View values_;    // [f, keys]
  View dvalues_;   // [f, keys]
  View dkeys_;     // [e, keys]
  View tile_;      // [keys, lanes]
  View dqueries_;  // [e, lanes]
};

}  // namespace

void attend_backward(Context& context, ConstHeads q, ConstHeads k, ConstHeads v,
                     const float* weights, const AttendOptions& options, ConstHeads dout, Heads dq,
                     Heads dk, Heads dv) {
  require(options.softcap == 0, "the backward pass doesn't implement softcap");
  if (const auto narrow = as_narrow_heads({q, k, v, dout, dq, dk, dv}, options);
      narrow && narrow->backward_pays()) {
    narrow->backward(context, q.data, k.data, v.data, weights, dout.data, dq.data, dk.data,
                     dv.data);
    return;
  }
  const Index group = q.heads / k.heads;
  const ConstHeads probabilities{weights, q.heads, q.tokens, k.tokens};
  const View scratch = context.scratch(context.threads(), GroupBackward::scratch_size(q, v));
  context.parallel_for(k.heads, 2 * attention_work(q, v), [&](Range kv_heads, Index thread) {
    GroupBackward backward(options, q, v, Arena(scratch.row(thread)));
    for (Index kv_head = kv_heads.begin; kv_head < kv_heads.end; ++kv_head) {
      backward.begin(v.head(kv_head));
      for (Index head = kv_head * group; head < (kv_head + 1) * group; ++head) {
        backward.add_head(q.head(head), k.head(kv_head), probabilities.head(head), dout.head(head),
                          dq.head(head));
      }
      backward.end(dk.head(kv_head), dv.head(kv_head));
    }
  });
}

void attend_backward(ConstHeads q, ConstHeads k, ConstHeads v, const float* weights, float scale,
                     ConstHeads dout, Heads dq, Heads dk, Heads dv) {
  Context context;
  attend_backward(context, q, k, v, weights, {.scale = scale}, dout, dq, dk, dv);
}

}  // namespace manyheads
