#pragma once

#include <span>

#include "manyheads/model/forward.hpp"

namespace manyheads::cli {

// The held-out loss, in nats a token, of a bigram model with interpolated Kneser–Ney smoothing:
// what can be had from the current token alone, with no attention.
double bigram_loss(std::span<const Token> training, std::span<const Token> held_out,
                   Index vocabulary);

}  // namespace manyheads::cli
