#pragma once

namespace lacuna {

// Gives malloc its first 64 MiB at once, in huge pages. A short run otherwise spends a quarter of
// its time in page faults. Only what is touched becomes resident.
void prepare_heap();

}  // namespace lacuna
