// Native threads. In WebAssembly the host lends its workers instead: see
// wasm/src/engine/threads.ts.

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

#include "manyheads/base/context.hpp"

namespace manyheads {
namespace {

// The caller works too, as thread 0, and waits only for items that a helper has begun. So a helper
// that is slow to wake holds nothing up.
class ThreadPool final : public Threads {
 public:
  ThreadPool() = default;
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  ~ThreadPool() override {
    unclaimed_ = -1;
    unclaimed_.notify_all();
    for (std::thread& helper : helpers_) {
      helper.join();
    }
  }

  void add_helper() {
    helpers_.emplace_back([this, thread = std::ssize(helpers_) + 1] { serve(thread); });
  }

  void run(const Job& job) override {
    job_ = job;
    unfinished_ = job.count;
    unclaimed_ = job.count;
    unclaimed_.notify_all();
    work(0);
    while (unfinished_ > 0) {
      std::this_thread::yield();
    }
    if (failed_.exchange(false)) {
      std::rethrow_exception(std::exchange(error_, nullptr));
    }
  }

 private:
  void work(Index thread) {
    for (Index left = unclaimed_; left > 0; left = unclaimed_) {
      // Long runs first and single items last, so that the threads end together.
      const Index taken = std::max<Index>(1, left / (2 * (std::ssize(helpers_) + 1)));
      if (!unclaimed_.compare_exchange_weak(left, left - taken)) {
        continue;
      }
      try {
        job_.call(job_.task, {job_.count - left, job_.count - left + taken}, thread);
      } catch (...) {
        if (!failed_.exchange(true)) {
          error_ = std::current_exception();
        }
      }
      unfinished_ -= taken;
    }
  }

  void serve(Index thread) {
    // A pass is many short jobs in a row, so look for the next for about 0.1 ms before sleeping.
    constexpr int kLooks = 200'000;
    while (unclaimed_ >= 0) {
      work(thread);
      for (int look = 0; look < kLooks && unclaimed_ == 0; ++look) {
      }
      unclaimed_.wait(0);
    }
  }

  Job job_{};
  std::exception_ptr error_;
  std::vector<std::thread> helpers_;
  std::atomic<bool> failed_ = false;
  std::atomic<Index> unclaimed_ = 0;  // negative once stopped
  std::atomic<Index> unfinished_ = 0;
};

}  // namespace

Context::Context(Index threads) : Context(threads, nullptr) {
  if (threads > 1) {
    auto pool = std::make_unique<ThreadPool>();
    for (Index helper = 1; helper < threads; ++helper) {
      pool->add_helper();
    }
    pool_ = std::move(pool);
  }
}

}  // namespace manyheads
