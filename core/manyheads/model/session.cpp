#include "manyheads/model/session.hpp"

#include <algorithm>

#include "manyheads/model/hooks.hpp"

namespace manyheads {

void Session::start_caching(Index batch) {
  caches_.clear();
  for (const Block& block : model_.blocks) {
    require(block.spec.attention.causal,
            "this model's tokens see later ones, so a text can't be continued from a cache");
  }
  for (const Block& block : model_.blocks) {
    caches_.emplace_back(block.attention.shape, 1, batch);
  }
}

void Session::rewind(Index length) {
  require(length >= 0 && length <= position(), "the session holds ", position(),
          " tokens, so it can't go back to ", length);
  for (KeyValueCache& cache : caches_) {
    cache.truncate(length);
  }
}

void Session::check(const ForwardInput& input) const {
  const Config& config = model_.config;
  require((input.lengths.empty() && input.table == nullptr) ||
              (input.hooks.empty() && input.off.empty() && caches_.empty()),
          "lengths and a table are for training, and go with no hook and no cache");
  require(input.lengths.empty() || input.samples().fit(),
          "lengths needs one entry a sample, and they must add up to the number of tokens");
  require(input.batch >= 1 && input.samples().fit(),
          "the number of tokens must be a multiple of the batch size, ", input.batch);
  const Index keys = position() + input.length();
  require(keys <= config.context, "the text has ", keys, " tokens; the model's context holds ",
          config.context);
  require(input.types.empty() || input.types.size() == input.tokens.size(), "tokenTypes has ",
          std::ssize(input.types), " entries; it needs one for each of the ",
          std::ssize(input.tokens), " tokens");
  require(input.keep.empty() || std::ssize(input.keep) == input.batch * keys, "keep has ",
          std::ssize(input.keep), " entries; it needs one for each of the ", input.batch * keys,
          " tokens");
  require(input.first_layer >= 0 && input.first_layer < config.layers &&
              (input.first_layer == 0 || caches_.empty()),
          "a pass can start at any of the model's layers, but with caches only at the first");
}

void Session::make_room(const ForwardInput& input, Index stored_layers) {
  const Config& config = model_.config;
  const Index length = input.length();
  const Index keys = position() + length;
  if (stored_layers > 0) {
    const Index count =
        checked_count("the attention weights",
                      {stored_layers, input.batch, config.attention.heads, length, keys});
    activations_.weights.resize(stored_layers, count / stored_layers);
  }
  activations_.blocks.resize(input.keep_blocks ? config.layers : 1);
  activations_.stream.resize(std::ssize(input.tokens), config.width());
  activations_.final.resize(std::ssize(input.tokens), config.width());
  // Caches grow with the text, since one for a whole long context can outweigh the model.
  constexpr Index kGrowth = 64;
  for (KeyValueCache& cache : caches_) {
    cache.reserve(whole_blocks(keys, kGrowth) * kGrowth);
  }
}

ConstView Session::run(const ForwardInput& input) {
  const Config& config = model_.config;
  check(input);
  SwitchOff switch_off(config, input.off);
  std::vector<Hook*> hooks(input.off.empty() ? 0 : 1, &switch_off);
  for (Hook* hook : input.hooks) {
    hooks.push_back(hook);
  }
  const bool with_weights = input.keep_weights || std::ranges::any_of(hooks, &Hook::needs_weights);
  make_room(input, input.keep_weights ? config.layers : static_cast<Index>(with_weights));

  Pass pass = plain_pass(input.batch);
  pass.position = position();
  pass.keep = input.keep;
  pass.scale = input.scale;
  pass.hooks = hooks;
  pass.lengths = input.lengths;
  model_.embedding.forward(pass, input.tokens, input.types, activations_.stream);
  for (pass.layer = input.first_layer; pass.layer < config.layers; ++pass.layer) {
    BlockActivations& kept = activations_.blocks[input.keep_blocks ? pass.layer : 0];
    const AttentionMemory memory{
        .activations = kept.attention,
        .rotations = activations_.rotations,
        .weights =
            with_weights ? activations_.weights.row(input.keep_weights ? pass.layer : 0) : nullptr,
        .cache = caches_.empty() ? nullptr : &caches_[pass.layer],
        .table = pass.layer == 0 ? input.table : nullptr};
    model_.blocks[pass.layer].forward(pass, kept, memory, input.keep_blocks, activations_.stream);
  }
  model_.final_norm.forward(pass, activations_.stream, activations_.final);
  for (KeyValueCache& cache : caches_) {
    cache.commit(input.length());
  }
  return activations_.final;
}

void Session::read_out(ConstView final, Matrix& logits) const {
  model_.readout.forward(plain_pass(), final, logits);
}

}  // namespace manyheads
