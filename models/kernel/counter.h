#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "models/arch/statistics.h"
#include "models/kernel/books.h"

namespace lacuna {

class Component;

constexpr Price priced_at(Real EnergyParameters::*parameter) { return {parameter}; }

// A figure that a component reports. Declaring it as a member is all that it takes.
class Statistic {
 public:
  Statistic(Component& owner, std::string name, std::string unit, std::string description,
            Price price = kUnpriced);
  Statistic(const Statistic&) = delete;
  Statistic& operator=(const Statistic&) = delete;
  virtual ~Statistic() = default;

  CounterValue report() const { return {name_, unit_, description_, readings(), price_}; }
  const std::string& name() const { return name_; }

 private:
  virtual std::vector<Reading> readings() const = 0;

  std::string name_;
  std::string unit_;
  std::string description_;
  Price price_;
};

// It counts for the run, and for the layer that the running unit works for.
class Counter final : public Statistic {
 public:
  Counter(Component& owner, const std::string& name, std::string unit, std::string description,
          Price price);

  void operator++() { *this += 1; }
  void operator+=(std::uint64_t amount) {
    value_ += amount;
    books_.present(entry_) += amount;
  }

  // For a stage that is ahead of its unit or behind it.
  void add(std::uint64_t amount, LayerTag layer) {
    value_ += amount;
    books_.page(layer)[entry_] += amount;
  }

  std::uint64_t value() const { return value_; }

 private:
  std::vector<Reading> readings() const override { return {{"", value_}}; }

  std::uint64_t value_ = 0;
  Books& books_;
  std::size_t entry_;
};

// One count for each of several like things, such as banks. It breaks a Counter down, and so has no
// price of its own.
class CounterSet : public Statistic {
 public:
  CounterSet(Component& owner, std::string name, std::string unit, std::string description)
      : Statistic(owner, std::move(name), std::move(unit), std::move(description)) {}

  void add(std::string label) { readings_.push_back({std::move(label), 0}); }
  std::uint64_t& operator[](std::size_t index) { return readings_[index].value; }

 private:
  std::vector<Reading> readings() const override { return readings_; }

  std::vector<Reading> readings_;
};

// The same for a few things, which are counted by layer too.
class LayerCounterSet final : private CounterSet {
 public:
  LayerCounterSet(Component& owner, std::string name, std::string unit, std::string description);

  void add(const std::string& label);
  void count(std::size_t index, LayerTag layer) {
    ++(*this)[index];
    ++books_.page(layer)[entries_[index]];
  }

 private:
  const Component& owner_;
  Books& books_;
  std::vector<std::size_t> entries_;
};

}  // namespace lacuna
