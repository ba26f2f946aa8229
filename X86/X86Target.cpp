#include "X86/X86Target.h"
#include "Core/LaneTrace.h"
#include "X86/Packs.h"

using namespace llvm;
using namespace recombine;

X86Target::X86Target(const Machine &Host)
    : Target(Host), HasSSE3(Host.has("sse3")), HasSSSE3(Host.has("ssse3")),
      HasSSE41(Host.has("sse4.1")), HasSSE42(Host.has("sse4.2")),
      HasAVX(Host.has("avx")), HasAVX2(Host.has("avx2")),
      HasFMA(Host.has("fma")),
      HasAVX512(Host.has("avx512vl") && Host.has("avx512bw") &&
                Host.has("avx512dq")),
      HasVBMI(HasAVX512 && Host.has("avx512vbmi")),
      HasVNNI(HasAVX512 ? Host.has("avx512vnni")
                        : Host.has("avxvnni") && Host.VectorBits == 256),
      HasFP16(HasAVX512 && Host.has("avx512fp16")), HasBMI(Host.has("bmi")),
      Is64Bit(Host.has("64bit-mode")) {}

/// With VBMI, LLVM may turn an operation on a lane and its broadcast to 64
/// bytes into an operation on broadcasts, and back, without end.
bool X86Target::isSafeToBuild(Node *N) const {
  if (!HasVBMI || N->bits() != 8 || N->Ty.totalBits() < 4 * BlockBits)
    return true;
  if (N->isLanewise())
    return !all_of(N->operands(), isBroadcast);
  Lane From = isShuffle(N) && isBroadcast(N) ? trace({N}) : Lane();
  return !From || !(From.isInVector() || From.Source->isAny(LanewiseOps));
}

ArrayRef<const Rule *> X86Target::rules() const {
  static const Rule *const Own[] = {&FieldMadd, &FieldPack};
  return Own;
}
