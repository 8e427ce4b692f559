#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "software/compiler/given.h"
#include "software/compiler/passes/constant_channels.h"
#include "software/compiler/passes/passes.h"
#include "software/graph/source.h"

// An output without weights is a constant. If it reaches only other products, through nodes that
// treat each channel alone, it is never computed: they drop its positions, and add what it would
// have given them to their bias.
namespace lacuna::compiler {
namespace {

using work::Product;

bool has_one_constant_matrix(const Node& node, const Graph& graph) {
  const auto* product = node.as<Product>();
  if (product == nullptr || product->groups != 1 || product->finish || is_quantised(node)) {
    return false;
  }
  // The array would round the constants of such rows.
  if (graph.values[node.inputs[0]].dtype == DType::kFp16 && product->dtype != DType::kFp16) {
    return false;
  }
  const Value& weights = graph.values[node.inputs[Product::kWeights]];
  const ValueId bias = node.inputs[Product::kBias];
  return weights.is_weight() && !weights.quantised &&
         (product->kind != Product::Kind::kMatmul || weights.view.rank() == 2) &&
         (bias == kNone || graph.values[bias].is_weight());
}

std::size_t outputs_axis(const Node& node) {
  return node.as<Product>()->kind == Product::Kind::kMatmul ? 1 : 0;
}

// Calls `visit` with each position on an axis, and each run of bytes that belongs to it.
template <class Visit>
void for_each_run(const Tensor& tensor, std::size_t axis, const Visit& visit) {
  const std::size_t run =
      element_count(std::span(tensor.shape).subspan(axis + 1)) * size_of(tensor.dtype);
  for (std::size_t first = 0; first < tensor.bytes.size();) {
    for (std::size_t position = 0; position < tensor.shape[axis]; ++position, first += run) {
      visit(position, ByteView(tensor.bytes).subspan(first, run));
    }
  }
}

void replace_values(Value& weight, Tensor values) {
  weight.view.shape = values.shape;
  weight.constant = constant_tensor(weight.name, source_of(std::move(values))).constant;
}

Tensor live_part(const Tensor& all, std::size_t axis, const std::vector<bool>& live) {
  Tensor kept{all.dtype, all.shape};
  kept.shape[axis] = std::ranges::count(live, true);
  for_each_run(all, axis, [&](std::size_t position, ByteView run) {
    kept.bytes.insert(kept.bytes.end(), run.begin(), live[position] ? run.end() : run.begin());
  });
  return kept;
}

Source live_source(const Value& weight, std::size_t axis, const std::vector<bool>& live,
                   bool defers) {
  const auto prepare = defers ? prepared_once : prepared;
  Source source{weight.dtype, weight.shape(), [=] {
                  return live_part(*prepare(weight, row_major(weight.view.rank())), axis, live);
                }};
  source.shape[axis] = std::ranges::count(live, true);
  if (!weight.constant->streams()) {
    return source;
  }
  std::vector<std::size_t> origins;
  for (std::size_t row = 0; row < weight.shape()[0]; ++row) {
    if (axis > 0 || live[row]) {
      origins.push_back(row);
    }
  }
  source.make_rows = [=](RowList rows) {
    std::vector<std::size_t> wanted(rows.size());
    std::ranges::transform(rows, wanted.begin(), [&](std::size_t row) { return origins[row]; });
    Tensor values = in_type_of(weight, weight.constant->rows(wanted));
    return axis == 0 ? values : live_part(values, axis, live);
  };
  return source;
}

class DeadWork {
 public:
  DeadWork(Graph& graph, const CompileTarget& target)
      : graph_(graph), deferring_(target.deferring), readers_(graph.readers()) {}

  // The weights are looked at last, since that takes longest.
  void remove_from(const Node& producer) {
    passing_.clear();
    consumers_.clear();
    axis_ = channel_axis(*producer.as<Product>(), graph_.values[producer.output]);
    passing_.push_back({&producer, outputs_without_weights(producer, graph_)});
    for (std::size_t next = 0; next < passing_.size(); ++next) {
      if (!follow(next)) {
        return;
      }
    }
    live_ = outputs_with_weights(producer);
    if (std::ranges::count(live_, false) == 0) {
      return;
    }
    for (const Carrier& consumer : consumers_) {
      keep_what_cannot_fold(consumer);
    }
    live_[0] = live_[0] || std::ranges::count(live_, true) == 0;
    if (std::ranges::count(live_, false) > 0) {
      std::ranges::for_each(passing_, [&](const Carrier& each) { compact(each); });
      std::ranges::for_each(consumers_, [&](const Carrier& each) { drop_positions(each); });
    }
  }

 private:
  // A node, and what the dead channels hold: in its result, or for a consumer in its rows.
  struct Carrier {
    const Node* node;
    std::vector<double> constants;
  };

  Value& input(const Node& node, std::size_t index) { return graph_.values[node.inputs[index]]; }

  // Calls visit(values, first row) for all of a weight, at once or band by band.
  template <class Visit>
  void scan(const Value& weight, const Visit& visit) const {
    if (!deferring_ || !weight.constant->streams()) {
      visit(*weight.constant->dense(), 0);
      return deferring_ ? weight.constant->release() : void();
    }
    const std::size_t rows = weight.shape()[0];
    const std::size_t most = deferring_->band_rows(weight.bytes() / std::max<std::size_t>(rows, 1));
    for (std::size_t first = 0; first < rows; first += most) {
      visit(weight.constant->band(first, std::min(first + most, rows)), first);
    }
  }

  std::vector<bool> outputs_with_weights(const Node& node) {
    const Value& weights = input(node, Product::kWeights);
    const std::size_t axis = outputs_axis(node);
    const auto [known, fresh] =
        scanned_.try_emplace({weights.constant, axis}, weights.shape()[axis]);
    std::vector<bool>& live = known->second;
    if (!fresh) {
      return live;
    }
    scan(weights, [&](const Tensor& values, std::size_t first) {
      const std::size_t top = size_of(values.dtype) - 1;
      const std::uint8_t top_bits = is_integer(values.dtype) ? 0xFF : 0x7F;  // Minus zero is zero.
      for_each_run(values, axis, [&](std::size_t position, ByteView run) {
        const std::size_t output = position + (axis == 0 ? first : 0);
        for (std::size_t byte = 0; !live[output] && byte < run.size(); ++byte) {
          live[output] = (run[byte] & ((byte & top) == top ? top_bits : 0xFF)) != 0;
        }
      });
    });
    return live;
  }

  // Products that shared a weight still share what is left of it.
  void keep_only(Value& weight, std::size_t axis, const std::vector<bool>& live) {
    std::shared_ptr<Constant>& part = parts_[{weight.constant, weight.dtype, axis, live}];
    if (!part) {
      part = constant_tensor(weight.name, live_source(weight, axis, live, deferring_.has_value()))
                 .constant;
    }
    weight.constant = part;
    weight.view.shape[axis] = std::ranges::count(live, true);
  }

  // Whether all the readers of a node's result can do without its dead channels.
  bool follow(std::size_t index) {
    const ValueId value = passing_[index].node->output;
    const Shape& shape = graph_.values[value].shape();
    return !graph_.values[value].kept && !readers_[value].empty() &&
           std::ranges::all_of(readers_[value], [&](NodeId reader) {
             const Node& node = graph_.nodes[reader];
             if (has_one_constant_matrix(node, graph_)) {
               consumers_.push_back({&node, passing_[index].constants});
               return axis_ == channel_axis(*node.as<Product>(), graph_.values[value]);
             }
             auto constants =
                 graph_.values[node.output].view.rank() == shape.size()
                     ? channels_after(node, graph_, value, axis_, passing_[index].constants)
                     : std::nullopt;
             if (!constants) {
               return false;
             }
             passing_.push_back({&node, *std::move(constants)});
             return true;
           });
  }

  // For each output, its bias and all that the dead channels add to it.
  std::vector<double> folded_bias(const Carrier& consumer) {
    const Node& node = *consumer.node;
    const Value& weights = input(node, Product::kWeights);
    Axes order = row_major(weights.view.rank());
    std::swap(order[0], order[outputs_axis(node)]);
    const Tensor wide =
        convert(*(deferring_ ? prepared_once : prepared)(weights, order), DType::kFp64);
    const std::size_t outputs = weights.shape()[outputs_axis(node)];
    std::vector<double> bias(outputs);
    if (node.inputs[Product::kBias] != kNone) {
      bias = numbers_of(input(node, Product::kBias));
    }
    const std::size_t taps = wide.size() / outputs / live_.size();
    for (std::size_t run = 0; run < outputs * live_.size(); ++run) {
      const std::size_t channel = run % live_.size();
      for (std::size_t tap = 0; !live_[channel] && consumer.constants[channel] != 0 && tap < taps;
           ++tap) {
        bias[run / live_.size()] +=
            consumer.constants[channel] * wide.as<double>()[run * taps + tap];
      }
    }
    return bias;
  }

  bool adds_anything(const Carrier& consumer) const {
    for (std::size_t channel = 0; channel < live_.size(); ++channel) {
      if (!live_[channel] && consumer.constants[channel] != 0) {
        return true;
      }
    }
    return false;
  }

  // A constant adds less where a window hangs over the image's edge, and integers must not wrap.
  bool can_fold(const Carrier& consumer) {
    const Node& node = *consumer.node;
    const Product& product = *node.as<Product>();
    const Shape& image = input(node, Product::kRows).shape();
    for (std::size_t axis = 0; product.kind == Product::Kind::kConvolution && axis < 2; ++axis) {
      const op::Window& window = product.window;
      const std::size_t places = graph_.values[node.output].shape()[2 + axis];
      if (window.padding_before[axis] > 0 || window.reach(axis, places) > image[2 + axis]) {
        return false;
      }
    }
    const bool integers = is_integer(product.dtype);
    constexpr double kHalfOfInt32 = 0x1p30;
    const bool is_unsigned =
        input(node, Product::kRows).dtype == DType::kUint8 || product.dtype == DType::kUint8;
    if (integers &&
        (static_cast<double>(product.dense_positions) * (is_unsigned ? 0x1p16 : 0x1p14) >=
             kHalfOfInt32 ||
         (node.inputs[Product::kBias] != kNone &&
          !is_integer(input(node, Product::kBias).dtype)))) {
      return false;
    }
    return std::ranges::all_of(folded_bias(consumer),
                               [](double bias) { return std::abs(bias) < kHalfOfInt32; });
  }

  void keep_what_cannot_fold(const Carrier& consumer) {
    if (adds_anything(consumer) && !can_fold(consumer)) {
      for (std::size_t channel = 0; channel < live_.size(); ++channel) {
        live_[channel] = live_[channel] || consumer.constants[channel] != 0;
      }
    }
  }

  void compact(const Carrier& carrier) {
    const Node& node = *carrier.node;
    Value& result = graph_.values[node.output];
    const std::size_t behind = result.view.rank() - axis_;
    for (std::size_t index = 0; index < node.inputs.size(); ++index) {
      if (node.inputs[index] == kNone || !input(node, index).is_weight()) {
        continue;
      }
      Value& weight = input(node, index);
      const std::size_t rank = weight.view.rank();
      if (node.is<Product>() && index != Product::kRows) {
        keep_only(weight, index == Product::kWeights ? outputs_axis(node) : 0, live_);
      } else if (!node.is<Product>() && rank >= behind && weight.shape()[rank - behind] > 1) {
        keep_only(weight, rank - behind, live_);
      }
    }
    Channels channels{axis_, {}, carrier.constants};
    for (std::size_t channel = 0; channel < live_.size(); ++channel) {
      if (live_[channel]) {
        channels.live.push_back(channel);
      }
    }
    result.view.shape[axis_] = channels.live.size();
    result.channels = std::make_shared<Channels>(std::move(channels));
  }

  void drop_positions(const Carrier& consumer) {
    Node& node = graph_.nodes[consumer.node - graph_.nodes.data()];
    if (adds_anything(consumer)) {
      const std::vector<double> bias = folded_bias(consumer);
      const DType dtype = is_integer(node.as<Product>()->dtype) ? DType::kInt32 : DType::kFp32;
      node.inputs[Product::kBias] =
          graph_.add(Value{{dtype}, graph_.values[node.output].name + ".bias"});
      replace_values(input(node, Product::kBias),
                     convert(Tensor::of(DType::kFp64, {bias.size()}, bias), dtype));
      graph_.folded_bias[node.layer] = true;
    }
    keep_only(input(node, Product::kWeights), 1 - outputs_axis(node), live_);
  }

  Graph& graph_;
  const std::optional<WeightMemory> deferring_;
  const std::vector<std::vector<NodeId>> readers_;
  std::map<std::pair<std::shared_ptr<Constant>, std::size_t>, std::vector<bool>> scanned_;
  std::map<std::tuple<std::shared_ptr<Constant>, DType, std::size_t, std::vector<bool>>,
           std::shared_ptr<Constant>>
      parts_;

  // Of the present producer.
  std::size_t axis_ = 0;
  std::vector<bool> live_;
  std::vector<Carrier> passing_;  // Itself first.
  std::vector<Carrier> consumers_;
};

}  // namespace

Graph remove_dead_work(Graph graph, const CompileTarget& target) {
  DeadWork dead_work(graph, target);
  for (const Node& node : graph.nodes) {
    if (target.machine.compiler.dead_work && !graph.values[node.output].kept &&
        has_one_constant_matrix(node, graph)) {
      dead_work.remove_from(node);
    }
  }
  return graph;
}

}  // namespace lacuna::compiler
