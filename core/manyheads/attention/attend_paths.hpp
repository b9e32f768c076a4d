#pragma once

// How `attend` and `attend_backward` both choose their way.

#include <initializer_list>
#include <optional>

#include "manyheads/attention/attend.hpp"
#include "manyheads/kernels/narrow_heads.hpp"

namespace manyheads {

// About how many multiply-adds an `attend` takes, for Context::parallel_for.
inline double attention_work(ConstHeads q, ConstHeads v) {
  constexpr Index kSoftmax = 16;  // what one weight costs
  return static_cast<double>(q.heads) * static_cast<double>(q.tokens) *
         static_cast<double>(v.tokens) * static_cast<double>(q.dim + v.dim + kSoftmax);
}

// The call as NarrowHeads, if it is one: all of `tensors` alike, and no option but `causal`.
inline std::optional<NarrowHeads> as_narrow_heads(std::initializer_list<ConstHeads> tensors,
                                                  const AttendOptions& options) {
  // Every field is named, so one that is added must be dealt with to compile.
  const auto& [scale, softcap, mask, off] = options;
  const auto& [causal, left, right, offset, keep, bias] = mask;
  const ConstHeads& q = *tensors.begin();
  const NarrowHeads shape{q.tokens, q.heads, q.dim, causal, options.scale_for(q.dim)};
  bool fits =
      softcap == 0 && off.empty() && !left && !right && offset.value_or(0) == 0 && !keep && !bias;
  for (const ConstHeads& each : tensors) {
    fits = fits && each.heads == q.heads && each.tokens == q.tokens && each.dim == q.dim &&
           each.head_stride == q.dim && each.token_stride == q.heads * q.dim;
  }
  return fits ? std::optional(shape) : std::nullopt;
}

}  // namespace manyheads
