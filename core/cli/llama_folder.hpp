#pragma once

#include <filesystem>

#include "cli/bpe.hpp"
#include "manyheads/model/architecture.hpp"

namespace manyheads::cli {

// Writes config.json, model.safetensors and the tokenizer, as Hugging Face's transformers would.
void write_llama_folder(const std::filesystem::path& folder, const Transformer& model,
                        const Bpe& tokenizer, bool half);

}  // namespace manyheads::cli
