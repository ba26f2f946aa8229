// Reads a whole function of LLVM IR, for what no single block shows.

#ifndef RECOMBINE_CORE_IR_IRPROGRAM_H
#define RECOMBINE_CORE_IR_IRPROGRAM_H

#include "Core/Program.h"
#include "Core/Target.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/ValueMap.h"

namespace recombine {

inline Handle handleOf(llvm::Value *V) { return {V, 0}; }
inline llvm::Value *irValueOf(Handle H) {
  return static_cast<llvm::Value *>(H.first);
}

/// What a value is read as, if its types allow.
Op opForIR(const llvm::Value *V);

class IRProgram final : public Program {
public:
  IRProgram(llvm::Function &F, const Target &T) : Program(T), F(F) {}

  llvm::Function &function() const { return F; }

  bool isBigEndian() const override;
  void describe(Handle Value, Description &Into) override;
  void findUsers(Handle Value, SmallVectorImpl<Handle> &Users) override;
  llvm::KnownBits knownBits(Handle Value) override;
  llvm::ConstantRange range(Handle Value) override;
  bool isWellDefined(Handle Value) override;
  Handle memoryState(Handle Load) override;
  void findConcurrentLoads(Handle Load,
                           SmallVectorImpl<Handle> &Loads) override;
  bool isUniform(Handle Value) override;
  bool precedes(Handle A, Handle B) override;
  bool isSameBlock(Handle A, Handle B) override;
  std::optional<llvm::ConstantRange> rangeAt(Handle Value, Handle At) override;
  void findGuards(Handle At,
                  SmallVectorImpl<std::pair<Handle, bool>> &Guards) override;

  /// Computed on first use: most functions never need it.
  llvm::DominatorTree &dominators();

private:
  ValueType valueTypeOf(llvm::Type *Ty) const;
  bool describeCall(llvm::CallInst &Call, unsigned Part,
                    Description &Into) const;
  bool describeAddress(llvm::GetElementPtrInst &GEP, Description &Into) const;
  bool describeInstruction(llvm::Instruction &I, Description &Into) const;

  llvm::Function &F;
  std::optional<llvm::DominatorTree> Dominators;
  std::optional<llvm::AssumptionCache> Assumptions;
  std::optional<llvm::LazyValueInfo> Ranges;
  /// Values made after the analysis are missing here, and so count as
  /// divergent.
  std::optional<llvm::ValueMap<const llvm::Value *, bool>> Uniform;
};

} // namespace recombine

#endif // RECOMBINE_CORE_IR_IRPROGRAM_H
