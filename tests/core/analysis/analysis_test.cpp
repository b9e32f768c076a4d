#include <array>
#include <catch2/generators/catch_generators.hpp>

#include "manyheads/analysis/cost.hpp"
#include "manyheads/analysis/readings.hpp"
#include "manyheads/analysis/singular_values.hpp"
#include "manyheads/analysis/stages.hpp"
#include "manyheads/attention/layer.hpp"
#include "support/fixtures.hpp"

namespace manyheads::test {

TEST_CASE("the cost counts the parameters that a layer allocates") {
  const HeadShape shape =
      GENERATE(HeadShape{32, 1}, HeadShape{32, 32}, HeadShape{48, 6, 2}, HeadShape{30, 4, 1, 11});
  CHECK(cost_of(shape, 7).parameters == static_cast<double>(Layer(shape).values.size()));
}

TEST_CASE("heads divide one budget, except for exponentials and scores") {
  const Index heads = GENERATE(1, 8, 64);
  const Cost cost = cost_of({64, heads}, 10);
  CHECK(cost.parameters == 4 * 64 * 64);
  CHECK(cost.projection_flops + cost.score_flops + cost.mix_flops ==
        8 * 10 * 64 * 64 + 4 * 100 * 64);
  CHECK(cost.exponentials == static_cast<double>(100 * heads));
  CHECK(cost.score_bytes == static_cast<double>(200 * heads));
}

TEST_CASE("the cache of Llama 3 8B takes 128 KiB a token") {
  CHECK(cost_of({4096, 32, 8}, 1, 32).kv_cache_bytes == 128 * 1024);
}

TEST_CASE("readings match a case worked by hand") {
  const std::array<float, 9> weights{1, 0, 0, 0.5F, 0.5F, 0, 0.25F, 0.25F, 0.5F};
  const Readings readings = read_head({weights.data(), 3, 3}, std::array<Token, 3>{7, 8, 7});
  CHECK_THAT(readings.look_back, WithinAbs((0.5 + 0.75) / 2, 1e-7));
  CHECK_THAT(readings.entropy_bits, WithinAbs((1 + 1.5) / 2, 1e-7));
  CHECK(readings.previous_share == 0.375);
  CHECK(readings.first_share == 0.375);
  CHECK(readings.self_share == 0.5);
  CHECK(readings.duplicate_share == 0.125);
  CHECK(readings.induction_share == 0.125);
  CHECK(weight_on({weights.data(), 3, 3}, std::array<Token, 3>{-1, 0, 1}) == 0.75);
  CHECK_THAT(read_head(uniform_weights(8, true)).previous_share, WithinAbs(0.2454, 1e-4));
}

TEST_CASE("singular values match a known matrix") {
  const std::array<float, 6> matrix{3, 2, 2, 2, 3, -2};
  const std::vector<double> values = singular_values({matrix.data(), 2, 3});
  REQUIRE(values.size() == 2);
  CHECK_THAT(values[0], WithinAbs(5, 1e-9));
  CHECK_THAT(values[1], WithinAbs(3, 1e-9));
}

TEST_CASE("scores have the rank of the head dimension, and the stages lead to the weights") {
  Random random(7);
  const Matrix q = random_matrix(random, 12, 8);
  const Matrix k = random_matrix(random, 12, 4);
  const ScoreStages stages =
      score_stages(split_heads(q, 2), split_heads(k, 1), {.mask = {.causal = true}});
  const std::vector<double> values = singular_values(stages.scores.part(1, 12));
  CHECK(values[3] > 0.1);
  CHECK(values[4] < 1e-5);
  CHECK(largest_error(stages.scaled, [&](Index i, Index j) { return stages.scores(i, j) / 2; }) ==
        0);
  CHECK(stages.masked(13, 2) == -kInfinity);
  const auto softmax_at = [&](Index i, Index j) {
    double sum = 0;
    for (Index key = 0; key < 12; ++key) {
      sum += std::exp(stages.masked(i, key));
    }
    return std::exp(stages.masked(i, j)) / sum;
  };
  CHECK(largest_error(stages.weights, softmax_at) < 1e-6);
}

}  // namespace manyheads::test
