#include <algorithm>
#include <set>

#include "testbenches/unit/frontends/files.h"

namespace lacuna {
namespace {

constexpr const char* kConvolutionHeader =
    "Layer name, IFMAP Height, IFMAP Width, Filter Height, Filter Width, Channels, Num Filter, "
    "Strides,";

class Topology : public WithFiles {
 protected:
  Workload read(const std::string& text, const LoadOptions& options = {}) const {
    return load_workload(write("net.csv", text), options);
  }

  static std::vector<double> weights(const Workload& workload) {
    return values_of(*workload.tensors[workload.layers[0].inputs[1]].constant->dense());
  }
};

TEST_F(Topology, AWindowPastTheImageCountsAsPadding) {
  const Workload workload = read(kConvolutionHeader + std::string("Batch Size\nc,8,9,3,1,2,4,2,5"));
  const auto& conv = std::get<op::Conv2d>(workload.layers[0].op);
  EXPECT_THAT(workload.tensors[workload.outputs[0]].shape, ElementsAre(5, 4, 4, 5));
  EXPECT_THAT(conv.window.padding_before, ElementsAre(0, 0));
  EXPECT_THAT(conv.window.padding_after, ElementsAre(1, 0));
  EXPECT_EQ(workload.layers[0].dense_macs, 5 * 4 * 4 * 5 * 2 * 3);
}

TEST_F(Topology, DpMakesALayerDepthwise) {
  const Workload workload = read(kConvolutionHeader + std::string("\nc_DP1,5,5,3,3,8,2,1,"));
  const auto& conv = std::get<op::Conv2d>(workload.layers[0].op);
  EXPECT_EQ(conv.groups, 8);
  EXPECT_THAT(workload.tensors[conv.weight].shape, ElementsAre(16, 1, 3, 3));
}

TEST_F(Topology, LayerNamesRepeatAndTensorNamesDoNot) {
  const Workload workload = read("Layer,M,N,K\na,1,1,1\na_2,1,1,1\na,1,1,1\na.input,1,1,1");
  std::set<std::string> names;
  for (const TensorSpec& spec : workload.tensors) {
    names.insert(spec.name);
  }
  EXPECT_EQ(names.size(), 12);
  EXPECT_EQ(workload.layers[2].name, "a");
  EXPECT_EQ(workload.outputs.size(), 4);
}

TEST_F(Topology, TheOptionOverridesTheSparsityColumn) {
  const std::string text = "Layer,M,N,K,Sparsity\na,1,10,16,3:4";
  EXPECT_EQ(std::ranges::count(weights(read(text)), 0), 40);
  EXPECT_EQ(std::ranges::count(weights(read("Layer,M,N,K\na,1,10,16,3:4,")), 0), 40);
  EXPECT_EQ(std::ranges::count(weights(read(text, {.sparsity = "0.9"})), 0), 144);
  EXPECT_EQ(std::ranges::count(weights(read(text, {.sparsity = "2:4"})), 0), 80);
}

TEST_F(Topology, SlipsInScaleSimsOwnFilesAreRead) {
  const std::string row = "\nc,8,9,3,1,2,4,2,";
  const std::string header = kConvolutionHeader;
  const std::string twice = "Layer, IFMAP Width" + header.substr(header.find(", IFMAP Width"));
  for (const std::string& text : {header + row + "2", header + row + "#dw", twice + row}) {
    EXPECT_EQ(read(text).layers[0].dense_macs, 4 * 4 * 5 * 2 * 3) << text;
  }
}

TEST_F(Topology, ARefusalNamesTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a,1,2,3", "found no header"},
      {"Layer,M,N,K\n", "found no layers"},
      {"Layer,M,N\na,1,2", "no column 'K'"},
      {"Layer,M,N,K,N\na,1,2,3,4", "net.csv:1: the header has the column 'N' twice"},
      {"Layer,M,N,K,Sparsty\na,1,2,3,2:4", "did you mean 'Sparsity'"},
      {"Layer,M,N,K\n\na,1,2", "net.csv:3: K: found nothing"},
      {"Layer,M,N,K\na,1,0,3", "net.csv:2: N: found '0'"},
      {"Layer,M,N,K\na,1.5,2,3", "M: found '1.5'"},
      {"Layer;M;N;K\na;1.000;2;3", "may mean 1 or 1000"},
      {"Layer,M,N,K\na,1,024,2,3", "found '3' in column 5, which has no heading"},
      {"Layer,M,N,K,Sparsity\na,1,2,3,0.5", "expected N:M"},
      {"Layer,M,N,K\n\"a,1,2,3\nb,1,2,3", "never closed"},
      {"Layer,M,N,K\na,99999999,99999999,1", "too large"},
      {kConvolutionHeader + std::string("\nc,2,2,3,3,1,1,1"), "within the IFMAP of 2 x 2"},
  };
  for (const auto& test : cases) {
    EXPECT_THAT([&] { read(test.first); }, refuses_with(test.second));
  }
  EXPECT_THAT([&] { read("", {.dtype = "fp32"}); }, refuses_with("--dtype: found 'fp32'"));
}

}  // namespace
}  // namespace lacuna
