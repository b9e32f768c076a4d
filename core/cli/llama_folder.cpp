#include "cli/llama_folder.hpp"

#include <array>
#include <sstream>

#include "cli/files.hpp"
#include "cli/text.hpp"

namespace manyheads::cli {
namespace {

std::string llama_name(std::string name) {
  constexpr std::array<Replacement, 11> kNames{{{"tokens.", "embed_tokens."},
                                                {"final_norm.", "norm."},
                                                {"attention_norm.", "input_layernorm."},
                                                {"mlp_norm.", "post_attention_layernorm."},
                                                {"query.", "self_attn.q_proj."},
                                                {"key.", "self_attn.k_proj."},
                                                {"value.", "self_attn.v_proj."},
                                                {"output.", "self_attn.o_proj."},
                                                {"gate.", "mlp.gate_proj."},
                                                {"up.", "mlp.up_proj."},
                                                {"down.", "mlp.down_proj."}}};
  for (const auto& [ours, theirs] : kNames) {
    if (const std::size_t found = name.find(ours); found != std::string::npos) {
      return "model." + name.replace(found, ours.size(), theirs);
    }
  }
  fail({"a Llama has no parameter ", name});
}

std::string config_json(const Config& config, bool half) {
  std::ostringstream json;
  const auto field = [&](const char* name, const auto& value) {
    json << ",\n  \"" << name << "\": " << value;
  };
  json << "{\n  \"model_type\": \"llama\"";
  field("architectures", R"(["LlamaForCausalLM"])");
  field("vocab_size", config.vocabulary);
  field("max_position_embeddings", config.context);
  field("num_hidden_layers", config.layers);
  field("hidden_size", config.width());
  field("intermediate_size", config.hidden);
  field("num_attention_heads", config.attention.heads);
  field("num_key_value_heads", config.attention.kv_heads);
  field("head_dim", config.attention.head_dim);
  field("hidden_act", R"("silu")");
  field("rms_norm_eps", config.norm_epsilon);
  field("rope_theta", std::to_string(config.rope_theta));
  field("tie_word_embeddings", "true");
  field("bos_token_id", "null");
  field("eos_token_id", "null");
  field("torch_dtype", half ? R"("float16")" : R"("float32")");
  json << "\n}\n";
  return json.str();
}

}  // namespace

void write_llama_folder(const std::filesystem::path& folder, const Transformer& model,
                        const Bpe& tokenizer, bool half) {
  std::vector<NamedTensor> tensors;
  for (const Parameter& entry : model.table.entries()) {
    tensors.push_back(
        {llama_name(entry.name), entry.shape(), entry.slot.in(model.values.data).data});
  }
  write_file(folder / "model.safetensors", safetensors(tensors, half));
  write_file(folder / "config.json", config_json(model.config, half));
  write_file(folder / "tokenizer.json", tokenizer.to_json());
  write_file(folder / "tokenizer_config.json",
             join({R"({ "tokenizer_class": "PreTrainedTokenizerFast", "model_max_length": )",
                   model.config.context, " }\n"}));
}

}  // namespace manyheads::cli
