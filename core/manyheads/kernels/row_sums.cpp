#include "manyheads/kernels/row_sums.hpp"

#include "manyheads/kernels/simd.hpp"

namespace manyheads {

using simd::Floats;

void sum_rows(std::span<const RowSum> sums, ConstView table, View y, Write write) {
  float* out = y.data;
  for (const RowSum sum : sums) {
    const float* first = table.row(sum.first);
    const float* second = table.row(sum.second);
    simd::for_each_vector(y.cols, [&](auto at) {
      const Floats value = (at.load(first) + at.load(second)) * sum.factor;
      at.store(out, write == Write::kAdd ? value + at.load(out) : value);
    });
    out += y.stride;
  }
}

void sum_rows_backward(std::span<RowSum> sums, ConstView table, ConstView dy, View dtable) {
  const float* slopes = dy.data;
  for (RowSum& sum : sums) {
    const float* first = table.row(sum.first);
    const float* second = table.row(sum.second);
    float* dfirst = dtable.row(sum.first);
    float* dsecond = dtable.row(sum.second);
    const Floats factor(sum.factor);
    Floats along(0.0F);
    simd::for_each_vector(dy.cols, [&](auto at) {
      const Floats slope = at.load(slopes);
      along = simd::multiply_add(slope, at.load(first) + at.load(second), along);
      at.store(dfirst, simd::multiply_add(slope, factor, at.load(dfirst)));
      at.store(dsecond, simd::multiply_add(slope, factor, at.load(dsecond)));
    });
    sum.slope += xsimd::reduce_add(along);
    slopes += dy.stride;
  }
}

}  // namespace manyheads
