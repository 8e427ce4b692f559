#include "models/dma/window_walk.h"

#include <algorithm>

namespace lacuna {

WindowWalk::WindowWalk(const Windows& windows, std::size_t piece_bytes)
    : windows_(&windows), piece_bytes_(piece_bytes) {
  if (windows.first_byte >= windows.end_byte || windows.lines == 0 || windows.channel_bytes == 0 ||
      windows.size[1] == 0 || windows.places[0] == 0 || windows.places[1] == 0) {
    row_ = windows.rows;
  } else {
    begin_row();
  }
}

Piece WindowWalk::piece() const {
  Piece piece = run_;
  piece.bytes = std::min(run_.bytes, room_of(run_, piece_bytes_));
  return piece;
}

void WindowWalk::advance(const Piece& piece) {
  byte_ += piece.bytes;
  if (piece.bytes < run_.bytes) {
    run_.source.address += piece.bytes;
    run_.target.address += piece.bytes;
    run_.bytes -= piece.bytes;
  } else if (byte_ < windows_->end_byte) {
    begin_run();
  } else {
    ++row_;
    begin_row();
  }
}

void WindowWalk::begin_row() {
  const Windows& w = *windows_;
  const std::size_t row = w.first_row + row_;
  const std::size_t line = row / w.places[1];
  image_line_ = line / w.places[0] * w.image[0];
  top_ = line % w.places[0] * w.stride[0] - w.padding[0];
  left_ = row % w.places[1] * w.stride[1] - w.padding[1];
  byte_ = w.first_byte;
  begin_run();
}

void WindowWalk::begin_run() {
  const Windows& w = *windows_;
  const std::size_t tap = byte_ / w.channel_bytes;
  const std::size_t across = tap % w.size[1];
  const std::size_t y = top_ + tap / w.size[1] * w.dilation[0];
  const std::size_t x = left_ + across * w.dilation[1];

  run_ = {Piece::Kind::kFill,
          {Space::kScratchpad, 0},
          w.target + (row_ * w.row_pitch + byte_ - w.first_byte)};
  run_.fill = w.fill;
  std::size_t taps = y < w.image[0] ? 1 : w.size[1] - across;
  if (y < w.image[0] && x < w.image[1]) {
    const std::size_t pixel = (image_line_ + y) % w.lines * w.image[1] + x;
    run_.kind = Piece::Kind::kCopy;
    run_.source = w.source + (pixel * w.pixel_bytes + byte_ % w.channel_bytes);
    if (w.channel_bytes == w.pixel_bytes && w.dilation[1] == 1) {
      taps = std::min(w.size[1] - across, w.image[1] - x);
    }
  }
  run_.bytes = std::min((tap + taps) * w.channel_bytes, w.end_byte) - byte_;
}

}  // namespace lacuna
