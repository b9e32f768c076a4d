#pragma once

// A checkpoint is four lines of text (the format, the flags, a hash of the tokens and the step),
// then the weights and AdamW's moments as raw floats.

#include <filesystem>
#include <span>
#include <string>

#include "manyheads/train/trainer.hpp"

namespace manyheads::cli {

class Checkpoint {
 public:
  Checkpoint(std::filesystem::path path, std::string flags, std::span<const Token> tokens);

  [[nodiscard]] bool exists() const { return std::filesystem::exists(path_); }
  void save(const Transformer& model, const Trainer& trainer) const;
  // Refuses the checkpoint of another run.
  void restore(Transformer& model, Trainer& trainer) const;

 private:
  std::filesystem::path path_;
  std::string flags_;
  std::string hash_;
};

}  // namespace manyheads::cli
