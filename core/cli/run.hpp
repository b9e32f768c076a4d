#pragma once

#include <atomic>
#include <ostream>

#include "cli/options.hpp"

namespace manyheads::cli {

// Trains or resumes, and writes the model with a checkpoint and training.json. When `interrupted`
// turns true, it does so after the current step.
void run_training(const Options& options, std::ostream& out, bool terminal,
                  const std::atomic<bool>& interrupted);

}  // namespace manyheads::cli
