#include "manyheads/base/context.hpp"

#include <utility>

namespace manyheads {

Context::Context(Index threads, std::unique_ptr<Threads> pool)
    : threads_(threads), pool_(std::move(pool)) {
  require(threads >= 1 && threads <= kMostThreads, "threads is ", threads,
          "; it must be from 1 to ", kMostThreads);
}

View Context::scratch(Index rows, Index cols) {
  // Rows begin on cache lines, so that threads with a row each don't share one.
  constexpr Index kLine = 16;
  const Index stride = whole_blocks(cols, kLine) * kLine;
  // Most requests fit, and those skip the checks of a resize.
  if (scratch_.data == nullptr || std::int64_t{rows} * stride > scratch_.size()) {
    scratch_.resize(rows, stride);
  }
  return {scratch_.data, rows, cols, stride};
}

void Context::run(const Threads::Job& job) {
  // About 40 µs. Less than that is done before another core has fetched its operands.
  constexpr double kLeastShared = 1e6;
  if (pool_ && job.count > 1 && job.work >= kLeastShared) {
    pool_->run(job);
  } else if (job.count > 0) {
    job.call(job.task, {0, job.count}, 0);
  }
}

}  // namespace manyheads
