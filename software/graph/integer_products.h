#pragma once

#include "software/graph/workload.h"

namespace lacuna {

// Where activations of int8 or uint8 meet integer codes that have one scale for each output, the
// product takes the codes themselves, and its output stage the scales. So it runs on the array's
// integers, and rounds no weight.
void multiply_codes_as_integers(Workload& workload);

}  // namespace lacuna
