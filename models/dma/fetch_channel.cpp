#include "models/dma/fetch_channel.h"

#include <algorithm>

#include "models/kernel/reset.h"

namespace lacuna {

FetchChannel::FetchChannel(Unit& dma, Initiator& dram, const DmaParameters& parameters)
    : requests(dma, "fetch_requests", kFetchChannelDepth),
      lines(dma),
      dma_(dma),
      port_(dma, "fetch_from_dram", dram, parameters.requests) {
  restore_on_reset(dma, layers_);
}

State FetchChannel::work() {
  const bool handed = hand_over();
  if (read() || handed) {
    return kBusy;
  }
  dma_.work_for(layers_.empty() ? requests.front()->layer : layers_.front());
  return dram_wait_;
}

bool FetchChannel::hand_over() {
  const Payload* answer = port_.answer();
  if (answer == nullptr || !lines.ready()) {
    return false;
  }
  dma_.work_for(layers_.front());
  std::ranges::copy(answer->data(), lines.push().begin());
  bytes_ += kFetchLineBytes;
  port_.pop();
  layers_.pop();
  return true;
}

bool FetchChannel::read() {
  const LineRequest* request = requests.front();
  if (request == nullptr || !port_.ready()) {
    return false;
  }
  dma_.work_for(request->layer);
  port_.read(request->address, kFetchLineBytes);
  layers_.push() = request->layer;
  requests.pop();
  return true;
}

}  // namespace lacuna
