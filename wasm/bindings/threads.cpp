// Lets JavaScript's workers be the context's threads: see wasm/src/engine/threads.ts.

#include "threads.hpp"

#include <stdexcept>

extern "C" void _emscripten_stack_restore(std::uintptr_t top);

namespace manyheads::bindings {
namespace {

constexpr Index kStackFloats = 16 << 10;

double address_of(const auto* pointer) { return reinterpret_cast<std::uintptr_t>(pointer); }

// The `Team` of wasm/src/engine/bindings.d.ts, or undefined on one thread.
val& team() {
  static val lent;
  return lent;
}

// A small array is quickly made, and not worth the calls to the team.
bool team_makes(ConstView values) {
  constexpr Index kLeast = 16 << 10;
  return values.rows * values.cols >= kLeast && !team().isUndefined();
}

class Workers final : public Threads {
 public:
  explicit Workers(Index count) : stacks(count, kStackFloats) {}

  void run(const Job& job) override {
    if (!team()["shareOut"](address_of(&job), static_cast<double>(job.count), job.work).isTrue()) {
      throw std::runtime_error("a worker thread failed, so this call has no result");
    }
  }

  Matrix stacks;
};

void run_items(const Threads::Job* job, Index begin, Index end, Index thread) {
  job->call(job->task, {begin, end}, thread);
}

// Returns what a worker needs: two functions' places in the table, and where the stacks lie.
std::vector<double> lend_threads(Index threads, const val& lent) {
  team() = lent;
  auto workers = std::make_unique<Workers>(threads - 1);
  const double stacks = address_of(workers->stacks.data);
  context() = Context(threads, std::move(workers));
  return {address_of(reinterpret_cast<void*>(run_items)),
          address_of(reinterpret_cast<void*>(_emscripten_stack_restore)), stacks,
          kStackFloats * sizeof(float)};
}

}  // namespace

void expect_result(const Tensor& tensor) {
  if (team_makes(tensor.values)) {
    team()["expect"](write(tensor.values.size()));
  }
}

val copy_out(ConstView values) {
  const val view = live_view(values);
  return team_makes(values) ? team()["copyOut"](view) : view.call<val>("slice");
}

EMSCRIPTEN_BINDINGS(threads) { expose<lend_threads>("lendThreads"); }

}  // namespace manyheads::bindings
