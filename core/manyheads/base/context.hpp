#pragma once

#include <memory>

#include "manyheads/base/matrix.hpp"

namespace manyheads {

// Shares out the items of a job. Context has its own; a host with other threads implements this.
class Threads {
 public:
  struct Job {
    Index count;
    double work;
    const void* task;
    void (*call)(const void* task, Range items, Index thread);
  };

  virtual ~Threads() = default;
  // Returns when every item is done. Throws if any failed.
  virtual void run(const Job& job) = 0;
};

// What kernels work with besides their arguments: scratch memory and threads. One call may use it
// at a time. Results are the same, bit for bit, with any number of threads.
class Context {
 public:
  static constexpr Index kMostThreads = 64;

  Context() = default;
  // The caller's thread counts as one.
  explicit Context(Index threads);
  Context(Index threads, std::unique_ptr<Threads> pool);

  [[nodiscard]] Index threads() const { return threads_; }

  // Working memory for one kernel, kept from call to call. The next request replaces it.
  View scratch(Index rows, Index cols);
  void free_scratch() { scratch_ = Matrix(); }

  // Calls task(Range items, Index thread) on runs that cover [0, count), and waits for them all.
  // `work` is about how many multiply-adds they come to: a small job stays on this thread.
  // A task must not use this context and, in WebAssembly, must neither allocate nor throw.
  template <class Task>
  void parallel_for(Index count, double work, const Task& task) {
    run({count, work, &task, [](const void* erased, Range items, Index thread) {
           (*static_cast<const Task*>(erased))(items, thread);
         }});
  }

 private:
  void run(const Threads::Job& job);

  Index threads_ = 1;
  std::unique_ptr<Threads> pool_;
  Matrix scratch_;
};

// Cuts matrices from a run of scratch, one after another.
class Arena {
 public:
  explicit Arena(float* memory) : next_(memory) {}

  View take(Index rows, Index cols) {
    const View view{next_, rows, cols};
    next_ += rows * cols;
    return view;
  }
  // Room for `count` objects of a plain type. The next free float must be aligned for it.
  template <class Value>
  Value* take_array(Index count) {
    return reinterpret_cast<Value*>(take(count, sizeof(Value) / sizeof(float)).data);
  }

 private:
  float* next_;
};

}  // namespace manyheads
