#include "manyheads/kernels/rope.hpp"

#include <cmath>

namespace manyheads {

void fill_rotations(float theta, View table) {
  const Index half = table.cols / 2;
  for (Index pair = 0; pair < half; ++pair) {
    // In float, as the checkpoints were trained.
    const float rate = 1 / std::pow(theta, static_cast<float>(pair) / static_cast<float>(half));
    for (Index position = 0; position < table.rows; ++position) {
      const float angle = static_cast<float>(position) * rate;
      table(position, pair) = std::cos(angle);
      table(position, half + pair) = std::sin(angle);
    }
  }
}

void rotate(ConstView table, float direction, View x) {
  const Index half = table.cols / 2;
  for (Index row = 0; row < x.rows; ++row) {
    const float* cosines = table.row(row % table.rows);
    const float* sines = cosines + half;
    for (float* head = x.row(row); head < x.row(row) + x.cols; head += table.cols) {
      for (Index pair = 0; pair < half; ++pair) {
        const float first = head[pair];
        const float second = head[half + pair];
        const float sine = direction * sines[pair];
        head[pair] = first * cosines[pair] - second * sine;
        head[half + pair] = second * cosines[pair] + first * sine;
      }
    }
  }
}

}  // namespace manyheads
