#include <array>
#include <nlohmann/json.hpp>

#include "lab/measure/results.hpp"

namespace retrace::lab {

std::string json_of(const Measurement& run, const Prescription& prescription) {
  using Json = nlohmann::ordered_json;
  constexpr std::array pacers{"none", "cpu", "timer", "retrace", "sound"};
  const auto or_null = [](const auto& value) { return value ? Json(*value) : Json(); };

  Json lines = Json::array(), change_intervals;
  for (const QuotedLine& line : run.at_work)
    lines.push_back({{"file", line.file}, {"line", line.number}, {"share", line.share}, {"text", line.text}});
  if (const auto times = run.change_intervals())
    change_intervals = {{"mean", times->mean}, {"deviation", times->deviation}, {"longest", times->longest}};

  const auto doubt = doubt_about(run);
  const Json json{{"seconds", run.seconds},
                  {"frames", run.frames.size()},
                  {"repeated", run.repeated()},
                  {"loops_per_second", or_null(run.loops_per_second)},
                  {"seconds_between_changes", change_intervals},
                  {"damaged", or_null(run.damaged())},
                  {"damaged_by_erasing", run.count(Damage::erased)},
                  {"damaged_by_late_flip", run.count(Damage::late_flip)},
                  {"torn", run.torn()},
                  {"banded", run.banded()},
                  {"stutters", run.stutters()},
                  {"lines_at_work", lines},
                  {"paced_by", pacers.at(static_cast<std::size_t>(run.paced_by()))},
                  {"cure", prescription.cures.names()},
                  {"edit", prescription.repair ? Json(prescription.repair->steps) : Json()},
                  {"cannot_tell", doubt ? Json(doubt->str()) : Json()}};
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace retrace::lab
