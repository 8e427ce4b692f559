#pragma once

#include "software/reference/check.h"
#include "software/reference/judge.h"

namespace lacuna::reference {

// What a layer was given.
struct Inputs {
  Operand operator[](TensorId id) const {
    return Operand(is_constant(id) ? workload.tensors[id].constant->dense() : computed(id));
  }
  std::optional<Operand> operator[](std::optional<TensorId> id) const {
    return id ? std::optional((*this)[*id]) : std::nullopt;
  }
  bool is_constant(TensorId id) const { return workload.tensors[id].constant != nullptr; }

  const Workload& workload;
  const Computed& computed;
  double exp_error;
  bool folded_bias;
  bool has_fp16;
};

// Each tells the judge what every element of a result that is not empty may be.

// products.cpp
void verify(const op::Linear& linear, const Inputs& inputs, Judge& judge);
void verify(const op::ExpertLinear& linear, const Inputs& inputs, Judge& judge);
void verify(const op::Conv2d& conv, const Inputs& inputs, Judge& judge);
void verify(const op::Matmul& matmul, const Inputs& inputs, Judge& judge);

// attention.cpp. `score` gives the softmax's input.
void verify_attention(const op::Matmul& matmul, const std::function<double(std::size_t)>& score,
                      const Inputs& inputs, Judge& judge);

// sequences.cpp
void verify(const op::Rope& rope, const Inputs& inputs, Judge& judge);
void verify(const op::Append& append, const Inputs& inputs, Judge& judge);
void verify(const op::Attention& attention, const Inputs& inputs, Judge& judge);

// selection.cpp
void verify(const op::TopK& top, const Inputs& inputs, Judge& judge);
void verify(const op::Embedding& embedding, const Inputs& inputs, Judge& judge);

// reductions.cpp
void verify(const op::SparseReduce& reduce, const Inputs& inputs, Judge& judge);
void verify(const op::EmbeddingBag& bag, const Inputs& inputs, Judge& judge);
void verify(const op::Pool& pool, const Inputs& inputs, Judge& judge);
void verify(const op::LayerNorm& norm, const Inputs& inputs, Judge& judge);

// functions.cpp
void verify(const op::Activation& activation, const Inputs& inputs, Judge& judge);
void verify(const op::Softmax& softmax, const Inputs& inputs, Judge& judge);

// exact.cpp
void verify(const op::Host& host, const Inputs& inputs, Judge& judge);
void verify(const op::Relu& relu, const Inputs& inputs, Judge& judge);
void verify(const op::Binary& binary, const Inputs& inputs, Judge& judge);
void verify(const op::Where& where, const Inputs& inputs, Judge& judge);
void verify(const op::Convert& convert, const Inputs& inputs, Judge& judge);
void verify(const op::Reshape& reshape, const Inputs& inputs, Judge& judge);
void verify(const op::Transpose& transpose, const Inputs& inputs, Judge& judge);
void verify(const op::Slice& slice, const Inputs& inputs, Judge& judge);
void verify(const op::Concat& concat, const Inputs& inputs, Judge& judge);

}  // namespace lacuna::reference
