#include "convert.hpp"
#include "manyheads/train/pruning.hpp"
#include "manyheads/train/trainer.hpp"

namespace manyheads::bindings {
namespace {

// Examples with the memory that they point into.
class OwnedExamples {
 public:
  explicit OwnedExamples(const val& object)
      : tokens_(read_ids(object["tokens"])),
        targets_(read_ids(object["targets"])),
        choices_(read_indices(object["choices"])),
        count_(read_index(object, "count")) {}

  [[nodiscard]] Examples view() const { return {tokens_, targets_, count_, choices_}; }

 private:
  std::vector<Token> tokens_;
  std::vector<Token> targets_;
  Shape choices_;
  Index count_;
};

val create_trainer(const Transformer& model, const val& request) {
  Trainer trainer(model, {.schedule = {.peak = read_float(request, "learningRate"),
                                       .steps = read_index(request, "roundSteps"),
                                       .warmup = read_index(request, "warmupSteps"),
                                       .floor = read_float(request, "finalRateShare")}});
  trainer.steps = read_index(request, "stepsDone");
  return val(std::move(trainer));
}

val trainer_moments(const Trainer& trainer) {
  return live_view(trainer.moments.data, trainer.moments.size());
}

val train_step(Trainer& trainer, Transformer& model, const val& examples) {
  return val(trainer.step(model, OwnedExamples(examples).view()));
}

double accuracy(const Tally::Question& question) {
  return static_cast<double>(question.right) / static_cast<double>(question.asked);
}

val evaluate_model(const Transformer& model, const val& examples, const val& off) {
  const Tally tally = evaluate(model, OwnedExamples(examples).view(), read_bytes(off));
  const val questions = val::array();
  for (const Tally::Question& question : tally.questions) {
    questions.call<void>("push", val(accuracy(question)));
  }
  val result = val::object();
  write_number(result, "loss", tally.loss());
  write_number(result, "accuracy", accuracy(tally.positions));
  result.set("questions", questions);
  return result;
}

val write_curve(const Pruning::Curve& curve) {
  val result = val::object();
  result.set("order", write_numbers(curve.order));
  result.set("losses", write_numbers(curve.losses));
  return result;
}

std::vector<double> read_losses(const val& array) {
  return emscripten::convertJSArrayToNumberVector<double>(array);
}

val passes(const Transformer& model) {
  return val(static_cast<double>(pruning_passes(model.config)));
}

val next_loss(const Transformer& model, const val& examples, std::uint32_t seed,
              const val& losses) {
  return val(next_pruning_loss(model, OwnedExamples(examples).view(), seed, read_losses(losses)));
}

val summarise(const Transformer& model, std::uint32_t seed, const val& losses) {
  const Pruning measured = summarise_pruning(model.config, seed, read_losses(losses));
  val result = val::object();
  write_number(result, "loss", measured.loss);
  result.set("importance", write_numbers(measured.importance));
  result.set("leastFirst", write_curve(measured.least_first));
  result.set("random", write_curve(measured.random));
  result.set("mostFirst", write_curve(measured.most_first));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(train) {
  emscripten::class_<Trainer>("Trainer");
  expose<create_trainer>("createTrainer");
  expose<trainer_moments>("trainerMoments");
  expose<train_step>("trainStep");
  expose<evaluate_model>("evaluate");
  expose<passes>("pruningPasses");
  expose<next_loss>("nextPruningLoss");
  expose<summarise>("summarisePruning");
}

}  // namespace manyheads::bindings
