#include "software/cli/heap.h"

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

namespace lacuna {

void prepare_heap() {
  constexpr int kHeapBytes = 64 << 20;
  constexpr std::uintptr_t kHugePageBytes = 2 << 20;
  // The heap begins where a huge page does.
  sbrk(static_cast<std::intptr_t>(-reinterpret_cast<std::uintptr_t>(sbrk(0)) % kHugePageBytes));
  mallopt(M_TOP_PAD, kHeapBytes);
  mallopt(M_MMAP_THRESHOLD, kHeapBytes / 2);
  mallopt(M_ARENA_MAX, 1);  // Other threads use it too.
  char* const start = static_cast<char*>(sbrk(0));
  void* volatile first = std::malloc(1);
  std::free(first);
  madvise(start, static_cast<char*>(sbrk(0)) - start, MADV_HUGEPAGE);
}

}  // namespace lacuna
