#include "manyheads/base/matrix.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

namespace manyheads {
namespace {

constexpr std::align_val_t kCacheLine{64};

}  // namespace

void Matrix::Free::operator()(float* memory) const { ::operator delete(memory, kCacheLine); }

Matrix Matrix::zeros(Index row_count, Index col_count) {
  Matrix matrix(row_count, col_count);
  std::fill_n(matrix.data, matrix.size(), 0.0F);
  return matrix;
}

void Matrix::resize(Index row_count, Index col_count) {
  const bool fits = memory_ && row_count >= 0 && col_count >= 0 &&
                    static_cast<double>(row_count) * static_cast<double>(col_count) <=
                        static_cast<double>(capacity_);
  if (!fits) {
    const Index count = checked_count("a matrix", {row_count, col_count});
    *this = Matrix();  // frees first, and stays valid if the allocation fails
    const auto bytes = static_cast<std::size_t>(count) * sizeof(float);
    try {
      memory_.reset(static_cast<float*>(::operator new(bytes, kCacheLine)));
    } catch (const std::bad_alloc&) {
      throw std::length_error(join({"out of memory: ", static_cast<std::int64_t>(bytes),
                                    " more bytes are needed; free something or use less input"}));
    }
    capacity_ = count;
  }
  static_cast<View&>(*this) = {memory_.get(), row_count, col_count};
}

}  // namespace manyheads
