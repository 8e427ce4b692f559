#include <algorithm>

#include "software/compiler/passes/passes.h"

// The scratchpad holds pages: bands of a buffer, and tiles that need a copy of their own. A band
// ends wherever no tile reaches across, so that tiles are worked on in place and a tensor comes and
// goes piece by piece.
namespace lacuna::compiler {
namespace {

// A larger result gains nothing by being made far ahead of its readers, even where it would fit.
constexpr std::size_t kStreamingBytes = 256 << 10;

struct Traffic {
  bool read = false;
  bool read_by_dma = false;
  bool written = false;
};

// Ranges that overlap, and the bytes of their tiles.
struct Cluster {
  Interval bytes;
  std::size_t tile_bytes = 0;
};

class Paging {
 public:
  Paging(Graph& graph, const CompileTarget& target)
      : graph_(graph),
        capacity_(target.scratchpad_bytes),
        traffic_(graph.tiles.size()),
        tiles_(graph.buffers.size()),
        in_dram_(graph.buffers.size(), !target.machine.compiler.allocate) {
    for (const Task& task : graph.tasks) {
      for (const Use& use : task.uses) {
        Traffic& traffic = traffic_[use.tile];
        (use.writes ? traffic.written : use.by_dma ? traffic.read_by_dma : traffic.read) = true;
      }
    }
    for (TileId tile = 0; tile < graph.tiles.size(); ++tile) {
      tiles_[graph.tiles[tile].buffer].push_back(tile);
    }
    for (const Value& value : graph.values) {
      for (const std::size_t layer : value.layers) {
        if (target.forced != nullptr && value.buffer != kNone &&
            !graph.buffers[value.buffer].is_given() &&
            target.forced->layers[layer].result == "dram") {
          in_dram_[value.buffer] = true;
        }
      }
    }
  }

  void run() {
    for (BufferId buffer = 0; buffer < graph_.buffers.size(); ++buffer) {
      graph_.buffers[buffer].bands = {graph_.bands.size(), graph_.bands.size()};
      in_dram_[buffer] = in_dram_[buffer] || graph_.buffers[buffer].is_carried;
      if (graph_.buffers[buffer].is_given()) {
        page_given(buffer);
      } else {
        page_computed(buffer);
      }
      link_tiles(buffer);
    }
  }

 private:
  template <class Filter>
  std::vector<Cluster> clusters(const std::vector<TileId>& tiles, const Filter& counts) const {
    std::vector<Cluster> ranges;
    for (const TileId tile : tiles) {
      if (counts(traffic_[tile])) {
        ranges.push_back({graph_.tiles[tile].box.range(), graph_.tiles[tile].box.bytes()});
      }
    }
    std::ranges::sort(ranges, {}, [](const Cluster& range) { return range.bytes.first; });
    std::vector<Cluster> joined;
    for (const Cluster& range : ranges) {
      if (joined.empty() || joined.back().bytes.end <= range.bytes.first) {
        joined.push_back(range);
      } else {
        joined.back().bytes.end = std::max(joined.back().bytes.end, range.bytes.end);
        joined.back().tile_bytes += range.tile_bytes;
      }
    }
    return joined;
  }

  void add_band(BufferId buffer, Interval bytes) {
    graph_.bands.push_back({buffer, bytes});
    graph_.buffers[buffer].bands.end = graph_.bands.size();
  }

  // What is in DRAM anyway needs a band only where different tiles share bytes.
  void page_given(BufferId buffer) {
    for (const Cluster& cluster : clusters(tiles_[buffer], [](Traffic use) { return use.read; })) {
      const std::size_t bytes = cluster.bytes.size();
      if (!in_dram_[buffer] && bytes <= capacity_ / 4 && cluster.tile_bytes > bytes + bytes / 4) {
        add_band(buffer, cluster.bytes);
      }
    }
  }

  void page_computed(BufferId id) {
    Buffer& buffer = graph_.buffers[id];
    const auto any = [&](const auto& holds) {
      return std::ranges::any_of(tiles_[id], [&](TileId tile) { return holds(traffic_[tile]); });
    };
    const bool is_read = any([](Traffic use) { return use.read || use.read_by_dma; });
    if (!buffer.is_temporary && (in_dram_[id] || buffer.is_patch || buffer.is_cache ||
                                 buffer.is_shared || (buffer.is_result && !is_read))) {
      return;
    }
    buffer.streams = buffer.bytes > std::min(capacity_ / 4, kStreamingBytes);
    buffer.forwarded = !any([](Traffic use) { return !use.written; });
    if (buffer.forwarded) {
      return;
    }
    // Tiles that tie too much together are collected from several bands instead.
    const auto written = clusters(tiles_[id], [](Traffic use) { return use.written; });
    const bool read_by_dma = any([](Traffic use) { return use.read_by_dma; });
    auto next = written.begin();
    for (const Cluster& whole : clusters(tiles_[id], [](Traffic /*use*/) { return true; })) {
      const bool in_one = whole.bytes.size() <= capacity_ / 4 * (read_by_dma ? 3 : 1);
      if (in_one) {
        add_band(id, whole.bytes);
      }
      for (; next != written.end() && next->bytes.first < whole.bytes.end; ++next) {
        if (!in_one && !read_by_dma && next->bytes.size() <= capacity_ / 4 * 3) {
          add_band(id, next->bytes);
        }
      }
    }
    const std::span bands(graph_.bands.data() + buffer.bands.first, buffer.bands.size());
    buffer.streams &= bands.size() > 1;
  }

  // A tile that begins inside the one before it, as the lines under a window do, need not fetch
  // the bytes that they share again.
  void link_tiles(BufferId buffer) {
    const Interval own = graph_.buffers[buffer].bands;
    const std::span bands(graph_.bands.data() + own.first, own.size());
    TileId last = kNone;
    for (const TileId id : tiles_[buffer]) {
      DataTile& tile = graph_.tiles[id];
      const Interval range = tile.box.range();
      const auto index = [&](const auto& before) -> std::size_t {
        return own.first + (std::ranges::partition_point(bands, before) - bands.begin());
      };
      tile.bands = {index([&](const Band& band) { return band.bytes.end <= range.first; }),
                    index([&](const Band& band) { return band.bytes.first < range.end; })};
      if (traffic_[id].read && !traffic_[id].written && tile.box.has(Form::kPacked) &&
          tile.pitch == tile.box.row_bytes()) {
        if (last != kNone &&
            graph_.tiles[last].box.range().contains({range.first, range.first + 1})) {
          tile.overlapped = last;
        }
        last = id;
      }
    }
  }

  Graph& graph_;
  const std::size_t capacity_;
  std::vector<Traffic> traffic_;            // By tile.
  std::vector<std::vector<TileId>> tiles_;  // By buffer.
  std::vector<bool> in_dram_;
};

}  // namespace

Graph page(Graph graph, const CompileTarget& target) {
  Paging(graph, target).run();
  return graph;
}

}  // namespace lacuna::compiler
