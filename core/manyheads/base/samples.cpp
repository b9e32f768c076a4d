#include "manyheads/base/samples.hpp"

namespace manyheads {

Index Samples::longest() const {
  Index most = lengths.empty() && count > 0 ? rows / count : 0;
  for (const Index length : lengths) {
    most = length > most ? length : most;
  }
  return most;
}

bool Samples::fit() const {
  if (lengths.empty()) {
    return count >= 0 && longest() * count == rows;
  }
  Index left = rows;
  for (const Index length : lengths) {
    if (length < 0 || length > left) {
      return false;
    }
    left -= length;
  }
  return left == 0 && std::ssize(lengths) == count;
}

}  // namespace manyheads
