#include "cli/text.hpp"

#include <algorithm>
#include <bit>

#include "manyheads/base/checks.hpp"

namespace manyheads::cli {
namespace {

unsigned byte_at(std::string_view text, std::size_t index) {
  return index < text.size() ? static_cast<unsigned char>(text[index]) : 0;
}

struct Character {
  char32_t code = 0;
  std::size_t size = 0;  // 0 when the bytes aren't UTF-8
};

Character character_at(std::string_view text, std::size_t index) {
  const unsigned lead = byte_at(text, index);
  const auto size = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(lead)));
  if (size == 0) {
    return {lead, 1};
  }
  if (size == 1 || size > 4) {
    return {};
  }
  char32_t code = lead & (0x7fU >> size);
  for (std::size_t next = 1; next < size; ++next) {
    const unsigned byte = byte_at(text, index + next);
    if (byte >> 6U != 2) {
      return {};
    }
    code = code << 6U | (byte & 0x3fU);
  }
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  const bool valid = code >= kSmallest[size] && code <= 0x10ffff && code >> 11U != 0x1b;
  return valid ? Character{code, size} : Character{};
}

std::string from_utf16(const std::string& bytes, bool big_endian, const std::string& file_name) {
  require(bytes.size() % 2 == 0, file_name, " is UTF-16, but is cut off in mid-character");
  const auto unit = [&](std::size_t index) -> char32_t {
    return byte_at(bytes, index + (big_endian ? 0 : 1)) << 8U |
           byte_at(bytes, index + (big_endian ? 1 : 0));
  };
  std::string text;
  for (std::size_t index = 2; index < bytes.size(); index += 2) {
    char32_t code = unit(index);
    if (code >> 10U == 0x36 && unit(index + 2) >> 10U == 0x37) {
      index += 2;
      code = 0x10000 + ((code & 0x3ffU) << 10U) + (unit(index) & 0x3ffU);
    }
    append_utf8(code, text);
  }
  return text;
}

void require_utf8(std::string_view text, const std::string& file_name) {
  Index line = 1;
  for (std::size_t index = 0; index < text.size();) {
    const Character character = character_at(text, index);
    require(character.size > 0, file_name, ", line ", line,
            ": this isn't UTF-8 (Windows-1252 or Latin-1, perhaps); save the file as UTF-8");
    require(character.code != 0, file_name, ", line ", line,
            ": a NUL byte, so it is binary, UTF-32 or UTF-16 without a byte order mark; save the "
            "file as UTF-8");
    line += character.code == '\n' ? 1 : 0;
    index += character.size;
  }
}

std::string replace_all(std::string_view text, const Replacement& rule) {
  std::string result;
  for (auto found = text.find(rule.from); found != std::string_view::npos;
       found = text.find(rule.from)) {
    result.append(text.substr(0, found)).append(rule.to);
    text.remove_prefix(found + rule.from.size());
  }
  return result.append(text);
}

bool is_letter(char32_t code) {
  return code < 0x80 ? (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z'
                     : code < 0x2000 || code > 0x206f;
}

std::size_t word_size(std::string_view text) {
  const std::size_t start = text[0] == ' ' || text[0] == '\'' ? 1 : 0;
  std::size_t end = start;
  while (is_letter(character_at(text, end).code)) {
    end += character_at(text, end).size;
  }
  if (end > start) {
    return end;
  }
  const std::size_t mark =
      text[0] == ' ' && text.size() > 1 && text[1] != ' ' && text[1] != '\n' ? 1 : 0;
  return mark + std::max<std::size_t>(1, character_at(text, mark).size);
}

}  // namespace

void append_utf8(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const unsigned tail = 1U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xff80U >> tail | code >> (6 * tail));
  for (unsigned left = tail; left > 0; --left) {
    text += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3fU));
  }
}

std::string decode_text(const std::string& bytes, const std::string& file_name) {
  const bool big_endian = bytes.starts_with("\xfe\xff");
  std::string text = big_endian || bytes.starts_with("\xff\xfe")
                         ? from_utf16(bytes, big_endian, file_name)
                         : bytes;
  require_utf8(text, file_name);
  for (const Replacement& rule : kReplacements) {
    text = replace_all(text, rule);
  }
  return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    words.push_back(text.substr(0, word_size(text)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

}  // namespace manyheads::cli
