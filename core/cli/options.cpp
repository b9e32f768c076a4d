#include "cli/options.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <iomanip>
#include <sstream>
#include <vector>

namespace manyheads::cli {
namespace {

struct CountFlag {
  const char* name;
  Index Options::* field;
  Index least;
  bool decides_run;
  const char* meaning;
};

constexpr std::array<CountFlag, 12> kCountFlags{{
    {"--layers", &Options::layers, 1, true, "blocks"},
    {"--width", &Options::width, 1, true, "values a token"},
    {"--heads", &Options::heads, 1, true, "query heads; width/heads must be even"},
    {"--kv-heads", &Options::kv_heads, 1, true, "key/value heads, by default as many as --heads"},
    {"--hidden", &Options::hidden, 1, true, "the MLP's width"},
    {"--context", &Options::context, 1, true, "tokens a sample"},
    {"--vocabulary", &Options::vocabulary, 256, true, "the most tokens that the tokenizer learns"},
    {"--batch", &Options::batch, 1, true, "samples a step"},
    {"--steps", &Options::steps, 1, true, "the length of the run"},
    {"--seed", &Options::seed, 0, true, "fixes the starting weights and the samples"},
    {"--checkpoint-every", &Options::checkpoint_every, 1, false, "steps between checkpoints"},
    {"--stop-after", &Options::stop_after, 0, false, "stop at this step, to resume later"},
}};

template <class Number>
Number parse_number(const std::string& name, const std::string& text, const char* need) {
  std::istringstream stream(text);
  Number number{};
  stream >> number;
  require(!stream.fail() && stream.eof(), name, " is '", text, "'; it must be ", need);
  return number;
}

void set_flag(Options& options, const std::string& name, const std::string& value) {
  for (const CountFlag& flag : kCountFlags) {
    if (name == flag.name) {
      options.*flag.field = parse_number<std::int32_t>(name, value, "a whole number below 2^31");
      require_at_least(flag.name, options.*flag.field, flag.least);
      return;
    }
  }
  if (name == "--learning-rate") {
    options.learning_rate = parse_number<float>(name, value, "a number");
    require(options.learning_rate > 0, name, " is ", value, "; it must be above 0");
  } else if (name == "--dtype") {
    require(value == "f16" || value == "f32", name, " is '", value, "'; it must be f16 or f32");
    options.half = value == "f16";
  } else if (name == "--log") {
    options.log = value;
  } else {
    fail({"unknown option ", name, "; see --help"});
  }
}

}  // namespace

Config Options::model_config(Index tokens) const {
  Config config{.vocabulary = tokens,
                .context = context,
                .layers = layers,
                .attention = {width, heads, kv_heads},
                .hidden = hidden,
                .outputs = tokens};
  config.positions = Positions::kRope;
  config.rope_theta = 500;  // at the usual 10,000, half the pairs would barely turn in 128 tokens
  config.tied_output = true;
  config.embedding_deviation = 0.5F / std::sqrt(static_cast<float>(width));
  config.initial_gain = 0.5F;
  return config.resolved();
}

TrainerOptions Options::trainer_options() const {
  return {.schedule = {.peak = learning_rate, .steps = steps, .warmup = steps / 25, .floor = 0.02F},
          .weight_decay = 0.1F};
}

std::string Options::deciding_flags() const {
  std::ostringstream flags;
  for (const CountFlag& flag : kCountFlags) {
    if (flag.decides_run && this->*flag.field >= flag.least) {
      flags << flag.name << ' ' << this->*flag.field << ' ';
    }
  }
  flags << "--learning-rate " << learning_rate;
  return flags.str();
}

Options parse_options(std::span<const std::string> arguments) {
  Options options;
  std::vector<std::string> folders;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& argument = arguments[index];
    const std::size_t equals = argument.find('=');
    if (!argument.starts_with("--")) {
      folders.push_back(argument);
    } else if (equals != std::string::npos) {
      set_flag(options, argument.substr(0, equals), argument.substr(equals + 1));
    } else {
      set_flag(options, argument, ++index < arguments.size() ? arguments[index] : "");
      require(index < arguments.size(), argument, " needs a value");
    }
  }
  require(folders.size() == 2, "give two folders, the texts and the output; see --help");
  options.texts = folders[0];
  options.output = folders[1];
  // A bad shape is refused before any text is read.
  static_cast<void>(options.model_config(options.vocabulary));
  return options;
}

std::string usage() {
  const Options defaults;
  std::ostringstream text;
  const auto line = [&](const std::string& flag) -> std::ostream& {
    return text << "\n  " << std::left << std::setw(22) << flag;
  };
  text << "Usage: manyheads-train TEXTS OUTPUT [options]\n\n"
          "Trains a small Llama on the .txt files in TEXTS and writes it to the folder OUTPUT.\n"
          "After an interruption, the same command carries on from the last checkpoint.\n";
  for (const CountFlag& flag : kCountFlags) {
    line(std::string(flag.name) + " N") << flag.meaning;
    if (defaults.*flag.field >= flag.least) {
      text << " (" << defaults.*flag.field << ")";
    }
  }
  line("--learning-rate X") << "the peak rate (" << defaults.learning_rate << ")";
  line("--dtype f16|f32") << "of the saved model (f16)";
  line("--log FILE") << "append each step's rate, loss and samples, a JSON object a line\n";
  return text.str();
}

}  // namespace manyheads::cli
