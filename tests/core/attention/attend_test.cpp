#include "manyheads/attention/attend.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "manyheads/attention/problem.hpp"
#include "support/fixtures.hpp"
#include "support/oracle.hpp"

namespace manyheads::test {
namespace {

// Random options, with the memory that they point into.
struct RandomOptions {
  AttendOptions options;
  std::vector<std::uint8_t> keep;
  std::vector<std::uint8_t> off;
  Matrix bias;

  RandomOptions(Random& random, Index heads, Index queries, Index keys) {
    const auto sometimes = [&] { return random.below(3) == 0; };
    const auto some_shape = [&] {
      return Shape{sometimes() ? 1 : heads, sometimes() ? 1 : queries,
                   random.below(9) == 0 ? 1 : keys};
    };
    Mask& mask = options.mask;
    mask.causal = sometimes();
    mask.query_offset = sometimes() ? between(random, -5, keys + 5) : keys - queries;
    mask.window_left = sometimes() ? std::optional(random.below(keys + 1)) : std::nullopt;
    mask.window_right = sometimes() ? std::optional(random.below(5)) : std::nullopt;
    options.scale = sometimes() ? std::optional(random.centred() / 2) : std::nullopt;
    options.softcap = sometimes() ? 1.5F : 0;
    if (sometimes()) {
      // A long hole in the middle of each row, so that whole tiles are skipped.
      const Shape shape = some_shape();
      for (Index index = 0; index < checked_count("keep", shape); ++index) {
        const Index key = index % shape[2];
        keep.push_back((key > 100 && key < 270) || sometimes() ? 0 : 3);
      }
      mask.keep = {keep.data(), broadcast_steps("keep", shape, {1, heads, queries, keys})};
    }
    if (sometimes()) {
      const Shape shape = some_shape();
      bias = random_matrix(random, 1, checked_count("bias", shape));
      std::replace_if(bias.data, bias.data + bias.cols, [](float x) { return x > 1; }, -kInfinity);
      mask.bias = {bias.data, broadcast_steps("bias", shape, {1, heads, queries, keys})};
    }
    if (sometimes()) {
      off.resize(heads);
      std::ranges::generate(off, sometimes);
      options.off = off;
    }
  }
};

}  // namespace

TEST_CASE("attention matches the oracle over random shapes and options") {
  Random random(3);
  for (int round = 0; round < 240; ++round) {
    const Index kv_heads = between(random, 1, 2);
    const Index heads = kv_heads * between(random, 1, round % 8 == 1 ? 6 : 3);
    const Index queries = between(random, 1, round % 2 == 1 ? 3 : (round % 16 == 0 ? 150 : 40));
    const Index keys = between(random, 0, round % 3 == 0 ? 300 : 40);
    const Index dim = between(random, 1, round % 5 == 0 ? 1 : 19);
    const Index value_dim = between(random, 1, round % 2 == 1 ? 70 : 19);
    CAPTURE(round, heads, kv_heads, queries, keys, dim, value_dim);
    const Matrix q = random_matrix(random, queries, heads * dim);
    const Matrix k = random_matrix(random, keys, kv_heads * dim);
    const Matrix v = random_matrix(random, keys, kv_heads * value_dim);
    const RandomOptions drawn(random, heads, queries, keys);
    const Expected expected =
        naive_attention(Grid::of(q), Grid::of(k), Grid::of(v), heads, kv_heads, drawn.options);

    const auto run = [&](float* weights) {
      Matrix out = unwritten(queries, heads * value_dim);
      attend(split_heads(q, heads), split_heads(k, kv_heads), split_heads(v, kv_heads),
             drawn.options, split_heads(out, heads), weights);
      return out;
    };
    const Matrix weights = unwritten(heads * queries, keys);
    const Matrix out = run(weights.data);
    CHECK(largest_error(out, expected.output) < 1e-5);
    CHECK(largest_error(weights, expected.weights) < 3e-6);
    CHECK(largest_error(run(nullptr), out) == 0);
  }
}

TEST_CASE("gradients match the definition, whichever tiles the mask leaves out") {
  Random random(9);
  Context context;
  for (int round = 0; round < 40; ++round) {
    const Index heads = between(random, 1, 2);
    const Index queries = between(random, 1, 70);
    const Index keys = between(random, 1, 70);
    const Index dim = between(random, 1, round % 2 == 0 ? 3 : 19);
    CAPTURE(round, heads, queries, keys, dim);
    const Matrix q = random_matrix(random, queries, heads * dim);
    const Matrix dout = random_matrix(random, queries, heads * dim);
    const Matrix k = random_matrix(random, keys, dim);
    const Matrix v = random_matrix(random, keys, dim);
    RandomOptions drawn(random, heads, queries, keys);
    drawn.options.softcap = 0;
    drawn.options.mask.causal = round % 4 != 0;
    const Matrix weights(heads * queries, keys);
    const Matrix dq = unwritten(queries, heads * dim);
    const Matrix dk = unwritten(keys, dim);
    const Matrix dv = unwritten(keys, dim);
    const Matrix out(queries, heads * dim);
    attend(context, split_heads(q, heads), split_heads(k, 1), split_heads(v, 1), drawn.options,
           split_heads(out, heads), weights.data);
    attend_backward(context, split_heads(q, heads), split_heads(k, 1), split_heads(v, 1),
                    weights.data, drawn.options, split_heads(dout, heads), split_heads(dq, heads),
                    split_heads(dk, 1), split_heads(dv, 1));

    Grid expected_dq{queries, heads * dim};
    Grid expected_dk{keys, dim};
    Grid expected_dv{keys, dim};
    for (Index row = 0; row < weights.rows; ++row) {
      const Index query = row % queries;
      const Index first = row / queries * dim;
      for (Index key = 0; key < keys; ++key) {
        double dscore = 0;
        for (Index col = 0; col < dim; ++col) {
          dscore += dout(query, first + col) * (v(key, col) - out(query, first + col));
        }
        dscore *= weights(row, key) * drawn.options.scale_for(dim);
        for (Index col = 0; col < dim; ++col) {
          expected_dq(query, first + col) += dscore * k(key, col);
          expected_dk(key, col) += dscore * q(query, first + col);
          expected_dv(key, col) += weights(row, key) * dout(query, first + col);
        }
      }
    }
    CHECK(largest_error(dq, expected_dq) < 1e-4);
    CHECK(largest_error(dk, expected_dk) < 1e-4);
    CHECK(largest_error(dv, expected_dv) < 1e-4);
  }
}

TEST_CASE("heads on a short text get what tiles give them one at a time") {
  Random random(10);
  Context context;
  for (int round = 0; round < 120; ++round) {
    // Many narrow heads share a vector, and one of a few wide ones is spread over it.
    const bool wide = round % 4 == 0;
    const Index heads = wide ? between(random, 2, 5) : between(random, 4, 21);
    const Index tokens = between(random, 1, wide ? 17 : 33);
    const Index dim = wide ? 4 << between(random, 0, 5) : between(random, 1, round % 4 * 11);
    CAPTURE(round, heads, tokens, dim);
    const Matrix inputs = random_matrix(random, 4 * tokens, heads * dim);  // q, k, v and dout
    const auto run = [&](Index heads_at_once, View results, View weights) {
      const AttendOptions options{.mask = {.causal = round % 3 != 0}};
      for_each_block({0, heads}, heads_at_once, [&](Range some) {
        const auto part = [&](View matrix, Index index) {
          return split_heads(matrix.part(index, tokens).slice_cols(some.times(dim)), some.size());
        };
        attend(context, part(inputs, 0), part(inputs, 1), part(inputs, 2), options,
               part(results, 0), weights.row(some.begin));
        attend_backward(context, part(inputs, 0), part(inputs, 1), part(inputs, 2),
                        weights.row(some.begin), options, part(inputs, 3), part(results, 1),
                        part(results, 2), part(results, 3));
      });
    };
    const std::array results{unwritten(4 * tokens, heads * dim),
                             unwritten(4 * tokens, heads * dim)};
    const std::array weights{unwritten(heads, tokens * tokens), unwritten(heads, tokens * tokens)};
    run(heads, results[0], weights[0]);
    run(1, results[1], weights[1]);
    CHECK(largest_error(results[0], results[1]) < 1e-5);
    CHECK(largest_error(weights[0], weights[1]) < 1e-6);
  }
}

TEST_CASE("a NaN or infinity reaches only the queries that see it") {
  const Index queries = GENERATE(2, 37);  // one for each path
  const float poison = GENERATE(kNaN, kInfinity);
  const bool in_key = GENERATE(true, false);
  Random random(4);
  const Matrix q = random_matrix(random, queries, 5);
  const Matrix k = random_matrix(random, queries, 5);
  const Matrix v = random_matrix(random, queries, 5);
  // The first key is hidden from all by `keep`, and the last from all but one by `causal`.
  std::vector<std::uint8_t> keep(queries, 1);
  keep[0] = 0;
  const AttendOptions options{.mask = {.causal = true, .keep = {keep.data(), {0, 0, 0, 1}}}};
  const Expected clean = naive_attention(Grid::of(q), Grid::of(k), Grid::of(v), 1, 1, options);
  fill(q.part(queries - 1, 1), 1);
  for (const Index key : {Index{0}, queries - 1}) {
    fill((in_key ? k : v).part(key, 1), poison);
  }
  const Matrix out = unwritten(queries, 5);
  attend(split_heads(q, 1), split_heads(k, 1), split_heads(v, 1), options, split_heads(out, 1));
  CHECK(largest_error(out.slice_rows({0, queries - 1}), clean.output) < 1e-5);
  CHECK_FALSE(std::isfinite(out(queries - 1, 0)));
}

TEST_CASE("a scale or softcap that makes no sense is refused") {
  const Matrix x = Matrix::zeros(2, 2);
  const Heads heads = split_heads(x, 1);
  CHECK_THROWS_WITH(attend(heads, heads, heads, {.scale = kNaN}, heads),
                    ContainsSubstring("scale"));
  CHECK_THROWS_WITH(attend(heads, heads, heads, {.softcap = -1}, heads),
                    ContainsSubstring("softcap"));
}

TEST_CASE("shapes that don't fit together are refused by name") {
  CHECK_THROWS_WITH(AttentionProblem({4, 12}, {4, 12}, {4, 12}, 5),
                    ContainsSubstring("valid counts are 1, 2, 3, 4, 6, 12"));
  CHECK_THROWS_WITH(AttentionProblem({4, 12}, {4, 8}, {4, 8}, 4), ContainsSubstring("k has"));
  CHECK_THROWS_WITH(AttentionProblem({4, 12}, {4, 12}, {5, 12}), ContainsSubstring("v has"));
  CHECK_THROWS_WITH(broadcast_steps("keep", {3, 4}, {1, 2, 4, 4}), ContainsSubstring("broadcast"));
  CHECK_THROWS_WITH(Mask{.causal = true}.check(1, 5), ContainsSubstring("queryOffset"));
  CHECK_THROWS_WITH(Matrix(1 << 30, 1 << 30), ContainsSubstring("4611686018427387904 bytes"));
}

}  // namespace manyheads::test
