#pragma once

#include <string>

#include "manyheads/attention/attend.hpp"
#include "manyheads/attention/cache.hpp"
#include "manyheads/base/parameters.hpp"

namespace manyheads {

struct MultiHeadInput {
  ConstView x;  // [batch·tokens, width]
  Index batch = 1;
  ConstView context{};  // [batch·keys, width], for cross-attention; no data means x
  KeyValueCache* cache = nullptr;
  ConstView rotations{};  // [tokens, head_dim], for rotary positions; no data means none
  AttendOptions options{};

  [[nodiscard]] ConstView source() const { return context.data != nullptr ? context : x; }
  [[nodiscard]] Index queries() const { return batch == 0 ? 0 : x.rows / batch; }
  [[nodiscard]] Index new_keys() const { return batch == 0 ? 0 : source().rows / batch; }
  [[nodiscard]] Index keys() const { return new_keys() + (cache != nullptr ? cache->length() : 0); }
};

// Each is [batch·tokens, its heads·head_dim]. Columns that no head reads are left unwritten.
struct MultiHeadActivations {
  Matrix queries;
  Matrix keys;
  Matrix values;
  Matrix mixed;  // the heads' outputs side by side, which is all that concatenating means
};

// Project, split, attend, concatenate, mix. It holds slots only; the values are the caller's.
struct MultiHead {
  HeadShape shape;
  Affine query;
  Affine key;
  Affine value;
  Affine output;

  MultiHead(ParameterTable& table, const std::string& prefix, const HeadShape& head_shape,
            bool bias, float gain = 1);

  // out [batch·tokens, width]; weights [batch, heads, queries, keys], or null.
  void forward(const float* values, const MultiHeadInput& input, MultiHeadActivations& activations,
               View out, float* weights) const;

  // For self-attention with every head on. Adds to `gradients` and writes `dx`.
  void backward(const float* values, const MultiHeadInput& input,
                const MultiHeadActivations& activations, const float* weights, ConstView dout,
                MultiHeadActivations& scratch, float* gradients, View dx) const;
};

}  // namespace manyheads
