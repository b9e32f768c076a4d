#include "manyheads/base/parameters.hpp"

#include <cmath>
#include <utility>

#include "manyheads/base/random.hpp"

namespace manyheads {

Shape Parameter::shape() const {
  return is_vector ? Shape{slot.cols} : Shape{slot.rows, slot.cols};
}

Slot ParameterTable::add(Parameter parameter) {
  constexpr double kLargestCount = 1e18;
  Slot& slot = parameter.slot;
  require(static_cast<double>(count_) +
                  static_cast<double>(slot.rows) * static_cast<double>(slot.cols) <
              kLargestCount,
          parameter.name, " takes the model past 4e18 bytes; the limit is ", kMaxBytes);
  slot.offset = count_;
  count_ += std::int64_t{slot.rows} * slot.cols;
  return entries_.emplace_back(std::move(parameter)).slot;
}

Slot ParameterTable::add_matrix(const std::string& name, Index rows, Index cols, float deviation) {
  return add({.name = name, .slot = {0, rows, cols}, .deviation = deviation});
}

Slot ParameterTable::add_vector(const std::string& name, Index size, float mean) {
  return add({.name = name, .slot = {0, 1, size}, .is_vector = true, .mean = mean});
}

Affine ParameterTable::add_linear(const std::string& name, Index outputs, Index inputs, bool bias,
                                  float gain) {
  const float deviation = gain / std::sqrt(static_cast<float>(inputs));
  const Slot weight = add_matrix(name + ".weight", outputs, inputs, deviation);
  return {weight, bias ? add_vector(name + ".bias", outputs, 0) : Slot{}};
}

const Parameter& ParameterTable::find(const std::string& name) const {
  for (const Parameter& entry : entries_) {
    if (entry.name == name) {
      return entry;
    }
  }
  fail({"there is no parameter named ", name});
}

Matrix ParameterTable::allocate() const {
  const std::int64_t bytes = count_ * std::int64_t{sizeof(float)};
  require(bytes < kMaxBytes, "the parameters would need ", bytes, " bytes; the limit is ",
          kMaxBytes);
  return Matrix::zeros(1, static_cast<Index>(count_));
}

void ParameterTable::initialise(float* flat, std::uint64_t seed) const {
  Random random(seed);
  for (const Parameter& entry : entries_) {
    const View values = entry.slot.in(flat);
    for (Index index = 0; index < values.rows * values.cols; ++index) {
      values.data[index] = entry.mean + entry.deviation * random.centred();
    }
  }
}

}  // namespace manyheads
