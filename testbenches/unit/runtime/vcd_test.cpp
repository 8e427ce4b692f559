#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "models/arch/errors.h"
#include "software/runtime/waveform/recorder.h"
#include "software/runtime/waveform/selection.h"
#include "software/runtime/waveform/vcd_writer.h"

namespace lacuna {
namespace {

using testing::ElementsAre;

class VcdTest : public testing::Test {
 protected:
  ~VcdTest() override { std::filesystem::remove(file); }

  Recorder record(const std::vector<Signal>& signals) const {
    return {std::make_unique<VcdWriter>(file, signals), signals};
  }

  std::string text() const {
    std::ostringstream all;
    all << std::ifstream(file).rdbuf();
    return all.str();
  }

  // On one line.
  std::string changes() const {
    std::string body = text().substr(text().find("\n#") + 1);
    std::ranges::replace(body, '\n', ' ');
    return body;
  }

  const std::filesystem::path file = fmt::format("{}lacuna{}.vcd", testing::TempDir(), getpid());
};

TEST_F(VcdTest, TheHeaderNestsScopesAndKeepsLabelsFromEndingTheirComment) {
  const std::vector<Signal> signals{{"", "layer", 2, {"a $end", "100%\n"}},
                                    {"reduce", "busy"},
                                    {"reduce.fsm1", "pool", 8},
                                    {"reducer", "busy"}};
  const VcdWriter writer(file, signals);
  EXPECT_EQ(text(), R"($version Lacuna waveform 1 $end
$timescale 1 ps $end
$comment layer 0=a%20%24end 1=100%25%0A $end
$scope module lacuna $end
$var wire 2 % layer [1:0] $end
$scope module reduce $end
$var wire 1 & busy $end
$scope module fsm1 $end
$var wire 8 ' pool [7:0] $end
$upscope $end
$upscope $end
$scope module reducer $end
$var wire 1 ( busy $end
$upscope $end
$upscope $end
$enddefinitions $end
)");
}

TEST_F(VcdTest, ManySignalsHaveDistinctPrintableCodes) {
  const VcdWriter writer(file, std::vector<Signal>(9000, {"", "x"}));
  std::set<std::string> codes;
  std::istringstream words(text());
  for (std::string word; words >> word;) {
    if (word == "wire" && words >> word >> word) {
      EXPECT_TRUE(std::ranges::all_of(word, [](char c) { return c > '$' && c <= '~'; })) << word;
      codes.insert(word);
    }
  }
  EXPECT_EQ(codes.size(), 9000);
}

TEST_F(VcdTest, TheLastValueOfAnInstantCountsAndIsCutToItsWidth) {
  Recorder recorder = record({{"", "narrow", 4}, {"", "wide", 64}});
  recorder.start(10);
  recorder.set(10, 0, 1);
  recorder.set(10, 0, 2);
  recorder.set(20, 0, 7);
  recorder.set(20, 0, 2);
  recorder.set(30, 0, 0x19);
  recorder.set(30, 1, 0x8000'0000'0000'0001);
  recorder.finish(40);
  EXPECT_EQ(changes(),
            "#10 $dumpvars b10 % b0 & $end #30 b1001 % b1" + std::string(62, '0') + "1 & #40 ");
}

TEST_F(VcdTest, TwoClocksInterleaveFromTheMiddleOfACycle) {
  Recorder recorder = record({{"", "core"}, {"", "dram"}, {"", "cycle", 64}});
  recorder.draw_clock(1000, 0, std::nullopt);
  recorder.draw_clock(625, 1, 2);
  recorder.start(1000);
  recorder.finish(2000);
  EXPECT_EQ(changes(),
            "#1000 $dumpvars 1% 0& b1 ' $end #1250 1& b10 ' #1500 0% #1562 0& #1875 1& b11 ' "
            "#2000 1% ");
}

TEST_F(VcdTest, APulseEndsUnlessTheNextCycleRepeatsIt) {
  Recorder recorder = record({{"", "request"}});
  recorder.start(0);
  recorder.pulse(10, 0, 1, 20);
  recorder.pulse(20, 0, 1, 30);
  recorder.pulse(50, 0, 1, 60);
  recorder.finish(100);
  EXPECT_EQ(changes(), "#0 $dumpvars 0% $end #10 1% #30 0% #50 1% #60 0% #100 ");
}

TEST_F(VcdTest, TheClockSkipsAnEndlessSilence) {
  Recorder recorder = record({{"", "clock"}});
  recorder.draw_clock(2, 0, std::nullopt);
  recorder.start(0);
  recorder.finish(1'000'000'000'000'000);
  EXPECT_LT(std::filesystem::file_size(file), 30'000'000);
  EXPECT_TRUE(text().ends_with("#1000000000000000\n"));
}

TEST_F(VcdTest, TimesKeepTheirZerosAndTheirOrderAcrossBatches) {
  Recorder recorder = record({{"", "odd"}});
  recorder.start(0);
  std::string expected = "#0 $dumpvars 0% $end ";
  for (std::uint64_t step = 1; step < 150'000; ++step) {
    recorder.set(step * step * 125, 0, step);
    expected += fmt::format("#{} {}% ", step * step * 125, step % 2);
  }
  recorder.finish(UINT64_MAX);
  EXPECT_TRUE(changes() == expected + "#18446744073709551615 ");
}

TEST(TraceSelectionTest, EitherEndOfARangeMayBeLeftOut) {
  EXPECT_THAT(parse_cycle_range("7:7"), testing::FieldsAre(7, 7));
  EXPECT_THAT(parse_cycle_range(" 1e3 : "), testing::FieldsAre(1000, kNever));
  EXPECT_THAT(parse_cycle_range(":9"), testing::FieldsAre(0, 9));
  for (const char* bad : {"", "5", "5-9", "9:5", "-1:5", "1:2:3", "a:b", "1.5:3", "0:1e30"}) {
    EXPECT_THROW(parse_cycle_range(bad), InputError) << bad;
  }
}

TEST(TraceSelectionTest, AGlobTakesAScopeWithAllInsideIt) {
  const std::vector<Signal> signals{
      {"reduce", "busy"}, {"reduce.fsm1", "busy"}, {"reduce.fsm1", "pool"}, {"reducer", "busy"}};
  const auto match = [&](const std::string& glob) { return match_signals({&glob, 1}, signals); };
  EXPECT_THAT(match("reduce"), ElementsAre(true, true, true, false));
  EXPECT_THAT(match("lacuna.Reduce.fsm?"), ElementsAre(false, true, true, false));
  EXPECT_THAT(match("*.busy"), ElementsAre(true, true, false, true));
  EXPECT_THROW(match("red"), InputError);
}

}  // namespace
}  // namespace lacuna
