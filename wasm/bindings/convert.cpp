#include "convert.hpp"

namespace manyheads::bindings {
namespace {

template <class Number>
std::optional<Number> read_optional(const val& object, const char* key) {
  const val value = object[key];
  return value.isUndefined() ? std::nullopt : std::optional(value.as<Number>());
}

template <class Value>
std::vector<Value> read_vector(const val& array) {
  return array.isUndefined() ? std::vector<Value>()
                             : emscripten::convertJSArrayToNumberVector<Value>(array);
}

}  // namespace

Index read_index(const val& object, const char* key, Index fallback) {
  return read_optional<Index>(object, key).value_or(fallback);
}

float read_float(const val& object, const char* key, float fallback) {
  return read_optional<float>(object, key).value_or(fallback);
}

bool read_flag(const val& object, const char* key) { return object[key].isTrue(); }

std::optional<float> read_scale(const val& request) {
  return read_optional<float>(request, "scale");
}

Shape read_indices(const val& array) { return read_vector<Index>(array); }

Shape read_shape(const val& tensor) { return read_indices(tensor["shape"]); }

HeadShape read_head_shape(const val& object) {
  return {read_index(object, "width"), read_index(object, "heads"), read_index(object, "kvHeads"),
          read_index(object, "headDim")};
}

std::vector<std::int32_t> read_ids(const val& array) { return read_vector<std::int32_t>(array); }

std::vector<std::uint8_t> read_bytes(const val& array) { return read_vector<std::uint8_t>(array); }

val live_view(const float* data, Index count) {
  return val(emscripten::typed_memory_view(count, data));
}

Matrix read_matrix(const val& tensor) {
  Shape leading = read_shape(tensor);
  const Index cols = leading.empty() ? 1 : leading.back();
  leading.resize(leading.empty() ? 0 : leading.size() - 1);
  Matrix matrix(checked_count("a tensor", leading), cols);
  live_view(matrix.data, matrix.size()).call<void>("set", tensor["data"]);
  return matrix;
}

val write_tensor(const float* data, const Shape& shape) {
  val tensor = val::object();
  tensor.set("data", live_view(data, checked_count("a result", shape)).call<val>("slice"));
  tensor.set("shape", write_numbers(shape));
  return tensor;
}

val write_tensor(const Matrix& matrix) {
  return write_tensor(matrix.data, {matrix.rows, matrix.cols});
}

void write_number(val& object, const char* key, double number) { object.set(key, number); }

OwnedOptions::OwnedOptions(const val& request, const Shape& scores_shape)
    : off_(read_bytes(request["off"])) {
  options.scale = read_scale(request);
  options.softcap = read_float(request, "softcap");
  options.off = off_;
  Mask& mask = options.mask;
  mask.causal = read_flag(request, "causal");
  mask.window_left = read_optional<Index>(request, "windowLeft");
  mask.window_right = read_optional<Index>(request, "windowRight");
  mask.query_offset = read_optional<Index>(request, "queryOffset");
  if (const val keep = request["keep"]; !keep.isUndefined()) {
    mask.keep.steps = broadcast_steps("keep", read_shape(keep), scores_shape);
    keep_ = read_bytes(keep["data"]);
    mask.keep.data = keep_.data();
  }
  if (const val bias = request["bias"]; !bias.isUndefined()) {
    mask.bias.steps = broadcast_steps("bias", read_shape(bias), scores_shape);
    bias_ = read_matrix(bias);
    mask.bias.data = bias_.data;
  }
}

Matrix weights_if_asked(const val& request, const Shape& shape) {
  return read_flag(request, "returnWeights") ? Matrix(1, checked_count("weights", shape))
                                             : Matrix();
}

val write_result(const Matrix& output, const Shape& output_shape, const Matrix& weights,
                 const Shape& weights_shape) {
  val result = val::object();
  result.set("output", write_tensor(output.data, output_shape));
  if (weights.data != nullptr) {
    result.set("weights", write_tensor(weights.data, weights_shape));
  }
  return result;
}

val make_error(const char* message) { return val::global("Error").new_(val::u8string(message)); }

}  // namespace manyheads::bindings
