#include "manyheads/attention/attend.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "manyheads/attention/attend_paths.hpp"
#include "manyheads/kernels/dot.hpp"
#include "manyheads/kernels/elementwise.hpp"
#include "manyheads/kernels/gemm.hpp"
#include "manyheads/kernels/softmax.hpp"

namespace manyheads {
namespace {

// Keys are skipped, scored and mixed in blocks of this many, whose values fit in L1.
constexpr Index kKeyBlock = 128;

// In a product 0·NaN is NaN, which would let a masked key's value through. So a row that comes out
// non-finite is mixed again, leaving out the keys that have no weight.
void mix_weighted_keys(const float* weights, Index step, ConstView values, float* out) {
  for (Index key = 0; key < values.rows; ++key) {
    const float weight = weights[key * step];
    for (Index col = 0; weight != 0 && col < values.cols; ++col) {
      out[col] += weight * values(key, col);
    }
  }
}

// The arguments of one call. `weights` has no data unless asked for.
struct Call {
  ConstHeads q;
  ConstHeads k;
  ConstHeads v;
  const AttendOptions& options;
  Heads out;
  Heads weights;

  [[nodiscard]] Index group() const { return q.heads / k.heads; }
};

// Attends with a tile of queries, one a SIMD lane, so every matrix here is a transposed panel.
class TileAttention {
 public:
  static Index scratch_size(const Call& call) {
    const Index dims = call.k.dim + call.v.dim;
    const Index gathered = gathers(call) ? dims : 0;
    return checked_count("the scores of a tile",
                         {call.k.tokens + dims + 2, kPanelWidth + gathered + 1});
  }

  // `gathered` is the key/value head that an earlier run left in this arena, or −1.
  TileAttention(const Call& call, Arena arena, Index& gathered)
      : call_(call),
        scale_(call.options.scale_for(call.k.dim)),
        queries_(arena.take(call.k.dim, kPanelWidth)),
        mixed_(arena.take(call.v.dim, kPanelWidth)),
        factors_(arena.take(1, kPanelWidth).data),
        scores_(arena.take(call.k.tokens, kPanelWidth)),
        blocks_(arena.take_array<Block>(whole_blocks(call.k.tokens, kKeyBlock))),
        spare_(arena),
        gathered_(gathered) {}

  // Turns to a query head, and the keys and values that it reads.
  void select(Index head) {
    const Index kv_head = head / call_.group();
    head_ = head;
    keys_ = call_.k.head(kv_head);
    values_ = call_.v.head(kv_head);
    if (gathers(call_)) {
      Arena arena = spare_;
      for (ConstView* rows : {&keys_, &values_}) {
        const View side_by_side = arena.take(rows->rows, rows->cols);
        if (gathered_ != kv_head) {
          copy(*rows, side_by_side);
        }
        *rows = side_by_side;
      }
      gathered_ = kv_head;
    }
  }

  void run(Range queries) {
    const View scores = scores_.slice_rows({0, score(queries)});
    exponentiate_columns(scores, factors_);
    const View out = call_.out.head(head_).slice_rows(queries);
    const bool finite = mix(out);
    if (finite && call_.weights.data == nullptr) {
      return;
    }
    scale_columns(scores, factors_);
    if (!finite) {
      mix_again(out);
    }
    if (call_.weights.data != nullptr) {
      const View weights = call_.weights.head(head_).slice_rows(queries);
      fill(as_one_row(weights), 0);
      for (const Block& block : blocks()) {
        transpose(scores_of(block).slice_cols({0, queries.size()}), weights.slice_cols(block.keys),
                  Write::kOverwrite);
      }
    }
  }

 private:
  struct Block {
    Range keys;
    Index first_row;  // in scores_
  };

  // A head's rows lie a whole width apart, where they share few cache sets. Side by side, they stay
  // cached from one tile of queries to the next.
  static bool gathers(const Call& call) {
    return call.k.token_stride != call.k.dim && call.q.tokens > 4 * kPanelWidth;
  }

  [[nodiscard]] std::span<const Block> blocks() const { return {blocks_, block_count_}; }
  [[nodiscard]] View scores_of(const Block& block) const {
    return scores_.slice_rows({block.first_row, block.first_row + block.keys.size()});
  }

  // Scores the blocks of keys that the tile can see, end to end. Returns how many keys that is.
  Index score(Range queries) {
    const Mask& mask = call_.options.mask;
    pack_panel(call_.q.head(head_).slice_rows(queries), queries_);
    scale(as_one_row(queries_), scale_);
    block_count_ = 0;
    Index visible = 0;
    for_each_block(mask.reach(queries, keys_.rows), kKeyBlock, [&](Range reached) {
      const Block block{mask.trim(head_, queries, reached), visible};
      if (block.keys.size() == 0) {
        return;
      }
      const View scores = scores_of(block);
      multiply_panel(keys_.slice_rows(block.keys), queries_, scores, Write::kOverwrite);
      if (call_.options.softcap > 0) {
        softcap(scores, call_.options.softcap);
      }
      mask.apply_to_panel(head_, queries, block.keys, scores);
      blocks_[block_count_++] = block;
      visible += block.keys.size();
    });
    return visible;
  }

  // Returns whether the result is finite.
  bool mix(View out) {
    if (blocks().empty()) {
      fill(out, 0);
      return true;
    }
    Write write = Write::kOverwrite;
    for (const Block& block : blocks()) {
      multiply_panel(transposed(values_.slice_rows(block.keys)), scores_of(block), mixed_, write);
      write = Write::kAdd;
    }
    scale_columns(mixed_, factors_);
    transpose(mixed_.slice_cols({0, out.rows}), out, Write::kOverwrite);
    return all_finite(as_one_row(mixed_));
  }

  void mix_again(View out) const {
    for (Index lane = 0; lane < out.rows; ++lane) {
      if (!all_finite(out.part(lane, 1))) {
        fill(out.part(lane, 1), 0);
        for (const Block& block : blocks()) {
          mix_weighted_keys(scores_of(block).data + lane, kPanelWidth,
                            values_.slice_rows(block.keys), out.row(lane));
        }
      }
    }
  }

  const Call& call_;
  float scale_;
  View queries_;    // [e, lanes]
  View mixed_;      // [f, lanes]
  float* factors_;  // [lanes]
  View scores_;     // [visible keys, lanes]
  Block* blocks_;
  std::size_t block_count_ = 0;
  Arena spare_;
  Index& gathered_;
  Index head_ = 0;
  ConstView keys_;
  ConstView values_;
};

void attend_by_tile(Context& context, const Call& call) {
  const View scratch = context.scratch(context.threads(), TileAttention::scratch_size(call));
  // An item is a run of tiles of one head, long enough to be worth gathering its keys for.
  constexpr Index kQueriesAtOnce = 128;
  const Index runs = whole_blocks(call.q.tokens, kQueriesAtOnce);
  std::array<Index, Context::kMostThreads> gathered;  // NOLINT(*-member-init)
  std::fill_n(gathered.begin(), context.threads(), -1);
  const auto task = [&](Range items, Index thread) {
    TileAttention tile(call, Arena(scratch.row(thread)), gathered[thread]);
    for (Index item = items.begin; item < items.end; ++item) {
      if (!is_off(call.options.off, item / runs)) {
        tile.select(item / runs);
        // Under a causal mask the first queries are the least work, so they are left to the end.
        const Index run = runs - 1 - item % runs;
        for_each_block(Range{run, run + 1}.times(kQueriesAtOnce).below(call.q.tokens), kPanelWidth,
                       [&](Range queries) { tile.run(queries); });
      }
    }
  };
  context.parallel_for(call.q.heads * runs, attention_work(call.q, call.v), task);
}

// For decoding, where there are too few queries to fill the lanes. The rows of each product are
// heads of one group, so each key and value is read once for all of them.
void attend_one_query(const Call& call, Index query, Range heads, float* scratch) {
  const AttendOptions& options = call.options;
  const Index kv_head = heads.begin / call.group();
  const Range keys = options.mask.reach({query, query + 1}, call.k.tokens);
  const View scores{scratch, heads.size(), keys.size()};
  dot_rows(call.q.token(query).slice_rows(heads), call.k.head(kv_head).slice_rows(keys), scores,
           Write::kOverwrite);
  scale(scores, options.scale_for(call.q.dim));
  if (options.softcap > 0) {
    softcap(scores, options.softcap);
  }
  for (Index row = 0; row < scores.rows; ++row) {
    options.mask.apply(heads.begin + row, query, keys, scores.row(row), 1);
    softmax(scores.row(row), scores.cols);
  }
  const ConstView values = call.v.head(kv_head).slice_rows(keys);
  const View mixed = call.out.token(query).slice_rows(heads);
  multiply(scores, values, mixed);
  for (Index row = 0; row < scores.rows; ++row) {
    if (!all_finite(mixed.part(row, 1))) {
      fill(mixed.part(row, 1), 0);
      mix_weighted_keys(scores.row(row), 1, values, mixed.row(row));
    }
  }
  if (call.weights.data != nullptr) {
    const View weights = call.weights.token(query).slice_rows(heads);
    fill(weights, 0);
    copy(scores, weights.slice_cols(keys));
  }
}

void attend_by_query(Context& context, const Call& call) {
  const View scratch = context.scratch(context.threads(),
                                       checked_count("the scores", {call.group(), call.k.tokens}));
  const auto task = [&](Range kv_heads, Index thread) {
    for_each_block(kv_heads.times(call.group()), call.group(), [&](Range group) {
      for_each_run(group, call.options.off, [&](Range heads) {
        for (Index query = 0; query < call.q.tokens; ++query) {
          attend_one_query(call, query, heads, scratch.row(thread));
        }
      });
    });
  };
  // With nothing to reuse, a multiply-add takes about three times as long.
  context.parallel_for(call.k.heads, 3 * attention_work(call.q, call.v), task);
}

}  // namespace

float AttendOptions::scale_for(Index head_dim) const {
  return scale.value_or(1 / std::sqrt(static_cast<float>(head_dim)));
}

void attend(ConstHeads q, ConstHeads k, ConstHeads v, const AttendOptions& options, Heads out,
            float* weights) {
  Context context;
  attend(context, q, k, v, options, out, weights);
}

void attend(Context& context, ConstHeads q, ConstHeads k, ConstHeads v,
            const AttendOptions& options, Heads out, float* weights) {
  require_divides("kvHeads", k.heads, "heads", q.heads);
  require_at_least("the head dimension", q.dim, 1);
  require(q.dim == k.dim, "k has the head dimension ", k.dim, "; it needs q's, ", q.dim);
  require(v.heads == k.heads && v.tokens == k.tokens, "v has ", v.heads, " heads and ", v.tokens,
          " tokens; it needs k's ", k.heads, " and ", k.tokens);
  require(out.heads == q.heads && out.tokens == q.tokens && out.dim == v.dim,
          "out needs q's heads and tokens, and v's head dimension");
  require(options.off.empty() || std::ssize(options.off) == q.heads, "off needs one flag a head");
  require(std::isfinite(options.scale.value_or(1)), "scale must be finite");
  require(std::isfinite(options.softcap) && options.softcap >= 0,
          "softcap must be finite and not negative");
  options.mask.check(q.tokens, k.tokens);

  if (const auto narrow = as_narrow_heads({q, k, v, out}, options); narrow && narrow->pays()) {
    narrow->forward(context, q.data, k.data, v.data, out.data, weights);
    // Tiles take more care over a value that isn't finite.
    if (all_finite({out.data, 1, q.tokens * q.heads * q.dim})) {
      return;
    }
  }
  const Call call{q, k, v, options, out, {weights, q.heads, q.tokens, k.tokens}};
  for (Index head = 0; head < q.heads; ++head) {
    if (is_off(options.off, head)) {
      fill(out.head(head), 0);
      if (weights != nullptr) {
        fill(call.weights.head(head), 0);
      }
    }
  }
  if (q.tokens <= kPanelWidth / 4) {
    attend_by_query(context, call);
  } else {
    attend_by_tile(context, call);
  }
}

}  // namespace manyheads
