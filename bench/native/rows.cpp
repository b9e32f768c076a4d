// The rows of bench/rows.json, natively. compare_pytorch.py matches them by name.

#include <catch2/benchmark/catch_benchmark.hpp>
#include <catch2/catch_test_macros.hpp>
#include <string>

#include "manyheads/attention/layer.hpp"
#include "manyheads/base/random.hpp"

using namespace manyheads;

namespace {

Matrix random_matrix(Index rows, Index cols) {
  Matrix matrix(rows, cols);
  Random random(rows);
  for (Index index = 0; index < matrix.size(); ++index) {
    matrix.data[index] = random.centred();
  }
  return matrix;
}

std::string row_name(const char* work, Index tokens, const HeadShape& shape, bool causal) {
  return join(
      {work, " ", tokens, "x", shape.width, "x", shape.heads, causal ? " causal" : " none"});
}

void bench_layer(Index tokens, const HeadShape& shape, bool causal) {
  const Layer layer(shape, true);
  layer.initialise(1);
  const Matrix x = random_matrix(tokens, shape.width);
  const Matrix out(tokens, shape.width);
  BENCHMARK(row_name("layer", tokens, shape, causal)) {
    layer.forward({.x = x, .options = {.mask = {.causal = causal}}}, out);
  };
}

void bench_attention(Index tokens, const HeadShape& shape, bool causal) {
  const Matrix qkv = random_matrix(3 * tokens, shape.width);
  const Matrix out(tokens, shape.width);
  const auto heads = [&](Index part) { return split_heads(qkv.part(part, tokens), shape.heads); };
  BENCHMARK(row_name("attention", tokens, shape, causal)) {
    attend(heads(0), heads(1), heads(2), {.mask = {.causal = causal}},
           split_heads(out, shape.heads));
  };
}

void bench_decode(Index cached, const HeadShape& shape) {
  const Layer layer(shape, true);
  layer.initialise(1);
  const Matrix x = random_matrix(cached, shape.width);
  const Matrix out(cached, shape.width);
  KeyValueCache cache(shape, cached + 1);
  MultiHeadInput input{.x = x, .cache = &cache, .options = {.mask = {.causal = true}}};
  layer.forward(input, out);
  input.x = x.part(0, 1);
  BENCHMARK(row_name("decode", cached, shape, true)) {
    cache.truncate(cached);
    layer.forward(input, out.part(0, 1));
  };
}

}  // namespace

TEST_CASE("layers") {
  bench_layer(32, {128, 4}, true);
  bench_layer(128, {512, 8}, false);
  bench_layer(512, {768, 12}, true);
}

TEST_CASE("attention") {
  bench_attention(512, {768, 12}, false);
  bench_attention(1024, {768, 12}, true);
  bench_attention(512, {512, 64}, true);
  bench_attention(2048, {512, 8}, true);
}

TEST_CASE("decoding") { bench_decode(2048, {576, 9, 3}); }
