#include "manyheads/attention/mask.hpp"

#include <algorithm>
#include <limits>

namespace manyheads {
namespace {

constexpr float kMasked = -std::numeric_limits<float>::infinity();

Index clamp_to(Range range, std::int64_t position) {
  return static_cast<Index>(std::clamp<std::int64_t>(position, range.begin, range.end));
}

}  // namespace

std::array<Index, 4> broadcast_steps(const char* name, const Shape& shape, const Shape& target) {
  std::array<Index, 4> steps{};
  bool fits = shape.size() <= steps.size();
  Index step = 1;
  for (std::size_t back = 1; fits && back <= shape.size(); ++back) {
    const Index size = shape[shape.size() - back];
    fits = size == 1 || size == target[steps.size() - back];
    steps[steps.size() - back] = size == 1 ? 0 : step;
    step *= size;
  }
  require(fits, name, " has the shape ", shape,
          ", which doesn't broadcast to [batch, heads, queries, keys] = ", target);
  return steps;
}

void Mask::check(Index queries, Index keys) const {
  require_at_least("window.left", window_left.value_or(0), 0);
  require_at_least("window.right", window_right.value_or(0), 0);
  const bool positional = causal || window_left || window_right;
  require(!positional || query_offset || queries == keys || queries == 0 || keys == 0,
          "queryOffset is missing; causal and window need it when the counts of queries (", queries,
          ") and keys (", keys, ") differ. Pass 0 to line up the first query and key, or ",
          keys - queries, " to line up the last");
}

Mask Mask::from(Index sample, Index head, Index query) const {
  Mask moved = *this;
  moved.query_offset =
      clamp_to({std::numeric_limits<Index>::min(), std::numeric_limits<Index>::max()},
               std::int64_t{query_offset.value_or(0)} + query);
  moved.keep.data = keep ? keep.row(sample, head, query) : nullptr;
  moved.bias.data = bias ? bias.row(sample, head, query) : nullptr;
  return moved;
}

Range Mask::reach(Range queries, Index keys) const {
  const std::int64_t offset = query_offset.value_or(0);
  Range range{0, keys};
  if (window_left) {
    range.begin = clamp_to(range, offset + queries.begin - *window_left);
  }
  if (causal || window_right) {
    range.end = clamp_to(range, offset + queries.end + (causal ? 0 : window_right.value_or(0)));
  }
  return range;
}

bool Mask::hides(Index head, Range queries, Range keys) const {
  for (Index query = queries.begin; query < queries.end; ++query) {
    for (Index key = keys.begin; key < keys.end; ++key) {
      if ((!keep || keep.row(0, head, query)[key * keep.steps[3]] != 0) &&
          (!bias || bias.row(0, head, query)[key * bias.steps[3]] != kMasked)) {
        return false;
      }
    }
  }
  return true;
}

void Mask::apply(Index head, Index query, Range keys, float* scores, Index step) const {
  // Hidden scores are replaced and not added to, so that a NaN among them is gone.
  const auto score = [=](Index key) -> float& { return scores[(key - keys.begin) * step]; };
  Range seen = reach({query, query + 1}, keys.end);
  seen = {clamp_to(keys, seen.begin), clamp_to(keys, seen.end)};
  for (Index key = keys.begin; key < seen.begin; ++key) {
    score(key) = kMasked;
  }
  for (Index key = seen.end; key < keys.end; ++key) {
    score(key) = kMasked;
  }
  if (bias) {
    const float* row = bias.row(0, head, query);
    for (Index key = seen.begin; key < seen.end; ++key) {
      const float added = row[key * bias.steps[3]];
      score(key) = added == kMasked ? kMasked : score(key) + added;
    }
  }
  if (keep) {
    const std::uint8_t* row = keep.row(0, head, query);
    for (Index key = seen.begin; key < seen.end; ++key) {
      if (row[key * keep.steps[3]] == 0) {
        score(key) = kMasked;
      }
    }
  }
}

}  // namespace manyheads
