#include "manyheads/attention/layer.hpp"

#include "support/fixtures.hpp"
#include "support/oracle.hpp"

namespace manyheads::test {
namespace {

Layer random_layer(Random& random) {
  const Index kv_heads = between(random, 1, 3);
  Layer layer(
      {between(random, 1, 20), kv_heads * between(random, 1, 3), kv_heads, between(random, 1, 9)},
      true);
  std::generate_n(layer.values.data, layer.values.size(), [&] { return random.centred() / 4; });
  return layer;
}

}  // namespace

TEST_CASE("a layer matches the oracle, with batches, contexts and heads off") {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    CAPTURE(round);
    const Layer layer = random_layer(random);
    const HeadShape& shape = layer.attention.shape;
    const bool cross = round % 2 == 0;
    const Index batch = between(random, 1, 3);
    const Index queries = between(random, 1, 20);
    const Index keys = cross ? between(random, 1, 20) : queries;
    const Matrix x = random_matrix(random, batch * queries, shape.width);
    const Matrix context = random_matrix(random, batch * keys, shape.width);
    std::vector<std::uint8_t> off(shape.heads);
    std::ranges::generate(off, [&] { return random.below(3) == 0; });
    const MultiHeadInput input{.x = x,
                               .batch = batch,
                               .context = cross ? ConstView(context) : ConstView{},
                               .options = {.mask = {.causal = !cross}, .off = off}};
    const Matrix out = unwritten(x.rows, x.cols);
    const Matrix weights = unwritten(x.rows * shape.heads, keys);
    layer.forward(input, out, weights.data);
    for (Index sample = 0; sample < batch; ++sample) {
      const Expected expected = naive_layer(layer, x.part(sample, queries),
                                            input.source().part(sample, keys), input.options);
      CHECK(largest_error(out.part(sample, queries), expected.output) < 1e-5);
      CHECK(largest_error(weights.part(sample, shape.heads * queries), expected.weights) < 3e-6);
    }
  }
}

TEST_CASE("cached decoding equals one full pass") {
  Random random(6);
  for (int round = 0; round < 30; ++round) {
    CAPTURE(round);
    const Layer layer = random_layer(random);
    const Matrix x = random_matrix(random, 45, layer.attention.shape.width);
    const Mask mask{.causal = true, .window_left = between(random, 2, 60)};
    const Matrix whole = unwritten(x.rows, x.cols);
    layer.forward({.x = x, .options = {.mask = mask}}, whole);

    KeyValueCache cache(layer.attention.shape, x.rows);
    const Matrix stepped = unwritten(x.rows, x.cols);
    for_each_block({0, x.rows}, round % 2 == 0 ? 1 : between(random, 2, 20), [&](Range rows) {
      layer.forward({.x = x.slice_rows(rows), .cache = &cache, .options = {.mask = mask}},
                    stepped.slice_rows(rows));
    });
    CHECK(largest_error(stepped, whole) < 1e-5);
    CHECK_THROWS_WITH(layer.forward({.x = x.part(0, 1), .cache = &cache}, stepped.part(0, 1)),
                      ContainsSubstring("cache is full"));
    CHECK(cache.length() == x.rows);
  }
}

}  // namespace manyheads::test
