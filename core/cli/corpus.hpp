#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace manyheads::cli {

struct Corpus {
  std::vector<std::string> files;  // relative to the folder, in order
  std::string training;
  std::string held_out;  // the last twentieth of each file
};

// Reads every .txt file in and below `folder`, except hidden ones.
Corpus read_corpus(const std::filesystem::path& folder);

}  // namespace manyheads::cli
