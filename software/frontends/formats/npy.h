#pragma once

#include <ostream>

#include "software/base/tensor.h"
#include "software/frontends/formats/packed.h"

namespace lacuna {

// Each reads up to the first value.
std::string read_npy_header(InputBytes& file);
PackedArray read_npy_layout(InputBytes& file, DType raw = DType::kFp32);

// NumPy has no bf16, so that is written as fp32.
void write_npy(std::ostream& out, const Tensor& tensor);

}  // namespace lacuna
