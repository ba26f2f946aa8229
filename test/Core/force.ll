; -recombine-force skips the cost check. CodeGen/Preconditions shows that it skips no other.
; RUN: %llc -mtriple=amdgcn -mcpu=gfx942 -pass-remarks-missed=recombine < %s 2>&1 | FileCheck %s --check-prefix=PLAIN
; RUN: %llc -mtriple=amdgcn -mcpu=gfx942 -pass-remarks=recombine -recombine-force < %s 2>&1 | FileCheck %s --check-prefix=FORCED
; PLAIN: lane-chain: the rewrite would not be cheaper (cost 2.0 to 3.0)
; FORCED: lane-chain: computed in vector registers, with one extract (cost 2.0 to 3.0)

define i32 @registers(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load volatile <2 x i32>, ptr addrspace(1) %p
  %b = freeze <2 x i32> %a
  %c = load volatile <2 x i32>, ptr addrspace(1) %q
  %x = extractelement <2 x i32> %b, i64 1
  %y = extractelement <2 x i32> %c, i64 1
  %r = add i32 %x, %y
  ret i32 %r
}
