#pragma once

#include <cstddef>

#include "software/compiler/kernels/planner.h"

namespace lacuna::compiler {

// The way of rows to one expert and back. Its product is planned for as many rows as there are
// tokens, and the count of those that are routed to it guards each chunk.
class Route {
 public:
  // Adds the task that counts the rows of every expert.
  Route(std::size_t experts, Planner& planner);

  std::size_t tokens() const { return tokens_; }
  void lead_to(std::size_t expert) { expert_ = expert; }

  // For the tasks that are added from here on.
  void guard(Interval rows) const;

  // Rows are numbered among those of the expert.
  // While the array `is_summing`, no other node may come between.
  TileId collect(Interval rows, Interval positions, std::size_t pitch, bool is_summing) const;
  void spread(TileId results, Interval rows, Interval outputs) const;

 private:
  Pick pick(Pick::Way way, Interval rows) const;

  Planner& planner_;
  std::size_t experts_;
  std::size_t expert_ = 0;
  std::size_t tokens_ = 0;
  Array source_;
  TileId routes_ = 0;
  TileId counts_ = 0;
  TileId result_ = 0;
};

// Returns the bytes of the expert's packed weights.
std::size_t plan_expert(const work::Product& product, const Route& route, Planner& planner);

}  // namespace lacuna::compiler
