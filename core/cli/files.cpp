#include "cli/files.hpp"

#include <bit>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <sstream>

#include "manyheads/kernels/encoding.hpp"

namespace manyheads::cli {
namespace {

void append_little_endian(std::uint64_t bits, unsigned size, std::string& bytes) {
  for (unsigned index = 0; index < size; ++index) {
    bytes += static_cast<char>(bits >> (8 * index));
  }
}

std::uint32_t to_half(float value) {
  require(std::abs(value) < 65520, "a weight is too large for F16; save with --dtype f32");
  return to_f16(value);
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  require(file.good(), "can't read ", path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::filesystem::path temporary = path.string() + ".partial";
  std::ofstream file(temporary, std::ios::binary);
  file << bytes;
  file.close();
  require(file.good(), "can't write ", path.string());
  std::filesystem::rename(temporary, path);
}

// The header is spelt out here, so that the same weights give the same bytes in every release.
std::string safetensors(const std::vector<NamedTensor>& tensors, bool half) {
  std::string header = R"({"__metadata__":{"format":"pt"})";
  std::string data;
  for (const NamedTensor& tensor : tensors) {
    const Index begin = std::ssize(data);
    const Index count = checked_count(tensor.name.c_str(), tensor.shape);
    for (Index index = 0; index < count; ++index) {
      const float value = tensor.data[index];
      append_little_endian(half ? to_half(value) : std::bit_cast<std::uint32_t>(value),
                           half ? 2 : 4, data);
    }
    header += join({R"(,")", tensor.name, R"(":{"dtype":)", half ? R"("F16")" : R"("F32")",
                    R"(,"shape":)", tensor.shape, R"(,"data_offsets":)",
                    Shape{begin, std::ssize(data)}, "}"});
  }
  header += '}';
  header.append(-header.size() % 8, ' ');
  std::string bytes;
  append_little_endian(header.size(), 8, bytes);
  return bytes + header + data;
}

}  // namespace manyheads::cli
