#include "software/reference/examiner.h"

#include <chrono>
#include <utility>

#include "software/base/progress.h"

namespace lacuna {

Examiner::Examiner(const Workload& workload, std::optional<Checker> checker, bool has_thread)
    : workload_(workload), checker_(std::move(checker)), audit_(workload), worker_(has_thread) {}

void Examiner::take(std::size_t layer, Tensor result) {
  const Stopwatch stopwatch;
  const std::size_t bytes = sizeof(Tensor) + result.bytes.size();
  waiting_bytes_ += bytes;
  waiting_.push_back({worker_.start([this, layer, values = std::move(result)]() mutable {
                        examine(layer, std::move(values));
                      }),
                      bytes});
  seconds_held_up_ += stopwatch.seconds();
}

void Examiner::finish() {
  collect(0);
  if (!has_failed_) {
    catch_up();
  }
}

void Examiner::examine(std::size_t layer, Tensor result) {
  if (std::exchange(has_failed_, true)) {  // It stays set if anything below throws.
    return;
  }
  const Stopwatch stopwatch;
  if (const TensorId tensor = workload_.layers[layer].output; workload_.tensors[tensor].watched) {
    audit_.take(tensor, result);
  }
  if (checker_) {
    checker_->take(layer, std::move(result));
  }
  catch_up();
  seconds_ += stopwatch.seconds();
  has_failed_ = false;
}

void Examiner::catch_up() {
  if (checker_) {
    checker_->catch_up();
    checked_layers_ = checker_->checked_layers();
  }
  if (!checker_ || !checker_->mismatch()) {  // A wrong model is not the workload's fault.
    audit_.catch_up();
  }
}

void Examiner::collect(std::size_t most_bytes) {
  const Stopwatch stopwatch;
  while (!waiting_.empty() &&
         (waiting_bytes_ > most_bytes ||
          waiting_.front().done.wait_for(std::chrono::seconds(0)) == std::future_status::ready)) {
    Waiting oldest = std::move(waiting_.front());
    waiting_.pop_front();
    waiting_bytes_ -= oldest.bytes;
    oldest.done.get();
  }
  seconds_held_up_ += stopwatch.seconds();
}

}  // namespace lacuna
