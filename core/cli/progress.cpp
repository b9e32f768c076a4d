#include "cli/progress.hpp"

#include <iomanip>
#include <string>

namespace manyheads::cli {

Progress::Progress(std::ostream& out, bool terminal, Index first_step, Index steps)
    : out_(out), terminal_(terminal), first_step_(first_step), steps_(steps) {
  out_ << std::fixed << std::setprecision(3);
}

void Progress::draw(Index done) {
  constexpr Index kCells = 24;
  const Index filled = kCells * done / steps_;
  out_ << (terminal_ ? "\r\x1b[K[" : "[") << std::string(filled, '#')
       << std::string(kCells - filled, '.') << "] " << done << '/' << steps_;
  if (done > first_step_) {
    const auto spent = std::chrono::steady_clock::now() - start_;
    const auto left = std::chrono::duration_cast<std::chrono::seconds>(
        spent / (done - first_step_) * (steps_ - done));
    out_ << "  " << left.count() / 60 << "m" << left.count() % 60 << "s left  loss "
         << smoothed_loss_;
  }
}

void Progress::step(Index done, double loss) {
  smoothed_loss_ = done == first_step_ + 1 ? loss : 0.95 * smoothed_loss_ + 0.05 * loss;
  if (terminal_) {
    draw(done);
    out_.flush();
  }
}

void Progress::held_out(Index done, double loss) {
  draw(done);
  out_ << "  held-out " << loss << '\n' << std::flush;
}

}  // namespace manyheads::cli
