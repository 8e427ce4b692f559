#include "software/compiler/passes/pages.h"

#include <algorithm>
#include <utility>

// What has been written and is in no page is in DRAM, at its place in its buffer.
namespace lacuna::compiler {

Pages::Pages(Graph& graph, const CompileTarget& target)
    : graph_(graph), target_(target), stored_at_(graph.buffers.size()) {
  pages_.reserve(graph.tiles.size() + graph.bands.size());
  for (const DataTile& tile : graph.tiles) {
    pages_.push_back({round_up(tile.page_bytes(), target.word_bytes)});
  }
  for (const Band& band : graph.bands) {
    pages_.push_back(
        {round_up(band.bytes.size() + band.bytes.first % target.word_bytes, target.word_bytes)});
  }
  for (std::size_t step = 0; step < graph.steps.size(); ++step) {
    for (const Use& use : graph.tasks[graph.steps[step].task].uses) {
      if (const TileId other = graph.tiles[use.tile].overlapped;
          other != kNone && pages_[use.tile].uses.empty()) {
        pages_[other].uses.push_back(step);
      }
      for_each_page(use.tile, [&](PageId page) {
        pages_[page].uses.push_back(step);
        pages_[page].final_write = use.writes ? step : pages_[page].final_write;
      });
    }
  }
}

PageId Pages::band_of(TileId id) const {
  const DataTile& tile = graph_.tiles[id];
  const std::size_t band = tile.bands.first;
  return tile.bands.size() == 1 && pages_[of_band(band)].address != kNone &&
                 graph_.bands[band].bytes.contains(tile.box.range())
             ? of_band(band)
             : kNone;
}

// A band keeps the alignment that its bytes have in their buffer.
PlacedBox Pages::in_band(const Box& box, PageId band) const {
  const Address first = graph_.bands[band - graph_.tiles.size()].bytes.first;
  PlacedBox place{box};
  place.address += pages_[band].address - (first - first % target_.word_bytes);
  return place;
}

PlacedBox Pages::place(TileId id, PageId page) const {
  const DataTile& tile = graph_.tiles[id];
  if (page == kNone) {
    return {tile.box, Space::kDram};
  }
  return is_band(page) ? in_band(tile.box, page)
                       : PlacedBox{tile.box.laid_at(pages_[page].address, tile.pitch)};
}

double Pages::transfer(std::vector<Transfer>& list, const Transfer& transfer, double earliest) {
  const Engine channel = channel_between(transfer.from.location(), transfer.to.location());
  const double rate =
      channel == Engine::kMove ? target_.dma_rate : std::min(target_.dram_rate, target_.dma_rate);
  double& free = free_[index_of(channel)];
  free = std::max({free, earliest, channel == Engine::kLoad ? stored_at_[transfer.buffer] : 0}) +
         static_cast<double>(transfer.to.bytes()) / rate;
  if (channel == Engine::kStore) {
    stored_at_[transfer.buffer] = free;
    Buffer& buffer = graph_.buffers[transfer.buffer];
    buffer.spilled_bytes += buffer.is_result ? 0 : transfer.to.bytes();
  }
  list.push_back(transfer);
  return free;
}

double Pages::prepare(const Use& use, PageId id, std::size_t step) {
  const DataTile& tile = graph_.tiles[use.tile];
  Buffer& buffer = graph_.buffers[tile.buffer];
  double ready = 0;
  for (std::size_t band = tile.bands.first; band < tile.bands.end; ++band) {
    if (pages_[of_band(band)].address != kNone && buffer.is_given()) {
      ready = std::max(ready, load_band(of_band(band), tile.box.range().end, step));
    } else if (id == kNone && !use.writes) {
      write_back(of_band(band), step);
    }
  }
  if (id == kNone && use.writes && !buffer.is_result && !pages_[use.tile].begun) {
    buffer.spilled_bytes += tile.box.bytes();
  }
  if (id == use.tile && !std::exchange(pages_[id].valid, true) &&
      (!use.writes || pages_[id].begun)) {
    ready = fill(id, step);
  }
  return ready;
}

// No further than the tile needs, so that the first can start early.
double Pages::load_band(PageId id, Address end, std::size_t step) {
  Page& page = pages_[id];
  const Band& band = graph_.bands[id - graph_.tiles.size()];
  const Address first = band.bytes.first + page.loaded_bytes;
  if (end = std::min(end, band.bytes.end); end > first) {
    const Box run = run_of_bytes(first, end - first);
    page.written_at =
        transfer(graph_.steps[step].before, {band.buffer, {run, Space::kDram}, in_band(run, id)},
                 page.written_at);
    page.loaded_bytes += end - first;
  }
  return page.written_at;
}

// From the tile that it overlaps, from bands, and for the rest from DRAM.
double Pages::fill(TileId id, std::size_t step) {
  const DataTile& tile = graph_.tiles[id];
  Page& own = pages_[id];
  const Box target = place(id, id);
  const Interval range = tile.box.range();
  double ready = 0;
  Address done = range.first;
  const auto fetch = [&](Address end, PageId source) {
    clip(tile.box, target, {done, std::max(done, end)}, [&](const Box& stored, const Box& to) {
      PlacedBox from{stored, Space::kDram};
      if (source != kNone && is_band(source)) {
        from = in_band(stored, source);
      } else if (source != kNone) {
        from = {stored};
        from.address += pages_[source].address - graph_.tiles[source].box.address;
      }
      const double earliest =
          std::max(own.written_at, source == kNone ? 0 : pages_[source].written_at);
      ready =
          std::max(ready, transfer(graph_.steps[step].before, {tile.buffer, from, {to}}, earliest));
      if (source != kNone) {
        pages_[source].busy_until = std::max(pages_[source].busy_until, ready);
      }
    });
    done = std::max(done, end);
  };
  if (tile.overlapped != kNone && pages_[tile.overlapped].valid) {
    fetch(graph_.tiles[tile.overlapped].box.range().end, tile.overlapped);
  }
  for (std::size_t band = tile.bands.first; band < tile.bands.end; ++band) {
    if (pages_[of_band(band)].address != kNone) {
      fetch(graph_.bands[band].bytes.first, kNone);
      fetch(graph_.bands[band].bytes.end, of_band(band));
    }
  }
  fetch(range.end, kNone);
  return own.written_at = ready;
}

void Pages::complete(TileId tile, PageId id, std::size_t step, double cycle) {
  const Buffer& buffer = graph_.buffers[graph_.tiles[tile].buffer];
  Page& own = pages_[tile];
  own.begun = true;
  if (id == tile) {
    own.dirty = true;
    own.last_write = step;
    own.written_at = cycle;
    if (step == own.final_write && (!buffer.forwarded || buffer.is_result)) {
      flush(tile, graph_.steps[step].after, step);
    }
  } else if (id != kNone) {
    note_written(id, tile, step, cycle);
  }
  if (const PageId band = band_of(tile);
      band != kNone && buffer.is_result && step == pages_[band].final_write) {
    write_back(band, step + 1);
  }
}

void Pages::note_written(PageId band, TileId tile, std::size_t step, double cycle) {
  Page& page = pages_[band];
  page.dirty = true;
  page.last_write = step;
  page.written_at = cycle;
  if (page.written.empty() || page.written.back() != tile) {
    page.written.push_back(tile);
  }
}

void Pages::flush(TileId id, std::vector<Transfer>& list, std::size_t step) {
  Page& own = pages_[id];
  const PageId band = band_of(id);
  const double cycle =
      transfer(list, {graph_.tiles[id].buffer, place(id, id), place(id, band)}, own.written_at);
  own.busy_until = std::max(own.busy_until, cycle);
  own.dirty = false;
  if (band != kNone) {
    note_written(band, id, step, cycle);
  }
}

// A page that is complete is stored as soon as it was, long before its space is wanted.
void Pages::write_back(PageId id, std::size_t step) {
  Page& page = pages_[id];
  if (!page.dirty) {
    return;
  }
  const bool complete = page.final_write < step;
  std::vector<Transfer>& list =
      complete ? graph_.steps[page.last_write].after : graph_.steps[step].before;
  if (!is_band(id)) {
    return flush(id, list, complete ? page.last_write : step);
  }
  const Band& band = graph_.bands[id - graph_.tiles.size()];
  const auto store = [&](const Box& box) {
    const double cycle =
        transfer(list, {band.buffer, in_band(box, id), {box, Space::kDram}}, page.written_at);
    page.busy_until = std::max(page.busy_until, cycle);
  };
  if (complete) {
    store(run_of_bytes(band.bytes.first, band.bytes.size()));
  } else {
    for (const TileId tile : page.written) {
      store(graph_.tiles[tile].box);
    }
  }
  page.written.clear();
  page.dirty = false;
}

}  // namespace lacuna::compiler
