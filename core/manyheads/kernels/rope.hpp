#pragma once

#include "manyheads/base/matrix.hpp"

namespace manyheads {

// Fills `table` [positions, head_dim] with each position's cosines, then its sines.
void fill_rotations(float theta, View table);

// Rotates every head of x [samples·positions, heads·head_dim] by its position. Value i pairs with
// value i + head_dim/2, as in Llama checkpoints. A `direction` of −1 rotates back.
void rotate(ConstView table, float direction, View x);

}  // namespace manyheads
