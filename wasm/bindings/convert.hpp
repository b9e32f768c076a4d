#pragma once

// Between JavaScript values and the core's types. TypeScript has already checked the types: numbers
// are whole and fit 32 bits, and a tensor's data is a typed array that matches its shape.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <exception>
#include <new>
#include <optional>
#include <span>
#include <vector>

#include "manyheads/attention/attend.hpp"

namespace manyheads::bindings {

using emscripten::val;

Index read_index(const val& object, const char* key, Index fallback = 0);
float read_float(const val& object, const char* key, float fallback = 0);
bool read_flag(const val& object, const char* key);
std::optional<float> read_scale(const val& request);
Shape read_indices(const val& array);
Shape read_shape(const val& tensor);
HeadShape read_head_shape(const val& object);

// Empty when `array` is undefined.
std::vector<std::int32_t> read_ids(const val& array);
std::vector<std::uint8_t> read_bytes(const val& array);

// A typed array over wasm memory. It is valid only until the next allocation.
val live_view(const float* data, Index count);

// Copies a tensor in, as [everything else, last axis].
Matrix read_matrix(const val& tensor);

// These copy out.
val write_tensor(const float* data, const Shape& shape);
val write_tensor(const Matrix& matrix);
void write_number(val& object, const char* key, double number);

template <class Number>
val write_numbers(const std::vector<Number>& numbers) {
  return val::array(numbers.begin(), numbers.end());
}

// The options of an attention call, with the memory that they point into.
class OwnedOptions {
 public:
  // `scores_shape` is [batch, heads, queries, keys].
  OwnedOptions(const val& request, const Shape& scores_shape);

  AttendOptions options;

 private:
  std::vector<std::uint8_t> off_;
  std::vector<std::uint8_t> keep_;
  Matrix bias_;
};

// Room for the weights if the request asks for them; otherwise its data is null.
Matrix weights_if_asked(const val& request, const Shape& shape);

// { output, weights? }
val write_result(const Matrix& output, const Shape& output_shape, const Matrix& weights,
                 const Shape& weights_shape);

val make_error(const char* message);

// An exception that escaped into JavaScript would leak wasm stack. So a failure is returned as an
// Error, and TypeScript throws it.
template <auto Function>
struct Guarded;

template <class... Arguments, val (*Function)(Arguments...)>
struct Guarded<Function> {
  static val call(Arguments... arguments) {
    try {
      return Function(arguments...);
    } catch (const std::bad_alloc&) {
      return make_error("out of memory; free something or use less input");
    } catch (const std::exception& error) {
      return make_error(error.what());
    }
  }
};

template <auto Function>
void expose(const char* name) {
  emscripten::function(name, &Guarded<Function>::call);
}

}  // namespace manyheads::bindings
