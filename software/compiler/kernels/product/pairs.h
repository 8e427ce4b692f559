#pragma once

#include "software/compiler/kernels/product/operands.h"

// Where the array has a rate of 2, two neighbouring positions of a product become one.
namespace lacuna::compiler {

// Whether the array could take this product's weights two to a slot.
bool can_pair(const ProductOperands& operands, const Planner& planner);

// Whether that loses no constant weight, and is likely to be faster.
bool pairs_pay(const WeightValues& values, const ProductOperands& operands, const Planner& planner);

// The same rows, half as long, in the type of their tiles.
WeightRows in_pairs(const WeightRows& singles);

}  // namespace lacuna::compiler
