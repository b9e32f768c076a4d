#include "manyheads/kernels/narrow_heads.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>

#include "manyheads/kernels/elementwise.hpp"
#include "manyheads/kernels/simd.hpp"
#include "manyheads/kernels/softmax.hpp"

namespace manyheads {
namespace {

using simd::Floats;
using simd::kLanes;

constexpr Index kLargest = 32;  // rows or columns of a grid
constexpr Index kTile = 4;      // tokens that are worked on together

// A matrix in scratch whose every entry is a vector. Its steps, in floats, are known at compile
// time, which frees the registers that would hold them.
template <Index RowStep, Index ColStep>
struct GridOf {
  float* data;

  [[nodiscard]] float* at(Index row, Index col) const {
    return data + row * RowStep + col * ColStep;
  }
  [[nodiscard]] GridOf from(Index row, Index col) const { return {at(row, col)}; }
  [[nodiscard]] GridOf<ColStep, RowStep> transposed() const { return {data}; }
};

// Rows a power of two apart would evict each other.
constexpr Index kRowStep = (kLargest + 1) * kLanes;
using Grid = GridOf<kRowStep, kLanes>;

template <std::size_t Count>
std::array<Grid, Count> make_grids(Context& context, Index tokens) {
  const View scratch = context.scratch(Count, tokens * kRowStep);
  std::array<Grid, Count> grids{};
  for (std::size_t index = 0; index < Count; ++index) {
    grids[index] = {scratch.row(static_cast<Index>(index))};
  }
  return grids;
}

// Where a grid's values lie in a caller's tensor.
struct Place {
  Index offset;
  Index rows;
  Index cols;
  Index row_step;
  Index lane_step;  // if 1, the vectors lie there whole; otherwise each lane is a run of `cols`
};

// Copies from a tensor to a grid if `Value` is const, and otherwise back.
template <class Value>
[[gnu::noinline]] void move(Value* tensor, const Place& where, Grid grid) {
  const Place place = where;
  const auto move_vectors = [](Value* outer, Index step, float* inner, auto vectors) {
    constexpr bool kIn = std::is_const_v<Value>;
    for (Index each = 0; each < std::ssize(vectors); ++each) {
      vectors[each] = simd::load(kIn ? outer + each * step : inner + each * kLanes);
    }
    if constexpr (vectors.size() > 1) {
      xsimd::transpose(vectors.data(), vectors.data() + kLanes);
    }
    for (Index each = 0; each < std::ssize(vectors); ++each) {
      if constexpr (kIn) {
        simd::store(inner + each * kLanes, vectors[each]);
      } else {
        simd::store(outer + each * step, vectors[each]);
      }
    }
  };
  const auto for_each_entry = [&](Index size, auto visit) {
    MANYHEADS_PLAIN_LOOP
    for (Index next = 0; next < place.cols; next += size) {
      const Index col = std::min(next, place.cols - size);  // the last may overlap
      Value* outer = tensor + place.offset + col * (place.lane_step == 1 ? kLanes : 1);
      float* inner = grid.at(0, col);
      MANYHEADS_PLAIN_LOOP
      for (Index left = place.rows; left > 0; --left, outer += place.row_step, inner += kRowStep) {
        visit(outer, inner);
      }
    }
  };
  if (place.lane_step == 1) {
    for_each_entry(1, [&](Value* outer, float* inner) {
      move_vectors(outer, 0, inner, std::array<Floats, 1>{});
    });
  } else if (place.cols >= kLanes) {
    for_each_entry(kLanes, [&](Value* outer, float* inner) {
      move_vectors(outer, place.lane_step, inner, std::array<Floats, kLanes>{});
    });
  } else {
    for_each_entry(1, [&](Value* outer, float* inner) {
      for (Index lane = 0; lane < kLanes; ++lane) {
        if constexpr (std::is_const_v<Value>) {
          inner[lane] = outer[lane * place.lane_step];
        } else {
          outer[lane * place.lane_step] = inner[lane];
        }
      }
    });
  }
}

// c [kTile, cols] = factor · a [kTile, depth] · b [depth, cols], lane by lane.
template <class Left, class Right>
[[gnu::noinline]] void multiply_tile(Left a, Right b, Index depth, Index cols, float factor,
                                     Grid c) {
  MANYHEADS_PLAIN_LOOP
  for (Index col = 0; col < cols; col += 2) {
    const Index next = std::min(col + 1, cols - 1);
    std::array<std::array<Floats, 2>, kTile> sums{};
    for (auto& pair : sums) {
      pair.fill(Floats(0.0F));
    }
    Left left = a;
    Right first = b.from(0, col);
    Right second = b.from(0, next);
    Index remaining = depth;
    MANYHEADS_PLAIN_LOOP
    do {
      const Floats one = simd::load(first.data);
      const Floats other = simd::load(second.data);
      for (Index row = 0; row < kTile; ++row) {
        const Floats value = simd::load(left.at(row, 0));
        sums[row][0] = simd::multiply_add(value, one, sums[row][0]);
        sums[row][1] = simd::multiply_add(value, other, sums[row][1]);
      }
      left = left.from(0, 1);
      first = first.from(1, 0);
      second = second.from(1, 0);
    } while (--remaining > 0);
    for (Index row = 0; row < kTile; ++row) {
      simd::store(c.from(0, col).at(row, 0), sums[row][0] * factor);
      simd::store(c.from(0, next).at(row, 0), sums[row][1] * factor);
    }
  }
}

bool fills_lanes(const NarrowHeads& shape) {
  return shape.tokens >= kTile && shape.tokens <= kLargest && shape.heads >= kLanes &&
         shape.dim <= kLargest;
}

// Whether a vector may hold neighbouring values of one head, and not one value each of several.
// Every lane then repeats the softmax's gradient, which on more tokens costs more than tiles do.
bool spreads_a_head(const NarrowHeads& shape) {
  return shape.tokens >= kTile && shape.tokens <= kLargest / 2 && shape.dim % kLanes == 0 &&
         shape.dim <= kLargest * kLanes && (shape.heads < kLanes || shape.dim >= kLargest);
}

// The heads that share the vectors, from `head` on.
struct Group {
  const NarrowHeads& shape;
  Index head;
  bool spread;
  Index dim = spread ? shape.dim / kLanes : shape.dim;  // in vectors

  [[nodiscard]] Place in_tensors() const {
    return {head * shape.dim, shape.tokens, dim, shape.heads * shape.dim, spread ? 1 : shape.dim};
  }
  [[nodiscard]] Place in_weights() const {
    const Index size = shape.tokens * shape.tokens;
    return {head * size, shape.tokens, shape.tokens, shape.tokens, spread ? 0 : size};
  }

  // Calls visit(first token, keys that the tile sees). Where the tokens don't come out even, the
  // first two tiles overlap, as under a causal mask they are the least work.
  template <class Visit>
  void for_each_tile(Visit visit) const {
    for (Index end = (shape.tokens - 1) % kTile + 1; end <= shape.tokens; end += kTile) {
      const Index first = std::max(end, kTile) - kTile;
      visit(first, shape.causal ? first + kTile : shape.tokens);
    }
  }

  // tile [kTile, keys] = scale · x [kTile, dim] · y [keys, dim]ᵀ
  void score(Grid x, Grid y, Index keys, Grid tile) const {
    multiply_tile(x, y.transposed(), dim, keys, shape.scale, tile);
    MANYHEADS_PLAIN_LOOP
    for (Index key = 0; spread && key < keys; ++key) {
      for (Index row = 0; row < kTile; ++row) {
        float* entry = tile.from(0, key).at(row, 0);
        simd::store(entry, simd::total_in_each(simd::load(entry)));
      }
    }
  }

  // to [keys, dim] = scores [queries, keys]ᵀ · x [queries, dim]
  void sum_over_queries(Grid scores, Grid x, Grid to) const {
    for_each_tile([&](Index key, Index /*keys*/) {
      const Index query = shape.causal ? key : 0;
      multiply_tile(scores.from(query, key).transposed(), x.from(query, 0), shape.tokens - query,
                    dim, 1, to.from(key, 0));
    });
  }
};

template <class Visit>
void for_each_group(const NarrowHeads& shape, bool spread, Visit visit) {
  const Index size = spread ? 1 : kLanes;
  for (Index next = 0; next < shape.heads; next += size) {
    visit(Group{shape, std::min(next, shape.heads - size), spread});  // the last may overlap
  }
}

void hide_later_keys(Grid square) {
  for (Index query = 0; query < kTile; ++query) {
    for (Index key = query + 1; key < kTile; ++key) {
      simd::store(square.at(query, key), Floats(-std::numeric_limits<float>::infinity()));
    }
  }
}

// tile [kTile, cols] *= factors [kTile]
void scale_rows(Grid tile, Index cols, const float* factors) {
  MANYHEADS_PLAIN_LOOP
  for (Index col = 0; col < cols; ++col) {
    for (Index row = 0; row < kTile; ++row) {
      float* entry = tile.from(0, col).at(row, 0);
      simd::store(entry, simd::load(entry) * simd::load(factors + row * kLanes));
    }
  }
}

// Turns the gradient of a tile's weights into that of its scores.
void softmax_tile_backward(Grid weights, Index keys, Grid slopes) {
  std::array<Floats, kTile> means{};
  means.fill(Floats(0.0F));
  const auto for_each_entry = [&](auto visit) {
    MANYHEADS_PLAIN_LOOP
    for (Index key = 0; key < keys; ++key) {
      for (Index row = 0; row < kTile; ++row) {
        visit(simd::load(weights.from(0, key).at(row, 0)), slopes.from(0, key).at(row, 0),
              means[row]);
      }
    }
  };
  for_each_entry([](Floats weight, const float* slope, Floats& mean) {
    mean = simd::multiply_add(weight, simd::load(slope), mean);
  });
  for_each_entry([](Floats weight, float* slope, Floats mean) {
    simd::store(slope, weight * (simd::load(slope) - mean));
  });
}

}  // namespace

bool NarrowHeads::pays() const { return fills_lanes(*this); }

bool NarrowHeads::backward_pays() const { return fills_lanes(*this) || spreads_a_head(*this); }

// This rounds at the same steps as tiles do, so that a result doesn't depend on the way it took.
void NarrowHeads::forward(Context& context, const float* q, const float* k, const float* v,
                          float* out, float* weights) const {
  const auto [queries, keys, values, mixed, scores] = make_grids<5>(context, tokens);
  if (causal && weights != nullptr) {
    fill({scores.data, tokens, tokens * kLanes, kRowStep}, 0);
  }
  for_each_group(*this, false, [&](const Group& group) {
    const Place place = group.in_tensors();
    move(q, place, queries);
    manyheads::scale({queries.data, tokens, dim * kLanes, kRowStep}, scale);
    move(k, place, keys);
    move(v, place, values);
    group.for_each_tile([&](Index query, Index seen) {
      const Grid tile = scores.from(query, 0);
      multiply_tile(queries.from(query, 0), keys.transposed(), dim, seen, 1, tile);
      if (causal) {
        hide_later_keys(tile.from(0, query));
      }
      std::array<float, kTile * kLanes> factors{};
      exponentiate_lanes({tile.data, kTile, seen * kLanes, kRowStep}, factors.data());
      multiply_tile(tile, values, seen, dim, 1, mixed.from(query, 0));
      scale_rows(mixed.from(query, 0), dim, factors.data());
      scale_rows(tile, weights != nullptr ? seen : 0, factors.data());
    });
    move(out, place, mixed);
    if (weights != nullptr) {
      move(weights, group.in_weights(), scores);
    }
  });
}

void NarrowHeads::backward(Context& context, const float* q, const float* k, const float* v,
                           const float* weights, const float* dout, float* dq, float* dk,
                           float* dv) const {
  const auto [factor, dmixed, scores, dscores, gradient] = make_grids<5>(context, tokens);
  for_each_group(*this, spreads_a_head(*this), [&](const Group& group) {
    const Place place = group.in_tensors();
    move(weights, group.in_weights(), scores);
    move(dout, place, dmixed);
    group.sum_over_queries(scores, dmixed, gradient);
    move(dv, place, gradient);

    move(v, place, factor);
    group.for_each_tile([&](Index query, Index seen) {
      group.score(dmixed.from(query, 0), factor, seen, dscores.from(query, 0));
      softmax_tile_backward(scores.from(query, 0), seen, dscores.from(query, 0));
    });

    move(k, place, factor);
    group.for_each_tile([&](Index query, Index seen) {
      multiply_tile(dscores.from(query, 0), factor, seen, group.dim, 1, gradient.from(query, 0));
    });
    move(dq, place, gradient);

    move(q, place, factor);
    group.sum_over_queries(dscores, factor, gradient);
    move(dk, place, gradient);
  });
}

}  // namespace manyheads
