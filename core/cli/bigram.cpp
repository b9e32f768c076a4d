#include "cli/bigram.hpp"

#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace manyheads::cli {

double bigram_loss(std::span<const Token> training, std::span<const Token> held_out,
                   Index vocabulary) {
  constexpr double kDiscount = 0.75;
  const auto key = [=](Token first, Token second) {
    return std::int64_t{first} * vocabulary + second;
  };
  std::unordered_map<std::int64_t, double> pairs;
  std::vector<double> occurrences(vocabulary);
  std::vector<double> followers(vocabulary);  // distinct ones, like the leaders
  std::vector<double> leaders(vocabulary);
  for (std::size_t index = 1; index < training.size(); ++index) {
    const Token first = training[index - 1];
    occurrences[first] += 1;
    if (pairs[key(first, training[index])]++ == 0) {
      followers[first] += 1;
      leaders[training[index]] += 1;
    }
  }

  double loss = 0;
  for (std::size_t index = 1; index < held_out.size(); ++index) {
    const Token first = held_out[index - 1];
    const Token second = held_out[index];
    double probability =
        (leaders[second] + 1) / static_cast<double>(std::ssize(pairs) + vocabulary);
    if (occurrences[first] > 0) {
      const auto found = pairs.find(key(first, second));
      const double seen = found == pairs.end() ? 0 : found->second - kDiscount;
      probability = (seen + kDiscount * followers[first] * probability) / occurrences[first];
    }
    loss -= std::log(probability);
  }
  return loss / static_cast<double>(held_out.size() - 1);
}

}  // namespace manyheads::cli
