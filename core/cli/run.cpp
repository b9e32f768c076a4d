#include "cli/run.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "cli/bigram.hpp"
#include "cli/checkpoint.hpp"
#include "cli/corpus.hpp"
#include "cli/files.hpp"
#include "cli/llama_folder.hpp"
#include "cli/progress.hpp"
#include "manyheads/base/random.hpp"

namespace manyheads::cli {
namespace {

// Stretches of a text, each token with the next as its target.
class Windows {
 public:
  Windows(std::span<const Token> text, const Config& config)
      : text_(text), length_(config.context), vocabulary_(config.vocabulary) {}

  void add(Index start) {
    for (Index index = start; index < start + length_; ++index) {
      const bool inside = index + 1 < std::ssize(text_);
      tokens_.push_back(inside ? text_[index] : 0);
      targets_.push_back(inside ? text_[index + 1] : kNoTarget);
    }
  }
  [[nodiscard]] Examples examples() const {
    return {tokens_, targets_, std::ssize(tokens_) / length_, {&vocabulary_, 1}};
  }

 private:
  std::span<const Token> text_;
  Index length_;
  Index vocabulary_;
  std::vector<Token> tokens_;
  std::vector<Token> targets_;
};

// Each step's samples follow from the seed and the step alone, so a resumed run is the same run.
Windows draw_batch(std::span<const Token> text, const Config& config, const Options& options,
                   Index step) {
  Random random(Random(options.seed).next() + step);
  Windows windows(text, config);
  for (Index sample = 0; sample < options.batch; ++sample) {
    windows.add(random.below(std::ssize(text) - config.context));
  }
  return windows;
}

// Over every `every`th of the windows that tile the text.
double loss_on(const Transformer& model, std::span<const Token> text, Index every) {
  Windows windows(text, model.config);
  for (Index start = 0; start + 1 < std::ssize(text); start += every * model.config.context) {
    windows.add(start);
  }
  return evaluate(model, windows.examples()).loss();
}

void log_step(std::ostream& log, Index step, float rate, double loss, const Examples& examples) {
  log << std::setprecision(9) << R"({"step":)" << step << R"(,"rate":)" << rate << R"(,"loss":)"
      << loss
      << join({R"(,"tokens":)", Shape(examples.tokens.begin(), examples.tokens.end()),
               R"(,"targets":)", Shape(examples.targets.begin(), examples.targets.end()), "}\n"});
}

}  // namespace

void run_training(const Options& options, std::ostream& out, bool terminal,
                  const std::atomic<bool>& interrupted) {
  const Corpus corpus = read_corpus(options.texts);
  out << "Learning a tokenizer from " << corpus.files.size() << " files\n" << std::flush;
  const Bpe tokenizer(corpus.training, options.vocabulary);
  const std::vector<Token> training = tokenizer.encode(corpus.training);
  const std::vector<Token> held_out = tokenizer.encode(corpus.held_out);
  require(std::ssize(training) > options.context && held_out.size() >= 2, "the texts give ",
          std::ssize(training), " tokens to train on and ", std::ssize(held_out),
          " to hold out; that needs more than --context (", options.context, ") and 1");

  Transformer model(options.model_config(tokenizer.size()));
  model.initialise(options.seed);
  Trainer trainer(model, options.trainer_options());
  const Checkpoint checkpoint(options.output / "training.checkpoint", options.deciding_flags(),
                              training);
  if (checkpoint.exists()) {
    checkpoint.restore(model, trainer);
    out << "Resuming at step " << trainer.steps << '\n';
  } else {
    for (const char* name : {"model.safetensors", "config.json", "tokenizer.json"}) {
      require(!std::filesystem::exists(options.output / name), options.output.string(),
              " already has a ", name, ", and no checkpoint; choose another output folder");
    }
    std::filesystem::create_directories(options.output);
    checkpoint.save(model, trainer);
  }
  std::ofstream log;
  if (!options.log.empty()) {
    log.open(options.log, std::ios::app);
    require(log.good(), "can't write ", options.log.string());
  }
  out << model.table.count() << " parameters, " << training.size() << " training tokens\n";

  const Index last =
      std::min(options.steps, options.stop_after < 0 ? options.steps : options.stop_after);
  Progress progress(out, terminal, trainer.steps, options.steps);
  while (trainer.steps < last && !interrupted) {
    const float rate = options.trainer_options().schedule.rate(trainer.steps);
    const Windows batch = draw_batch(training, model.config, options, trainer.steps);
    const double loss = trainer.step(model, batch.examples());
    progress.step(trainer.steps, loss);
    if (log.is_open()) {
      log_step(log, trainer.steps, rate, loss, batch.examples());
    }
    if (trainer.steps % options.checkpoint_every == 0 && trainer.steps < last) {
      constexpr Index kQuickSample = 8;
      checkpoint.save(model, trainer);
      progress.held_out(trainer.steps, loss_on(model, held_out, kQuickSample));
    }
  }
  checkpoint.save(model, trainer);
  write_llama_folder(options.output, model, tokenizer, options.half);

  const double loss = loss_on(model, held_out, 1);
  const double baseline = bigram_loss(training, held_out, tokenizer.size());
  progress.held_out(trainer.steps, loss);
  out << "A bigram model's held-out loss is " << baseline << ". Saved to "
      << options.output.string()
      << (trainer.steps < options.steps ? "; run again to carry on\n" : "\n");
  std::ostringstream report;
  report << "{\n  \"flags\": " << json_string(options.deciding_flags())
         << ",\n  \"steps\": " << trainer.steps << ",\n  \"parameters\": " << model.table.count()
         << ",\n  \"trainingTokens\": " << training.size()
         << ",\n  \"heldOutTokens\": " << held_out.size() << ",\n  \"heldOutLoss\": " << loss
         << ",\n  \"bigramLoss\": " << baseline << "\n}\n";
  write_file(options.output / "training.json", report.str());
}

}  // namespace manyheads::cli
