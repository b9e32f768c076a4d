#include "manyheads/attention/multi_head.hpp"

#include <algorithm>
#include <vector>

#include "manyheads/kernels/elementwise.hpp"
#include "manyheads/kernels/gemm.hpp"
#include "manyheads/kernels/linear.hpp"
#include "manyheads/kernels/rope.hpp"

namespace manyheads {
namespace {

void resize(const HeadShape& shape, const MultiHeadInput& input, MultiHeadActivations& to) {
  to.queries.resize(input.x.rows, shape.heads * shape.head_dim);
  to.keys.resize(input.source().rows, shape.kv_heads * shape.head_dim);
  to.values.resize(to.keys.rows, to.keys.cols);
  to.mixed.resize(to.queries.rows, to.queries.cols);
}

void check(const HeadShape& shape, const MultiHeadInput& input) {
  require(input.x.cols == shape.width && input.source().cols == shape.width,
          "x and context need the layer's width, ", shape.width);
  require(input.batch >= 0 && input.queries() * input.batch == input.x.rows &&
              input.new_keys() * input.batch == input.source().rows,
          "the rows of x and context must be multiples of the batch size, ", input.batch);
  require(input.options.off.empty() || std::ssize(input.options.off) == shape.heads,
          "off needs one flag a head");
  if (input.cache != nullptr) {
    require(input.context.data == nullptr,
            "cache and context were both given; a cache holds the keys of x itself");
    require(!input.options.mask.query_offset,
            "cache and queryOffset were both given; the offset follows from the cache");
    input.cache->check_room(shape, input.batch, input.queries());
  } else {
    input.options.mask.check(input.queries(), input.keys());
  }
}

// Key/value heads that nobody reads. A cache keeps them all, as a later call may want them.
std::vector<std::uint8_t> unread_groups(const HeadShape& shape, const MultiHeadInput& input) {
  const OffFlags off = input.options.off;
  std::vector<std::uint8_t> unread(off.empty() || input.cache != nullptr ? 0 : shape.kv_heads, 1);
  for (Index head = 0; head < shape.heads && !unread.empty(); ++head) {
    if (!is_off(off, head)) {
      unread[head / shape.group()] = 0;
    }
  }
  return unread;
}

}  // namespace

MultiHead::MultiHead(ParameterTable& table, const std::string& prefix, const HeadShape& head_shape,
                     bool bias, float gain)
    : shape(head_shape.resolved()),
      query(table.add_linear(prefix + "query", shape.heads * shape.head_dim, shape.width, bias,
                             gain)),
      key(table.add_linear(prefix + "key", shape.kv_heads * shape.head_dim, shape.width, bias,
                           gain)),
      value(table.add_linear(prefix + "value", key.weight.rows, shape.width, bias, gain)),
      output(table.add_linear(prefix + "output", shape.width, query.weight.rows, bias, gain)) {}

void MultiHead::forward(const float* values, const MultiHeadInput& input,
                        MultiHeadActivations& activations, View out, float* weights) const {
  check(shape, input);
  resize(shape, input, activations);
  const auto project = [&](const Affine& affine, ConstView x, Range heads, View to, bool rotated) {
    linear(affine, values, x, heads.times(shape.head_dim), to);
    if (rotated && input.rotations.data != nullptr) {
      rotate(input.rotations, 1, to.slice_cols(heads.times(shape.head_dim)));
    }
  };
  for_each_run({0, shape.heads}, input.options.off,
               [&](Range heads) { project(query, input.x, heads, activations.queries, true); });
  for_each_run({0, shape.kv_heads}, unread_groups(shape, input), [&](Range heads) {
    project(key, input.source(), heads, activations.keys, true);
    project(value, input.source(), heads, activations.values, false);
  });

  const Index queries = input.queries();
  AttendOptions options = input.options;
  for (Index sample = 0; sample < input.batch && queries > 0; ++sample) {
    KeyValueCache::Contents seen{
        split_heads(activations.keys.part(sample, input.new_keys()), shape.kv_heads),
        split_heads(activations.values.part(sample, input.new_keys()), shape.kv_heads)};
    options.mask = input.options.mask.from(sample);
    if (input.cache != nullptr) {
      seen = input.cache->stage(sample, seen.keys, seen.values);
      options.mask.query_offset = input.cache->length();
    }
    attend(split_heads(activations.queries.part(sample, queries), shape.heads), seen.keys,
           seen.values, options, split_heads(activations.mixed.part(sample, queries), shape.heads),
           weights != nullptr ? weights + sample * shape.heads * queries * input.keys() : nullptr);
  }

  // W_O is a sum over heads: each head's columns of `mixed` meet its columns of the matrix.
  if (output.bias) {
    copy(repeated(output.bias.in(values).data, out.rows, out.cols), out);
  } else {
    fill(out, 0);
  }
  for_each_run({0, shape.heads}, input.options.off, [&](Range heads) {
    const Range cols = heads.times(shape.head_dim);
    multiply_transposed(activations.mixed.slice_cols(cols),
                        output.weight.in(values).slice_cols(cols), out, Write::kAdd);
  });
  if (input.cache != nullptr) {
    input.cache->commit(queries);
  }
}

void MultiHead::backward(const float* values, const MultiHeadInput& input,
                         const MultiHeadActivations& activations, const float* weights,
                         ConstView dout, MultiHeadActivations& scratch, float* gradients,
                         View dx) const {
  resize(shape, input, scratch);
  linear_backward(output, values, activations.mixed, dout, gradients, scratch.mixed,
                  Write::kOverwrite);
  const Index tokens = input.queries();
  for (Index sample = 0; sample < input.batch; ++sample) {
    const auto heads = [&](View matrix) {
      return split_heads(matrix.part(sample, tokens), matrix.cols / shape.head_dim);
    };
    attend_backward(heads(activations.queries), heads(activations.keys), heads(activations.values),
                    weights + sample * shape.heads * tokens * tokens,
                    input.options.scale_for(shape.head_dim), heads(scratch.mixed),
                    heads(scratch.queries), heads(scratch.keys), heads(scratch.values));
  }
  if (input.rotations.data != nullptr) {
    rotate(input.rotations, -1, scratch.queries);
    rotate(input.rotations, -1, scratch.keys);
  }
  linear_backward(query, values, input.x, scratch.queries, gradients, dx, Write::kOverwrite);
  linear_backward(key, values, input.x, scratch.keys, gradients, dx, Write::kAdd);
  linear_backward(value, values, input.x, scratch.values, gradients, dx, Write::kAdd);
}

}  // namespace manyheads
