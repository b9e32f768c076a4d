#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "manyheads/base/matrix.hpp"

namespace manyheads {

// Where a parameter lies in a flat buffer. Values, gradients and optimiser moments share slots.
struct Slot {
  std::int64_t offset = 0;
  Index rows = 0;
  Index cols = 0;

  explicit operator bool() const { return rows > 0; }

  template <class Value>
  MatrixView<Value> in(Value* flat) const {
    return {flat + offset, rows, cols};
  }
};

// A matrix [out, in] or a norm's gain, and its bias, which may be absent.
struct Affine {
  Slot weight;
  Slot bias;
};

struct Parameter {
  std::string name;
  Slot slot;
  bool is_vector = false;  // gains and biases: saved with rank 1, and never decayed
  float mean = 0;          // of the initial values
  float deviation = 0;

  [[nodiscard]] Shape shape() const;
};

// The names and shapes of a model's parameters. It holds no values, so a model can be sized
// before it is allocated.
class ParameterTable {
 public:
  Slot add_matrix(const std::string& name, Index rows, Index cols, float deviation);
  Slot add_vector(const std::string& name, Index size, float mean);
  // Starts at the deviation `gain`/√inputs.
  Affine add_linear(const std::string& name, Index outputs, Index inputs, bool bias,
                    float gain = 1);

  [[nodiscard]] const std::vector<Parameter>& entries() const { return entries_; }
  [[nodiscard]] const Parameter& find(const std::string& name) const;
  [[nodiscard]] std::int64_t count() const { return count_; }

  // A flat buffer of zeros, [1, count].
  [[nodiscard]] Matrix allocate() const;
  void initialise(float* flat, std::uint64_t seed) const;

 private:
  Slot add(Parameter parameter);

  std::vector<Parameter> entries_;
  std::int64_t count_ = 0;
};

}  // namespace manyheads
