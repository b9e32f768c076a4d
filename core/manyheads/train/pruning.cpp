#include "manyheads/train/pruning.hpp"

#include <algorithm>
#include <utility>

#include "manyheads/base/random.hpp"

namespace manyheads {

Pruning measure_pruning(const Transformer& model, const Examples& examples, std::uint64_t seed) {
  const Index heads = model.config.total_heads();
  Pruning pruning;
  pruning.loss = evaluate(model, examples).loss();

  std::vector<std::uint8_t> off(heads, 0);
  std::vector<Index> ranked;
  for (Index head = 0; head < heads; ++head) {
    off[head] = 1;
    const double rise = evaluate(model, examples, off).loss() - pruning.loss;
    off[head] = 0;
    const auto place =
        std::ranges::find_if(ranked, [&](Index other) { return pruning.importance[other] > rise; });
    ranked.insert(place, head);
    pruning.importance.push_back(rise);
  }

  const auto follow = [&](const std::vector<Index>& order) {
    Pruning::Curve curve{order, {pruning.loss}};
    std::ranges::fill(off, 0);
    for (const Index head : order) {
      off[head] = 1;
      curve.losses.push_back(evaluate(model, examples, off).loss());
    }
    return curve;
  };
  pruning.least_first = follow(ranked);
  std::ranges::reverse(ranked);
  pruning.most_first = follow(ranked);
  Random random(seed);
  for (Index last = heads - 1; last > 0; --last) {
    std::swap(ranked[last], ranked[random.below(last + 1)]);
  }
  pruning.random = follow(ranked);
  return pruning;
}

}  // namespace manyheads
