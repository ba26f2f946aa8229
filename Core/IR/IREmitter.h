// Builds recipes in IR.

#ifndef RECOMBINE_CORE_IR_IREMITTER_H
#define RECOMBINE_CORE_IR_IREMITTER_H

#include "Core/IR/IRProgram.h"
#include "Core/Recipe.h"
#include "llvm/IR/IRBuilder.h"

namespace recombine {

llvm::Type *typeOf(ValueType Ty, llvm::LLVMContext &Context);
/// N's operation on Operands.
llvm::Value *buildStep(llvm::IRBuilderBase &B, Node *N,
                       ArrayRef<llvm::Value *> Operands);

class IREmitter {
public:
  IREmitter(IRProgram &Code, llvm::LLVMContext &Context)
      : Code(Code), B(Context) {}

  /// Builds Change.New just ahead of its place.
  llvm::Value *emit(const Replacement &Change);

private:
  llvm::Value *value(Node *N);

  IRProgram &Code;
  llvm::IRBuilder<> B;
  llvm::DenseMap<Node *, llvm::Value *> Values;
};

} // namespace recombine

#endif // RECOMBINE_CORE_IR_IREMITTER_H
