#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <future>
#include <optional>

#include "software/base/worker.h"
#include "software/reference/checker.h"
#include "software/reference/integer_audit.h"

namespace lacuna {

// Gives the layers' results to the checker and the audit while the simulation goes on. They see
// them one by one in the order of their arrival, so no finding depends on the threads' pace.
class Examiner {
 public:
  // Beyond so many bytes of results that wait, the simulation has to.
  static constexpr std::size_t kMostWaitingBytes = std::size_t{32} << 20;

  Examiner(const Workload& workload, std::optional<Checker> checker, bool has_thread);

  void take(std::size_t layer, Tensor result);

  // Both throw the first error that was met, such as the audit's InputError.
  void keep_pace() { collect(kMostWaitingBytes); }
  void finish();

  std::size_t checked_layers() const { return checked_layers_; }
  double seconds_held_up() const { return seconds_held_up_; }  // Of the caller.

  // Only after finish().
  std::optional<Checker>& checker() { return checker_; }
  const IntegerAudit& audit() const { return audit_; }
  double seconds() const { return seconds_; }

 private:
  struct Waiting {
    std::future<void> done;
    std::size_t bytes = 0;
  };

  void examine(std::size_t layer, Tensor result);
  void catch_up();
  void collect(std::size_t most_bytes);

  const Workload& workload_;
  std::optional<Checker> checker_;
  IntegerAudit audit_;
  bool has_failed_ = false;
  double seconds_ = 0;
  std::atomic<std::size_t> checked_layers_ = 0;

  std::deque<Waiting> waiting_;
  std::size_t waiting_bytes_ = 0;
  double seconds_held_up_ = 0;
  Worker worker_;
};

}  // namespace lacuna
