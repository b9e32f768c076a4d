#include "cli/checkpoint.hpp"

#include <cstdint>
#include <sstream>
#include <utility>

#include "cli/files.hpp"
#include "manyheads/base/random.hpp"

namespace manyheads::cli {
namespace {

constexpr const char* kFormat = "manyheads checkpoint 1";

std::span<char> bytes_of(const Matrix& matrix) {
  return {reinterpret_cast<char*>(matrix.data), matrix.size() * sizeof(float)};
}

}  // namespace

Checkpoint::Checkpoint(std::filesystem::path path, std::string flags, std::span<const Token> tokens)
    : path_(std::move(path)), flags_(std::move(flags)) {
  std::uint64_t hash = 0;
  for (const Token token : tokens) {
    hash = Random(hash + token).next();
  }
  hash_ = std::to_string(hash);
}

void Checkpoint::save(const Transformer& model, const Trainer& trainer) const {
  std::string bytes = join({kFormat, "\n", flags_, "\n", hash_, "\n", trainer.steps, "\n"});
  for (const std::span<char> part : {bytes_of(model.values), bytes_of(trainer.moments)}) {
    bytes.append(part.begin(), part.end());
  }
  write_file(path_, bytes);
}

void Checkpoint::restore(Transformer& model, Trainer& trainer) const {
  std::istringstream file(read_file(path_));
  const auto line = [&] {
    std::string text;
    std::getline(file, text);
    return text;
  };
  const std::string name = path_.string();
  require(line() == kFormat, name, " isn't a checkpoint that this release can read");
  const std::string flags = line();
  require(flags == flags_, name, " is from a run with other flags. To resume it, pass ", flags,
          "; for a new run, choose another output folder");
  require(line() == hash_, name, " is from a run on other texts; choose another output folder");
  file >> trainer.steps;
  line();
  for (const std::span<char> part : {bytes_of(model.values), bytes_of(trainer.moments)}) {
    file.read(part.data(), std::ssize(part));
  }
  require(file.good() && trainer.steps >= 0 && file.peek() == std::char_traits<char>::eof(), name,
          " is damaged: its size is wrong");
}

}  // namespace manyheads::cli
