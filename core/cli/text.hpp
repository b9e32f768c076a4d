#pragma once

// From a file's bytes to the words that the tokenizer sees. tokenizer.json states the same rules
// for other programs, from the constants here.

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace manyheads::cli {

struct Replacement {
  std::string_view from;
  std::string_view to;
};

// Applied in order and followed by NFC, so that typed and typeset text give the same tokens.
inline constexpr std::array<Replacement, 9> kReplacements{{{"\r\n", "\n"},
                                                           {"\r", "\n"},
                                                           {"\ufeff", ""},
                                                           {"\u2060", ""},
                                                           {"\u00a0", " "},
                                                           {"“", "\""},
                                                           {"”", "\""},
                                                           {"‘", "'"},
                                                           {"’", "'"}}};

// What `split_words` does. A letter is anything but ASCII's other characters and U+2000 to U+206F.
inline constexpr std::string_view kWordPattern =
    "[ ']?[^\\x00-\\x40\\x5b-\\x60\\x7b-\\x7f\u2000-\u206f]+| ?[^ \\n]|[ \\n]";

// UTF-8, or UTF-16 with a byte order mark, as normalised UTF-8. Anything else is refused.
std::string decode_text(const std::string& bytes, const std::string& file_name);

std::vector<std::string_view> split_words(std::string_view text);

void append_utf8(char32_t code, std::string& text);

}  // namespace manyheads::cli
