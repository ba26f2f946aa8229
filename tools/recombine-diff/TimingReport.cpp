#include "tools/recombine-diff/Report.h"
#include "tools/recombine-diff/Timing.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace recombine;

/// Quarter 2 is the median.
static double quartile(std::vector<double> Values, unsigned Quarter) {
  sort(Values);
  return Values[((Values.size() - 1) * Quarter + 2) / 4];
}

std::vector<double> Timing::speedUps(const Build &Other) const {
  std::vector<double> Ratios;
  for (auto [Theirs, Ours] : zip(Other.Times, Builds[Plugin].Times))
    Ratios.push_back(Theirs / Ours);
  return Ratios;
}

bool Timing::isWorse(double Percent) const {
  return quartile(speedUps(Builds[Stock]), 2) * (1 + Percent / 100) < 1;
}

void recombine::printTimings(ArrayRef<Timing> Timings, raw_ostream &Out) {
  for (const Timing &Each : Timings) {
    bool IsMeasured = Each.Model.empty();
    Out << Each.Call
        << (IsMeasured ? "" : ", estimated by llvm-mca for " + Each.Model)
        << "\n";
    for (const Timing::Build &Build : Each.Builds) {
      if (!Build.Difference.empty()) {
        Out << formatv("{0,-48}{1}\n",
                       "  another result in " + Build.Difference + " ",
                       Build.Name);
        continue;
      }
      std::vector<double> Ratios = Each.speedUps(Build);
      std::string Gain;
      if (&Build != &Each.Builds[Timing::Plugin])
        Gain = formatv("{0:f2}x", quartile(Ratios, 2));
      if (!Gain.empty() && IsMeasured)
        Gain += formatv(" ({0:f2} to {1:f2})", quartile(Ratios, 1),
                        quartile(Ratios, 3));
      Out << formatv("{0,14:f1} {1,-8}{2,-25}{3}\n", quartile(Build.Times, 2),
                     IsMeasured ? "ns" : "cycles", Gain, Build.Name);
    }
  }
  Out << "Each ratio says how many times as fast the plugin's build is, with "
         "the same result.\n";
}

static json::Object describe(const Timing &Whole, const Timing::Build &Build) {
  json::Object Entry{{"name", validText(Build.Name)},
                     {"time", nullptr},
                     {"speedup", nullptr},
                     {"spread", nullptr},
                     {"difference", nullptr}};
  if (!Build.Difference.empty()) {
    Entry["difference"] = Build.Difference;
    return Entry;
  }
  std::vector<double> Ratios = Whole.speedUps(Build);
  Entry["time"] = quartile(Build.Times, 2);
  Entry["speedup"] = quartile(Ratios, 2);
  Entry["spread"] = json::Array{quartile(Ratios, 1), quartile(Ratios, 3)};
  return Entry;
}

void recombine::printTimingsAsJSON(ArrayRef<Timing> Timings, raw_ostream &Out) {
  json::Array Calls;
  for (const Timing &Each : Timings) {
    json::Array Builds;
    for (const Timing::Build &Build : Each.Builds)
      Builds.push_back(describe(Each, Build));
    bool IsMeasured = Each.Model.empty();
    Calls.push_back(
        json::Object{{"call", validText(Each.Call)},
                     {"unit", IsMeasured ? "ns" : "cycles"},
                     {"model", IsMeasured ? json::Value(nullptr) : Each.Model},
                     {"builds", std::move(Builds)}});
  }
  Out << formatv("{0:2}\n",
                 json::Value(json::Object{{"calls", std::move(Calls)}}));
}
