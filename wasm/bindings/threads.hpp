#pragma once

#include "convert.hpp"

namespace manyheads::bindings {

// Says which tensor the call will return first, before it is computed. With threads, its array in
// JavaScript is then made while the others work.
void expect_result(const Tensor& tensor);

// A new typed array with these values.
val copy_out(ConstView values);

}  // namespace manyheads::bindings
