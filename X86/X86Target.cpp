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
  Lane From = isMove(N) && isBroadcast(N) ? trace({N}) : Lane();
  return !From || !(From.isInVector() || From.Source->isAny(LanewiseOps));
}

/// A longer one would leave short rows to the remainder, where stock code does
/// not.
static constexpr unsigned LongestTrip = 32;

std::optional<LoopShape> X86Target::shapeForSums(const FieldLoop &Loop,
                                                 unsigned Width) const {
  auto Registers = [&] { return Width * Loop.SumBits / machine().VectorBits; };
  bool IsHalved = false;
  for (; Width > 8 && Registers() > 6; IsHalved = true)
    Width /= 2;
  // LLVM takes one register for each sum, which leaves more for the work.
  if (!Loop.StaysScalar &&
      (Registers() > 8 ||
       (IsHalved && Width * Shape::MaxBits == machine().VectorBits)))
    return std::nullopt;
  // Plain sums are widened once in a trip, so they gain from a long one.
  constexpr Cost PlainSums = 20;
  if (Loop.Body <= PlainSums && !Loop.Counts)
    return LoopShape{Width, 8, 1};
  return LoopShape{Width, Width < LongestTrip ? 2U : 1U, 1};
}

bool X86Target::vectorizesWellAlone(const FieldLoop &Loop) const {
  if (!HasAVX2 || Loop.StaysScalar)
    return false;
  // With AVX-512 a second load spans two cache lines, and valign is cheaper.
  bool Reloads = Loop.CarriesLoads && (Loop.Widens || !HasAVX512);
  if (!Loop.ReadsFields && !Loop.WritesTriples && !Reloads)
    return true;
  if (Loop.Widens)
    return false;
  if (Loop.MostFields > 4)
    return true;
  // Triples of 16-bit fields are separated best in half a register.
  if (Loop.MostFields == 3 && Loop.StepBits == 16 && !Loop.WritesTriples)
    return true;
  return HasAVX512 && Loop.StepBits * LongestTrip < machine().VectorBits;
}

std::optional<LoopShape> X86Target::shapeFor(const FieldLoop &Loop) const {
  if (vectorizesWellAlone(Loop))
    return std::nullopt;

  unsigned Width = std::min(machine().VectorBits / Loop.StepBits, LongestTrip);
  if (Loop.SumBits)
    return shapeForSums(Loop, Width);
  // Beyond this much work in a trip, the loop's own overhead no longer shows.
  constexpr Cost LongTrip = 96;
  return LoopShape{Width, 1,
                   static_cast<unsigned>(std::min(LongTrip / Loop.Body, 4.0))};
}

ArrayRef<const Rule *> X86Target::rules() const {
  static const Rule *const Own[] = {&FieldMadd, &FieldPack};
  return Own;
}
