#include <nlohmann/json.hpp>

#include "models/arch/fit_design.h"
#include "software/analysis/energy.h"
#include "software/analysis/figures.h"
#include "software/analysis/token_writers.h"
#include "software/analysis/wording.h"
#include "software/analysis/writers.h"

namespace lacuna {
namespace {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json config_json(const Machine& machine) {
  Json config;
  for (const Section* section : machine.sections()) {
    for (const Parameter* parameter : section->parameters()) {
      const std::string text = parameter->text();
      config[section->prefix()][parameter->key().substr(section->prefix().size() + 1)] =
          parameter->kind() == Parameter::Kind::kWord ? Json(text) : Json::parse(text);
    }
  }
  return config;
}

Json counters_json(const ComponentStatistics& component) {
  Json counters = Json::object();
  for (const CounterValue& counter : component.counters) {
    Json& value = counters[counter.name] = Json::object();
    for (const Reading& reading : counter.readings) {
      (reading.label.empty() ? value : value[reading.label]) = reading.value;
    }
  }
  return counters;
}

Json states_json(const ComponentStatistics& component) {
  Json stalls = Json::object();
  for (const StallCycles& stall : component.stalls) {
    stalls[stall.cause] = stall.cycles;
  }
  return {{"busy", component.busy}, {"idle", component.idle}, {"stalls", stalls}};
}

Json unit_json(const ComponentStatistics& unit) {
  Json json = states_json(unit);
  json["counters"] = counters_json(unit);
  return json;
}

Json memory_json(const ComponentStatistics& memory, const RunRecord& run, const Machine& machine) {
  Json json = states_json(memory);
  json.update(counters_json(memory));
  json["gb_per_second"] = gb_per_second(run, memory);
  if (memory.name == "dram" && !machine.memory.ideal) {
    json["peak_gb_per_second"] = machine.dram.peak_bytes_per_second() / 1e9;
  }
  return json;
}

Json mapping_json(const compiler::LayerMapping& mapping,
                  const std::vector<std::string>& fused_with) {
  Json json{{"runs_as", mapping.runs_as}, {"fused_with", fused_with}};
  if (!mapping.tile.empty()) {
    json["loop_order"] = mapping.loop_order;
    for (const auto& [key, size] : mapping.tile) {
      json["tile"][key] = size;
    }
  }
  if (!mapping.stays.empty()) {
    json["stays"] = mapping.stays;
    json["sorted"] = mapping.sorted;
    json["permuted"] = mapping.permuted;
  }
  json["result"] = mapping.result;
  json["spilled_bytes"] = mapping.spilled_bytes;
  return json;
}

Json layer_json(const LayerRecord& layer) {
  return {{"name", layer.name},
          {"op", layer.op},
          {"input_shapes", layer.input_shapes},
          {"output_shape", layer.output_shape},
          {"dtype", name_of(layer.dtype)},
          {"dense_macs", layer.dense_macs},
          {"timed", layer.timed},
          {"start_cycle", or_null(layer.start_cycle)},
          {"end_cycle", or_null(layer.end_cycle)}};
}

Json energy_json(const Energy& energy) {
  Json picojoules{{"total", energy.total_pj()}};
  for (std::size_t part = 0; part < energy.parts.size(); ++part) {
    picojoules[energy.parts[part]] = energy.parts_pj[part];
  }
  return picojoules;
}

Json traffic_json(const TrafficRecord& traffic) {
  Json json{
      {traffic.from_trace ? "form" : "pattern", traffic.kind.empty() ? Json() : Json(traffic.kind)},
      {"folded_requests", traffic.folded_requests},
      {"steps", Json::array()}};
  for (const LoadStep& step : traffic.steps) {
    json["steps"].push_back({{"offered_gb_per_second", or_null(step.offered_gb_per_second)},
                             {"requests", step.requests},
                             {"gb_per_second", step.gb_per_second},
                             {"mean_latency_ns", step.mean_latency_ns},
                             {"p50_latency_ns", step.p50_latency_ns},
                             {"p99_latency_ns", step.p99_latency_ns}});
  }
  return json;
}

// The same for a layer as for the run.
void add_usage(Json& json, const Usage& usage, const Verdict& verdict, const Diagnosis& diagnosis,
               const Machine& machine, const EnergyMeter& meter) {
  for (const auto& figures : {figures_of(usage, machine), trailing_figures_of(usage)}) {
    for (const Figure& figure : figures) {
      std::visit([&](auto value) { json[figure.name] = value; }, figure.value);
    }
  }
  json["energy_pj"] = energy_json(meter(usage));
  json["bound_cycles"] = verdict.bound.cycles;
  json["bound_by"] = verdict.bound.by;
  json["gap_cycles"] = verdict.gap_cycles;
  for (std::size_t holder = 0; holder < diagnosis.holders.size(); ++holder) {
    json["critical_path"][std::string(diagnosis.holders[holder])] = verdict.critical_cycles[holder];
  }
  const Bottleneck& bottleneck = verdict.bottleneck;
  json["bottleneck"] = bottleneck.limit.key;
  json["relieved_by"] = bottleneck.remedy.key;
  json["diagnosis"] = "Limited by " + describe(bottleneck, machine);
}

void add_findings(Json& stats, const RunRecord& run, const Diagnosis& diagnosis,
                  const Machine& machine, const EnergyMeter& meter) {
  add_usage(stats, run.usage, diagnosis.whole, diagnosis, machine, meter);
  stats["power_mw"] = meter.power_mw(run);
  stats["cycles"] = run.cycles;
  stats["energy_note"] = kEnergyNote;
  if (run.usage.counts["fit.busy"] > 0) {
    const FitAccuracy accuracy = fit_accuracy(machine.fit);
    stats["fit"] = {{"table_bytes", accuracy.table_bytes},
                    {"worst_relative_error", accuracy.worst_relative_error}};
  }
}

void add_costs(Json& stats, const cost::Chip& chip) {
  Json& area = stats["area_mm2"] = {{"total", chip.area_mm2}};
  for (const cost::UnitCost& unit : chip.units) {
    area[unit.name] = unit.area_mm2;
  }
  stats["area_note"] = cost::kAreaNote;
  stats["leakage_mw"] = chip.leakage_mw;
  stats["max_clock_mhz"] = chip.max_clock_mhz;
  stats["max_clock_set_by"] = chip.slowest;
  stats["clock_warning"] = or_null(chip.clock_warning);
}

void add_distances(Json& stats, const RunRecord& run) {
  for (const Distance& each : run.distances) {
    stats["expected"][each.output] = {
        {"distance", each.distance},
        {"tolerance", each.tolerance},
        {"passed", run.reason_to_differ ? Json() : Json(each.within_tolerance())},
        {"only_reported_because", or_null(run.reason_to_differ)}};
  }
}

}  // namespace

void write_stats_json(std::ostream& out, const RunRecord& run, const Diagnosis& diagnosis,
                      const Machine& machine) {
  Json stats{{"version", kResultsVersion},
             {"workload", run.workload},
             {"seed", run.seed},
             {"status", name_of(run.status)},
             {"message", run.message},
             {"cycles", run.cycles},
             {"seconds", run.seconds},
             {"check", {{"passed", or_null(run.check_passed)}}},
             {"timing_only", run.timing_only},
             {"assumed_counters", run.assumed_counters},
             {"host",
              {{"seconds", run.host.total},
               {"cycles_per_second", run.host.total > 0 ? run.cycles / run.host.total : 0},
               {"load_seconds", run.host.load},
               {"compile_seconds", run.host.compile},
               {"simulate_seconds", run.host.simulate},
               {"check_seconds", run.host.check}}}};
  for (const auto& [name, text] : run.parameters) {
    const Json number = Json::parse(text, nullptr, false);
    stats["parameters"][name] = number.is_number() ? number : Json(text);
  }
  stats["notes"] = run.notes;
  const bool ran = !run.units.empty();
  const EnergyMeter meter(machine);
  if (ran) {
    add_findings(stats, run, diagnosis, machine, meter);
  }
  if (ran || run.status == Status::kDryRun) {
    add_costs(stats, cost::Chip(machine));
  }
  for (const RtlRecord& rtl : run.rtl) {
    stats["rtl"][rtl.unit] = {{"cycles_compared", rtl.cycles_compared},
                              {"mismatches", rtl.mismatches}};
  }
  if (run.traffic) {
    stats["traffic"] = traffic_json(*run.traffic);
    stats["energy_pj"] = energy_json(traffic_energy(run, machine));
  }
  add_distances(stats, run);
  if (run.generation) {
    add_token_stats(stats, run, machine);
  }
  stats["config"] = config_json(machine);
  stats["units"] = Json::object();
  stats["memory"] = Json::object();
  stats["layers"] = Json::array();
  stats["outputs"] = Json::object();
  for (const ComponentStatistics& component : run.components) {
    const std::size_t dot = component.name.find('.');
    const std::string whole = component.name.substr(0, dot);
    if (is_memory(component)) {
      stats["memory"][whole] = memory_json(component, run, machine);
    } else if (dot == std::string::npos) {
      stats["units"][whole] = unit_json(component);
    } else {
      stats[stats["memory"].contains(whole) ? "memory" : "units"][whole]["parts"]
           [component.name.substr(dot + 1)] = unit_json(component);
    }
  }
  for (const LayerRecord& layer : run.layers) {
    stats["layers"].push_back(layer_json(layer));
    if (ran) {
      add_usage(stats["layers"].back(), layer.usage, diagnosis.of(layer, run), diagnosis, machine,
                meter);
    }
  }
  const auto fused_with = run.mapping.fused_with();
  for (std::size_t layer = 0; layer < fused_with.size(); ++layer) {
    stats["layers"][layer]["mapping"] = mapping_json(run.mapping.layers[layer], fused_with[layer]);
  }
  for (const auto& [tensor, file] : run.outputs) {
    stats["outputs"][tensor] = file;
  }
  if (!run.earlier_outputs.empty()) {
    stats["earlier_outputs"] = run.earlier_outputs;
  }
  out << stats.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace lacuna
