#pragma once

#include <vector>

#include "manyheads/model/architecture.hpp"

namespace manyheads {

struct ForwardInput {
  std::span<const Token> tokens;  // [batch, length]
  Index batch = 1;
  OffFlags off{};                  // [layers, heads]: short for a SwitchOff before the other hooks
  std::optional<float> scale{};    // replaces 1/√head_dim
  bool keep_weights = false;       // fills Activations::weights
  bool keep_blocks = false;        // keeps every block's activations, for a backward pass
  std::span<const Token> types{};  // [batch, length]; empty means 0 throughout
  std::span<const std::uint8_t> keep{};  // [batch, cached and new tokens]; 0 marks padding
  std::span<Hook* const> hooks{};        // called in this order at each point
  Index first_layer = 0;  // earlier blocks are skipped, for a hook to supply this one's stream

  // These two make training quicker, and go with no hook and no cache.
  std::span<const Index> lengths{};  // [batch]: of samples that lie end to end, with no padding
  TableProjection* table = nullptr;  // for the first block, prepared for these tokens

  [[nodiscard]] Samples samples() const { return {std::ssize(tokens), batch, lengths}; }
  [[nodiscard]] Index length() const { return samples().longest(); }
};

// A pass's working memory. Its buffers are reused by later passes that fit in them.
struct Activations {
  Rotations rotations;
  Matrix stream;   // [batch·length, width]: the residual stream
  Matrix final;    // the same, after the last norm
  Matrix weights;  // [layers, batch·heads·length·keys]
  std::vector<BlockActivations> blocks;
};

// The one way to run a model. Inspecting, patching, generating and training are all passes through
// a session. The context, the model and the activations must outlive it.
class Session {
 public:
  Session(Context& context, const Transformer& model, Activations& activations)
      : context_(context), model_(model), activations_(activations) {}

  // From now on, each pass caches its keys and values, and continues the passes before it.
  void start_caching(Index batch = 1);
  // How many tokens are cached.
  [[nodiscard]] Index position() const { return caches_.empty() ? 0 : caches_.front().length(); }
  // Forgets all but the first `length` tokens.
  void rewind(Index length);

  // Returns the last stream after its norm, [batch·length, width]. A pass that fails leaves the
  // caches as they were.
  ConstView run(const ForwardInput& input);

  // logits [rows of `final`, outputs]. Apart from `run`, since it can cost more than all of it.
  void read_out(ConstView final, Matrix& logits) const;

  // For calling a layer by itself.
  [[nodiscard]] Pass plain_pass(Index batch = 1) const {
    return {.context = context_, .parameters = model_.values.data, .batch = batch};
  }

 private:
  void check(const ForwardInput& input) const;
  void make_room(const ForwardInput& input, Index stored_layers);

  Context& context_;
  const Transformer& model_;
  Activations& activations_;
  std::vector<KeyValueCache> caches_;  // one a block, or none
};

}  // namespace manyheads
