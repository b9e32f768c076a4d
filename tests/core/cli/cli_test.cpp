#include <numbers>
#include <random>
#include <sstream>

#include "cli/bigram.hpp"
#include "cli/bpe.hpp"
#include "cli/corpus.hpp"
#include "cli/files.hpp"
#include "cli/run.hpp"
#include "cli/text.hpp"
#include "support/fixtures.hpp"

namespace manyheads::test {

using namespace cli;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

// A scratch folder with some texts, and the command run on them.
struct Workspace {
  fs::path root = fs::temp_directory_path() / join({"manyheads-", std::random_device()()});

  Workspace() {
    fs::create_directories(root / "texts");
    std::string story;
    for (int line = 0; line < 40; ++line) {
      story += join({"The fox said, “I’ve seen ", line, " geese.”\n"});
    }
    write_file(root / "texts/story.txt", story);
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() {
    std::error_code ignored;
    fs::remove_all(root, ignored);
  }

  // Returns the saved weights.
  std::string train(const char* output, const std::vector<std::string>& flags = {}) const {
    std::vector<std::string> arguments{(root / "texts").string(),
                                       (root / output).string(),
                                       "--layers=1",
                                       "--width=8",
                                       "--hidden=8",
                                       "--context=8",
                                       "--batch=2",
                                       "--steps=6",
                                       "--dtype=f32"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    std::ostringstream out;
    run_training(parse_options(arguments), out, false, std::atomic(false));
    return read_file(root / output / "model.safetensors");
  }
};

}  // namespace

TEST_CASE("a BOM, CRLF, UTF-16 and curly quotes give the same text") {
  const std::string clean = "\"é\"\n🦊";
  CHECK(decode_text(clean, "a") == clean);
  CHECK(decode_text("\xef\xbb\xbf“é”\r\n🦊", "a") == clean);
  CHECK(decode_text("\xff\xfe\"\0\xe9\0\"\0\r\0\n\0\x3e\xd8\x8a\xdd"s, "a") == clean);
  CHECK(decode_text("\xfe\xff\0\"\0\xe9\0\"\0\n\xd8\x3e\xdd\x8a"s, "a") == clean);
}

TEST_CASE("combining accents give the same text as precomposed ones") {
  CHECK(decode_text("cafe\u0301", "a") == "caf\u00e9");
  CHECK(decode_text("e\u0302\u0323 e\u0323\u0302", "a") == "\u1ec7 \u1ec7");
  CHECK(decode_text("\u1112\u1161\u11ab", "a") == "\ud55c");
  CHECK(decode_text("q\u0301 ½ ﬁ", "a") == "q\u0301 ½ ﬁ");
  CHECK(decode_text("", "a").empty());
}

TEST_CASE("other encodings are named, with the file and line") {
  CHECK_THROWS_WITH(decode_text("one\ncaf\xe9 ", "a.txt"),
                    ContainsSubstring("a.txt, line 2") && ContainsSubstring("Windows-1252"));
  CHECK_THROWS_WITH(decode_text("o\0n\0e\0"s, "a.txt"), ContainsSubstring("UTF-16"));
  for (const std::string& broken : {"\xc0\xaf"s, "\xe7\x8b"s, "\xff\xfe\x3e\xd8"s}) {
    CHECK_THROWS_WITH(decode_text(broken, "a.txt"), ContainsSubstring("a.txt, line 1"));
  }
}

TEST_CASE("words keep their leading space or apostrophe") {
  CHECK(split_words("It's  café—\"no\" 42\n") ==
        std::vector<std::string_view>{"It", "'s", " ", " café", "—", "\"", "no", "\"", " 4", "2",
                                      "\n"});
}

TEST_CASE("the tokenizer merges what is common, and loses nothing") {
  const Bpe tokenizer("the cat, the hat, the bat", 300);
  CHECK(tokenizer.encode(" the").size() == 1);
  const std::string unseen = "that 猫 🦊\n";
  std::string spelt;
  for (const Token token : tokenizer.encode(unseen)) {
    spelt += tokenizer.spelling(token);
  }
  CHECK(spelt == unseen);
}

TEST_CASE("the bigram baseline nears the entropy of a chain with two ways on") {
  Random random(11);
  std::vector<Token> chain{0};
  while (chain.size() < 6000) {
    chain.push_back(static_cast<Token>((chain.back() + 1 + random.below(2)) % 9));
  }
  const std::span<const Token> all = chain;
  CHECK_THAT(bigram_loss(all.first(5000), all.last(1000), 9), WithinAbs(std::numbers::ln2, 0.02));
}

TEST_CASE("F16 values round to nearest, subnormals included") {
  const std::vector<float> values{1, -2, 0, 65504, 0x1p-24F, 1.99999F, 1.00048828125F};
  CHECK(safetensors({{"x", {7}, values.data()}}, true)
            .ends_with("\0\x3c\0\xc0\0\0\xff\x7b\x01\0\0\x40\0\x3c"s));
}

TEST_CASE("blank space at the ends of lines and files is dropped") {
  const Workspace workspace;
  write_file(workspace.root / "texts/story.txt", "\n One \t\r\n\r\n  two  \n\n");
  CHECK(read_corpus(workspace.root / "texts").training == "One\n\n  two\n");
}

TEST_CASE("a resumed run equals an unbroken one") {
  const Workspace workspace;
  const std::string whole = workspace.train("whole");
  CHECK(workspace.train("parts", {"--stop-after", "3"}) != whole);
  CHECK(workspace.train("parts") == whole);
}

TEST_CASE("the checked-in checkpoint still resumes, with the weights that it was saved with") {
  const Workspace workspace;
  const fs::path saved = fs::path(MANYHEADS_FIXTURES) / "checkpoint-v1";
  fs::create_directories(workspace.root / "out");
  fs::copy(saved / "training.checkpoint", workspace.root / "out");
  const std::string weights = read_file(saved / "model.safetensors");
  CHECK(workspace.train("out", {"--stop-after", "3"}) == weights);
  CHECK(workspace.train("out") != weights);
}

TEST_CASE("the command never overwrites another run") {
  const Workspace workspace;
  const std::string weights = workspace.train("out");
  const fs::path checkpoint = workspace.root / "out/training.checkpoint";
  CHECK_THROWS_WITH(workspace.train("out", {"--heads", "2"}), ContainsSubstring("--heads 4"));
  fs::resize_file(checkpoint, fs::file_size(checkpoint) - 1);
  CHECK_THROWS_WITH(workspace.train("out"), ContainsSubstring("damaged"));
  write_file(workspace.root / "texts/MORE.TXT", "And then it rained.");
  CHECK_THROWS_WITH(workspace.train("out"), ContainsSubstring("other texts"));
  fs::remove(checkpoint);
  CHECK_THROWS_WITH(workspace.train("out"), ContainsSubstring("already has"));
  CHECK(read_file(workspace.root / "out/model.safetensors") == weights);
}

TEST_CASE("bad flags are named") {
  const Workspace workspace;
  CHECK_THROWS_WITH(workspace.train("out", {"--heads", "3"}), ContainsSubstring("1, 2, 4, 8"));
  CHECK_THROWS_WITH(workspace.train("out", {"--steps", "2.5"}), ContainsSubstring("whole number"));
  CHECK_THROWS_WITH(workspace.train("out", {"--haeds", "2"}), ContainsSubstring("--haeds"));
  CHECK_THROWS_WITH(workspace.train("out", {"--context", "9999"}), ContainsSubstring("--context"));
}

}  // namespace manyheads::test
