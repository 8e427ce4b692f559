#pragma once

// Before a function of plain loops: it is also compiled for wider vectors, and the processor's own
// is picked when the program starts, which is too early for ThreadSanitizer.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define LACUNA_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "avx2", "default")))
#else
#define LACUNA_VECTORISED
#endif
