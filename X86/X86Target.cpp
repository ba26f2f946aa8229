#include "X86/X86Target.h"

using namespace llvm;
using namespace recombine;

X86Target::X86Target(const Machine &Host)
    : Target(Host), HasSSSE3(Host.has("ssse3")), HasSSE41(Host.has("sse4.1")),
      HasSSE42(Host.has("sse4.2")), HasAVX(Host.has("avx")),
      HasAVX2(Host.has("avx2")), HasFMA(Host.has("fma")),
      HasAVX512(Host.has("avx512vl") && Host.has("avx512bw") &&
                Host.has("avx512dq")),
      HasVBMI(HasAVX512 && Host.has("avx512vbmi")),
      HasVNNI(HasAVX512 ? Host.has("avx512vnni")
                        : Host.has("avxvnni") && Host.VectorBits == 256),
      HasFP16(HasAVX512 && Host.has("avx512fp16")), HasBMI(Host.has("bmi")),
      Is64Bit(Host.has("64bit-mode")) {}

std::optional<LoopShape> X86Target::fieldLoopShape(unsigned StepBits) const {
  // Whole registers for every access, and two bodies while a trip stays short:
  // what a trip cannot fill is left to scalar code.
  unsigned Width = machine().VectorBits / std::min(StepBits, 32U);
  if (!Width || HasAVX512)
    return std::nullopt;
  if (!HasAVX2)
    return LoopShape{Width, Width <= 8 ? 2U : 1U};
  // Here the vectorizer's own width is good, and keeps its vector remainder.
  return Width <= 16 ? std::optional(LoopShape{0, 2}) : std::nullopt;
}

ArrayRef<const Rule *> X86Target::rules() const {
  static const Rule *const Own[] = {&FieldMadd};
  return Own;
}
