#include "Plugin/Options.h"
#include "Plugin/Catalog.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace recombine;

static bool names(StringRef Name, const Rule *R) {
  return Name == "all" || Name == R->Family || Name == R->Name;
}

namespace {

struct NameParser : cl::parser<std::string> {
  using cl::parser<std::string>::parser;

  static bool parse(cl::Option &Option, StringRef /*Spelling*/, StringRef Name,
                    std::string &Into) {
    SmallVector<StringRef, 32> Valid = {"all"};
    append_range(Valid, family::All);
    for (const Rule *R : allRules())
      Valid.push_back(R->Name);
    Into = Name.trim();
    return !is_contained(Valid, Into) &&
           Option.error("unknown rule or family '" + Name +
                        "'; the valid names are " + join(Valid, ", "));
  }
};

using NameList = cl::list<std::string, bool, NameParser>;

} // namespace

static NameList Disable("recombine-disable", cl::CommaSeparated,
                        cl::value_desc("name,..."),
                        cl::desc("Turn off these Recombine rules or families"));

static NameList Only("recombine-only", cl::CommaSeparated,
                     cl::value_desc("name,..."),
                     cl::desc("Use only these Recombine rules or families"));

static cl::opt<bool> TrustProfile(
    "recombine-trust-profile",
    cl::desc("Let profile weights turn selects into branches. Unsafe for "
             "constant-time code"));

static cl::opt<bool> AllowStoreRaces(
    "recombine-allow-store-races",
    cl::desc("Let a loop store bytes back that it does not change. Unsafe if "
             "another thread writes them"));

static cl::opt<bool>
    Force("recombine-force", cl::Hidden,
          cl::desc("Make every sound rewrite, whatever it costs"));

static cl::opt<bool>
    TrustPrices("recombine-trust-prices", cl::Hidden,
                cl::desc("Make the rewrites that seem cheaper, with no trial"));

static cl::opt<unsigned> Budget("recombine-budget", cl::Hidden,
                                cl::desc("The most rewrites in one function"));

/// ThinLTO's cache key holds the linker's options but not its plugins.
static cl::opt<std::string>
    BuildID("recombine-build", cl::Hidden,
            cl::desc("Names this build of the plugin for caches"));

static Settings readOptions() {
  Settings Options;
  for (const Rule *R : allRules()) {
    auto NamesIt = [&](StringRef Name) { return names(Name, R); };
    if ((Only.empty() || any_of(Only, NamesIt)) && none_of(Disable, NamesIt))
      Options.Enabled.push_back(R);
  }
  Options.Force = Force;
  Options.TrustPrices = TrustPrices;
  Options.TrustProfile = TrustProfile;
  Options.AllowStoreRaces = AllowStoreRaces;
  if (Budget.getNumOccurrences())
    Options.Budget = Budget;
  return Options;
}

const Settings &recombine::settings() {
  static const Settings Options = readOptions();
  return Options;
}
