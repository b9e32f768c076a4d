// Two heads read the same three tokens, and each prints where the last token looks.
#include <cstdio>
#include <vector>

#include "manyheads/attention/attend.hpp"

int main() {
  using namespace manyheads;
  constexpr Index tokens = 3;
  constexpr Index width = 4;
  constexpr Index heads = 2;

  // In its left half the last token resembles the first, and in its right half the second.
  const std::vector<float> x = {4, 0, 0, 4,  //
                                0, 4, 4, 0,  //
                                1, 0, 1, 0};
  std::vector<float> output(tokens * width);
  std::vector<float> weights(heads * tokens * tokens);

  // A head is a view of some columns, so splitting copies nothing.
  const ConstHeads qkv = split_heads(ConstView{x.data(), tokens, width}, heads);
  const Heads out = split_heads(View{output.data(), tokens, width}, heads);
  attend(qkv, qkv, qkv, {.mask = {.causal = true}}, out, weights.data());

  for (Index head = 0; head < heads; ++head) {
    const float* last = weights.data() + (head * tokens + tokens - 1) * tokens;
    std::printf("head %d: %.2f %.2f %.2f\n", static_cast<int>(head), last[0], last[1], last[2]);
  }
}
