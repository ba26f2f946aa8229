#include "tools/recombine-diff/Job.h"
#include "tools/Common/Installation.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace clang::options;
using namespace recombine;

std::string recombine::absolute(StringRef Path, StringRef Directory) {
  SmallString<128> Result(Path);
  if (!Directory.empty())
    sys::path::make_absolute(Directory, Result);
  std::ignore = sys::fs::make_absolute(Result);
  sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

/// Inputs, and options that write files, put off code generation or are only
/// another compiler's.
static bool isLeftOut(const opt::Arg &Argument, Dialect Speaks) {
  static constexpr ID Unwanted[] = {OPT_UNKNOWN,
                                    OPT_o,
                                    OPT_Action_Group,
                                    OPT_M_Group,
                                    OPT_g_Group,
                                    OPT_g_flags_Group,
                                    OPT_flto_EQ,
                                    OPT_ffat_lto_objects,
                                    OPT_fwhole_program_vtables,
                                    OPT_fembed_bitcode_EQ,
                                    OPT_save_temps_EQ,
                                    OPT_save_stats_EQ,
                                    OPT_ftime_trace,
                                    OPT_ftime_trace_EQ,
                                    OPT__serialize_diags,
                                    OPT_fsave_optimization_record,
                                    OPT_fsave_optimization_record_EQ,
                                    OPT_foptimization_record_file_EQ,
                                    OPT_fmodule_output_EQ,
                                    OPT_fmodules_cache_path,
                                    OPT_gen_cdb_fragment_path,
                                    OPT_fproc_stat_report_EQ,
                                    OPT_dumpdir,
                                    OPT_R_Group,
                                    OPT_INPUT,
                                    OPT__DASH_DASH,
                                    OPT_masm_EQ,
                                    OPT_fstack_usage,
                                    OPT_ftest_coverage,
                                    OPT_coverage,
                                    OPT_fvirtual_function_elimination,
                                    OPT_cl_ignored_Group,
                                    OPT__SLASH_FA,
                                    OPT__SLASH_Fa,
                                    OPT__SLASH_Fe,
                                    OPT__SLASH_Fi,
                                    OPT__SLASH_Fo,
                                    OPT__SLASH_Fp,
                                    OPT__SLASH_Yu,
                                    OPT__SLASH_P,
                                    OPT__SLASH_EP,
                                    OPT__SLASH_o,
                                    OPT__SLASH_link,
                                    OPT__SLASH_showIncludes,
                                    OPT__SLASH_showIncludes_user};
  const opt::Option &Kind = Argument.getOption();
  if (Kind.hasFlag(Unsupported) ||
      any_of(Unwanted, [&](ID Each) { return Kind.matches(Each); }))
    return true;
  // GCC's profiles have another format.
  if (Speaks == Dialect::GCC &&
      (Argument.getSpelling().contains("profile") ||
       Argument.getSpelling().contains("-fbranch-probabilities")))
    return true;
  StringRef Value = Argument.getNumValues() ? Argument.getValue() : "";
  return (Kind.matches(OPT_Wp_COMMA) && Value.starts_with("-M")) ||
         Value.ends_with("Recombine.so");
}

static SmallVector<const char *> pointersTo(const Words &Given) {
  return map_to_vector(Given,
                       [](const std::string &Word) { return Word.c_str(); });
}

Words Job::spell(Words Options) const {
  if (Speaks == Dialect::ClangCL)
    for (std::string &Each : Options)
      Each.insert(0, "/clang:");
  return Options;
}

/// Given is for clang-cl if IsCL, and else for the usual driver.
static void addWanted(Job &Into, const Words &Given, bool IsCL) {
  Words Kept, PassedOn;
  bool ChecksControlFlow = false;
  forEachArgument(
      parseClangArguments(pointersTo(Given), IsCL),
      [&](const opt::Arg &Argument, ArrayRef<const char *> Spelling) {
        const opt::Option &Kind = Argument.getOption();
        ChecksControlFlow |= Kind.matches(OPT_fsanitize_EQ) &&
                             any_of(Argument.getValues(), [](StringRef Name) {
                               return Name.starts_with("cfi");
                             });
        if (isPluginOption(Argument))
          append_values(Into.PluginOptions, "-mllvm", Argument.getValue());
        else if (Kind.matches(OPT__SLASH_clang))
          PassedOn.emplace_back(Argument.getValue());
        else if (Kind.matches(OPT__SLASH_Tc) || Kind.matches(OPT__SLASH_Tp))
          Kept.emplace_back(Kind.matches(OPT__SLASH_Tc) ? "/TC" : "/TP");
        else if (!isLeftOut(Argument, Into.Speaks))
          Kept.insert(Kept.end(), Spelling.begin(), Spelling.end());
      });
  // Those checks are made when the program is linked.
  if (ChecksControlFlow)
    Kept.emplace_back("-fno-sanitize=cfi");
  append_range(Into.Arguments, IsCL ? Kept : Into.spell(Kept));
  if (!PassedOn.empty())
    addWanted(Into, PassedOn, /*IsCL=*/false);
}

void Job::addArguments(const Words &Given) {
  addWanted(*this, Given, Speaks == Dialect::ClangCL);
}

Error Job::addFlags(const Words &Flags) {
  Words ForClang;
  for (const std::string &Flag : Flags) {
    bool IsOurs = StringRef(Flag).starts_with("-recombine-");
    if (Speaks == Dialect::LLC) {
      (IsOurs ? PluginOptions : Arguments).push_back(Flag);
      continue;
    }
    if ((IsOurs || StringRef(Flag).starts_with("-global-isel")) &&
        (ForClang.empty() || ForClang.back() != "-mllvm"))
      ForClang.emplace_back("-mllvm");
    ForClang.push_back(Flag);
  }
  auto Pointers = pointersTo(ForClang);
  opt::InputArgList Parsed = parseClangArguments(Pointers);
  if (const opt::Arg *Unknown = Parsed.getLastArg(OPT_UNKNOWN))
    return createStringError("clang has no option " +
                             Unknown->getAsString(Parsed));
  if (const opt::Arg *Input = Parsed.getLastArg(OPT_INPUT))
    return createStringError("files come before the --, and " +
                             Input->getAsString(Parsed) + " is no flag");
  addWanted(*this, ForClang, /*IsCL=*/false);
  return Error::success();
}

Expected<std::vector<Job>> recombine::jobsForFiles(ArrayRef<std::string> Files,
                                                   const Words &Flags) {
  bool NamesClangTarget = any_of(Flags, [](StringRef Flag) {
    return Flag.starts_with("--target") || Flag == "-target";
  });
  std::vector<Job> Jobs;
  for (const std::string &File : Files) {
    Job &Each = Jobs.emplace_back(Job{File, absolute(File)});
    if (is_contained({".ll", ".bc"}, sys::path::extension(File)) &&
        !NamesClangTarget)
      Each.Speaks = Dialect::LLC;
    else
      Each.Arguments = {"-O2"};
    if (Error Problem = Each.addFlags(Flags))
      return Problem;
  }
  return Jobs;
}
