#include "convert.hpp"

#include <exception>
#include <new>

#include "threads.hpp"

namespace manyheads::bindings {
namespace {

val write_values(const Matrix& values, const Shape& shape) {
  val tensor = val::object();
  write_field(tensor, "data", copy_out(values));
  write_field(tensor, "shape", write(shape));
  return tensor;
}

val make_error(const char* message) { return val::global("Error").new_(val::u8string(message)); }

}  // namespace

Context& context() {
  static Context shared;
  return shared;
}

val live_view(ConstView values) {
  return val(emscripten::typed_memory_view(values.rows * values.cols, values.data));
}

Shape shape_of(const val& tensor) { return read_argument<Shape>(tensor["shape"]); }

void read(const val& from, Tensor& to) {
  to = Tensor("a tensor", shape_of(from));
  live_view(to.values).call<void>("set", from["data"]);
}

val write(const Tensor& tensor) { return write_values(tensor.values, tensor.shape); }

val write(const Matrix& matrix) { return write_values(matrix, {matrix.rows, matrix.cols}); }

double read_number(const val& from) { return from.as<double>(); }

int read_option(const val& from, std::span<const Option> options) {
  const auto spelling = from.as<std::string>();
  for (const Option& option : options) {
    if (spelling == option.spelling) {
      return option.value;
    }
  }
  fail({"the core knows no ", spelling});
}

val read_field(const val& object, const char* key, bool required) {
  val value = object[key];
  require(!required || !value.isUndefined(), key, " is missing");
  return value;
}

void write_field(val& object, const char* key, const val& value) {
  if (!value.isUndefined()) {
    object.set(key, value);
  }
}

val guarded(val (*body)(const val&), const val& arguments) {
  try {
    return body(arguments);
  } catch (const std::bad_alloc&) {
    return make_error("out of memory; free something or use less input");
  } catch (const std::exception& error) {
    return make_error(error.what());
  }
}

}  // namespace manyheads::bindings
