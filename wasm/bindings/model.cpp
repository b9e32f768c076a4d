#include <algorithm>

#include "convert.hpp"
#include "manyheads/analysis/readings.hpp"
#include "manyheads/model/forward.hpp"
#include "manyheads/model/share_key_values.hpp"

namespace manyheads::bindings {
namespace {

// The enumerations arrive as their numbers.
Config read_config(const val& object) {
  return {.vocabulary = read_index(object, "vocabulary"),
          .context = read_index(object, "context"),
          .layers = read_index(object, "layers"),
          .attention = read_head_shape(object),
          .hidden = read_index(object, "hidden"),
          .outputs = read_index(object, "outputs"),
          .norm = static_cast<Norm>(read_index(object, "norm")),
          .norm_epsilon = read_float(object, "normEpsilon"),
          .post_norm = read_flag(object, "postNorm"),
          .positions = static_cast<Positions>(read_index(object, "positions")),
          .rope_theta = read_float(object, "ropeTheta"),
          .segment_embedding = read_flag(object, "segmentEmbedding"),
          .activation = static_cast<Activation>(read_index(object, "activation")),
          .gated = read_flag(object, "gated"),
          .causal = read_flag(object, "causal"),
          .attention_bias = read_flag(object, "attentionBias"),
          .mlp_bias = read_flag(object, "mlpBias"),
          .tied_output = read_flag(object, "tiedOutput"),
          .output_bias = read_flag(object, "outputBias"),
          .embedding_deviation = read_float(object, "embeddingDeviation", 1),
          .initial_gain = read_float(object, "initialGain", 1)};
}

val list_parameters(const val& config) {
  const Architecture architecture(read_config(config));
  const val list = val::array();
  for (const Parameter& parameter : architecture.table.entries()) {
    val entry = val::object();
    entry.set("name", parameter.name);
    entry.set("shape", write_numbers(parameter.shape()));
    write_number(entry, "offset", static_cast<double>(parameter.slot.offset));
    list.call<void>("push", entry);
  }
  return list;
}

val create_model(const val& config) { return val(Transformer(read_config(config))); }

val initialise_model(const Transformer& model, std::uint32_t seed) {
  model.initialise(seed);
  return val::undefined();
}

val model_values(const Transformer& model) {
  return live_view(model.values.data, model.values.size());
}

val write_trace(const BlockActivations& block) {
  val trace = val::object();
  trace.set("input", write_tensor(block.attention_normed));
  trace.set("queries", write_tensor(block.attention.queries));
  trace.set("keys", write_tensor(block.attention.keys));
  trace.set("values", write_tensor(block.attention.values));
  trace.set("mixed", write_tensor(block.attention.mixed));
  trace.set("output", write_tensor(block.attention_output));
  return trace;
}

val run_model(const Transformer& model, const val& request) {
  const std::vector<Token> tokens = read_ids(request["tokens"]);
  const std::vector<std::uint8_t> off = read_bytes(request["off"]);
  const ForwardInput input{.tokens = tokens,
                           .off = off,
                           .scale = read_scale(request),
                           .keep_weights = true,
                           .keep_blocks = read_flag(request, "trace")};
  const Index logit_rows = read_index(request, "logitRows", -1);
  checked_count("the logits", {std::max<Index>(logit_rows, 0), model.config.outputs});
  Activations activations;
  forward(model, input, activations);

  const Index length = input.length();
  val result = val::object();
  if (logit_rows >= 0) {
    Matrix logits;
    read_out(model, activations.final.slice_rows({length - logit_rows, length}), logits);
    result.set("logits", write_tensor(logits));
  }
  const val weights = val::array();
  for (Index layer = 0; layer < model.config.layers; ++layer) {
    weights.call<void>("push", write_tensor(activations.weights.row(layer),
                                            {model.config.attention.heads, length, length}));
  }
  result.set("weights", weights);
  result.set("hidden", write_tensor(activations.final));
  if (input.keep_blocks) {
    result.set("trace", write_trace(activations.blocks.front()));
  }
  return result;
}

// For each question of `sources` [questions, count, length], the summed weight on those positions:
// that of each head of the first layer, then that of even attention.
val weight_on_sources(const Transformer& model, const val& request) {
  const std::vector<Token> tokens = read_ids(request["tokens"]);
  const std::vector<Token> sources = read_ids(request["sources"]);
  const Index count = read_index(request, "count");
  require_at_least("count", count, 1);
  const Index length = std::ssize(tokens) / count;
  const Index heads = model.config.attention.heads;
  const Index questions = length == 0 ? 0 : std::ssize(sources) / std::ssize(tokens);
  const Matrix uniform = uniform_weights(length, model.config.causal);
  std::vector<double> sums(questions * (heads + 1));
  Activations activations;
  for (Index sample = 0; sample < count; ++sample) {
    forward(model,
            {.tokens = std::span(tokens).subspan(sample * length, length), .keep_weights = true},
            activations);
    const ConstHeads weights{activations.weights.data, heads, length, length};
    for (Index question = 0; question < questions; ++question) {
      const auto wanted = std::span(sources).subspan((question * count + sample) * length, length);
      for (Index head = 0; head <= heads; ++head) {
        sums[question * (heads + 1) + head] +=
            weight_on(head < heads ? weights.head(head) : ConstView(uniform), wanted);
      }
    }
  }
  return write_numbers(sums);
}

val share(const Transformer& model, Index kv_heads, Index method, std::uint32_t seed) {
  return val(share_key_values(model, kv_heads, static_cast<Sharing>(method), seed));
}

}  // namespace

EMSCRIPTEN_BINDINGS(model) {
  emscripten::class_<Transformer>("Transformer");
  expose<list_parameters>("listParameters");
  expose<create_model>("createModel");
  expose<initialise_model>("initialiseModel");
  expose<model_values>("modelValues");
  expose<run_model>("runModel");
  expose<weight_on_sources>("weightOnSources");
  expose<share>("shareKeyValues");
}

}  // namespace manyheads::bindings
