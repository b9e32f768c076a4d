#include "cli/corpus.hpp"

#include <algorithm>
#include <cctype>

#include "cli/files.hpp"
#include "cli/text.hpp"

namespace manyheads::cli {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> text_files(const fs::path& folder) {
  std::vector<std::string> files;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
    std::string extension = entry->path().extension().string();
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (extension == ".txt" && entry->is_regular_file()) {
      files.push_back(entry->path().lexically_relative(folder).generic_string());
    }
  }
  std::ranges::sort(files);
  return files;
}

// Blank space at the end of a line or around a file is invisible, so it must not change the model.
std::string trimmed(const std::string& text) {
  std::string result;
  for (const char character : text) {
    if (character == '\n') {
      result.erase(result.find_last_not_of(" \t") + 1);
    }
    result += character;
  }
  return result.erase(result.find_last_not_of(" \t\n") + 1)
      .erase(0, result.find_first_not_of(" \t\n"));
}

}  // namespace

Corpus read_corpus(const fs::path& folder) {
  require(fs::is_directory(folder), folder.string(),
          " isn't a folder; give a folder of .txt files");
  Corpus corpus{.files = text_files(folder), .training = {}, .held_out = {}};
  require(!corpus.files.empty(), folder.string(), " has no .txt files");
  for (const std::string& name : corpus.files) {
    const std::string text = trimmed(decode_text(read_file(folder / name), name));
    const std::vector<std::string_view> words = split_words(text);
    for (std::size_t index = 0; index < words.size(); ++index) {
      (index < words.size() - words.size() / 20 ? corpus.training : corpus.held_out) +=
          words[index];
    }
    corpus.training += words.empty() ? "" : "\n";
    corpus.held_out += words.size() < 20 ? "" : "\n";
  }
  return corpus;
}

}  // namespace manyheads::cli
