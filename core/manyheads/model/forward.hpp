#pragma once

// One pass over whole texts, for a caller that needs no session of its own.

#include "manyheads/model/session.hpp"

namespace manyheads {

void forward(const Transformer& model, const ForwardInput& input, Activations& activations);

// logits [rows of `final`, outputs]
void read_out(const Transformer& model, ConstView final, Matrix& logits);

// What a block's MultiHead must be given to repeat, by itself, its part of a `forward`.
// The core doesn't need it; it is here for programs that do.
MultiHeadInput attention_input(const Config& config, const ForwardInput& input,
                               const Activations& activations, Index layer, ConstView x);

}  // namespace manyheads
