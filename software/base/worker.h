#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <type_traits>
#include <utility>

namespace lacuna {

// Does tasks in the order given, on a thread that starts with the first. Its end waits for the task
// in hand and drops the others, so declare it after all that they use.
class Worker {
 public:
  // Without a thread, for work that is not worth one, each task is done at once.
  explicit Worker(bool has_thread = true) : has_thread_(has_thread) {}
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  // The future has the task's result, or what it threw.
  template <class Task>
  std::future<std::invoke_result_t<Task>> start(Task task) {
    std::packaged_task<std::invoke_result_t<Task>()> packaged(std::move(task));
    auto result = packaged.get_future();
    enqueue(std::packaged_task<void()>(std::move(packaged)));
    return result;
  }

 private:
  void enqueue(std::packaged_task<void()> task);
  void work();

  const bool has_thread_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::packaged_task<void()>> tasks_;
  bool ending_ = false;
  std::thread thread_;
};

}  // namespace lacuna
