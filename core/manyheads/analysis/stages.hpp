#pragma once

#include "manyheads/attention/attend.hpp"

namespace manyheads {

// The steps from queries and keys to weights, which `attend` never stores.
// Each is [heads·queries, keys].
struct ScoreStages {
  Matrix scores;  // q·kᵀ
  Matrix scaled;  // after the scale and any softcap
  Matrix masked;
  Matrix weights;  // from `attend` itself
};

ScoreStages score_stages(ConstHeads q, ConstHeads k, const AttendOptions& options);

}  // namespace manyheads
