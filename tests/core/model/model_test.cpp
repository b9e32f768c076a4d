#include <catch2/generators/catch_generators.hpp>

#include "manyheads/model/share_key_values.hpp"
#include "support/fixtures.hpp"

namespace manyheads::test {
namespace {

Matrix logits_of(const Transformer& model, const ForwardInput& input) {
  Activations activations;
  Matrix logits;
  forward(model, input, activations);
  read_out(model, activations.final, logits);
  return logits;
}

}  // namespace

TEST_CASE("later tokens affect earlier ones only when the model isn't causal") {
  Config config = small_llama();
  config.causal = GENERATE(true, false);
  if (GENERATE(true, false)) {
    config.norm = Norm::kLayer;
    config.post_norm = config.segment_embedding = config.attention_bias = config.mlp_bias = true;
    config.positions = Positions::kLearned;
    config.activation = Activation::kGelu;
    config.gated = false;
  }
  const Transformer model(config);
  model.initialise(1);
  const std::vector<Token> tokens{1, 2, 3, 4, 5, 1, 2, 3, 9, 9};
  const Matrix logits = logits_of(model, {.tokens = tokens, .batch = 2});
  const double change = largest_error(logits.slice_rows({0, 3}), logits.slice_rows({5, 8}));
  CHECK((config.causal ? change < 1e-6 : change > 1e-3));
}

TEST_CASE("switching a head off equals zeroing its columns of W_O") {
  const Transformer model(small_llama());
  model.initialise(2);
  const std::vector<Token> tokens{3, 1, 4, 1, 5};
  const std::vector<std::uint8_t> off{0, 0, 0, 0, 0, 0, 1, 0};
  const Matrix switched = logits_of(model, {.tokens = tokens, .off = off});
  CHECK(largest_error(switched, logits_of(model, {.tokens = tokens})) > 1e-3);
  fill(model.blocks[1].attention.output.weight.in(model.values.data).slice_cols({12, 18}), 0);
  CHECK(largest_error(switched, logits_of(model, {.tokens = tokens})) < 1e-5);
}

TEST_CASE("a model refuses tokens that it can't read") {
  const Transformer model(small_llama());
  CHECK_THROWS_WITH(logits_of(model, {.tokens = std::vector<Token>{11}}),
                    ContainsSubstring("0 to 10"));
  CHECK_THROWS_WITH(logits_of(model, {.tokens = std::vector<Token>(11)}),
                    ContainsSubstring("context"));
}

TEST_CASE("sharing merges key and value heads, and keeps the rest") {
  Config config = small_llama();
  config.attention.kv_heads = 4;
  const Transformer model(config);
  model.initialise(3);
  const auto of = [](const Transformer& owner, const char* name) {
    return owner.table.find(name).slot.in(owner.values.data);
  };
  const Transformer mean = share_key_values(model, 2, Sharing::kMean, 9);
  const Transformer first = share_key_values(model, 2, Sharing::kFirst, 9);
  const Transformer fresh = share_key_values(model, 2, Sharing::kRandom, 9);
  for (const char* name : {"layers.1.key.weight", "layers.0.value.weight"}) {
    const auto member = [&](Index which, Index row, Index col) {
      return of(model, name)(row / 6 * 12 + which * 6 + row % 6, col);
    };
    const auto leader = [&](Index row, Index col) { return member(0, row, col); };
    CHECK(largest_error(of(first, name), leader) == 0);
    CHECK(largest_error(of(fresh, name), leader) > 0.1);
    CHECK(largest_error(of(mean, name), [&](Index row, Index col) {
            return (member(0, row, col) + member(1, row, col)) / 2;
          }) < 1e-7);
  }
  CHECK(largest_error(of(fresh, "layers.1.query.weight"), of(model, "layers.1.query.weight")) == 0);
  CHECK_THROWS_WITH(share_key_values(model, 3, Sharing::kMean, 0), ContainsSubstring("1, 2, 4"));
}

}  // namespace manyheads::test
