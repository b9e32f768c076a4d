#include "manyheads/kernels/simd.hpp"

namespace manyheads::simd {

constinit const ExpConstants kExp{
    .log2e = 1.44269504F,
    .least_exponent = -127.0F,
    .rounder = kWholeRounder + 127,  // with the exponent's bias
    // A minimax fit, whose relative error is below 1e-7 before rounding.
    .polynomial = {0.00132647272F, 0.00967151281F, 0.0555073374F, 0.240222421F, 0.693146978F,
                   1.0F}};

}  // namespace manyheads::simd
