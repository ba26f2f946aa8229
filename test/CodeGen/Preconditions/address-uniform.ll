; Each function breaks one precondition of address-uniform, so even -recombine-force must leave it.
; RUN: %unchanged %s address-uniform amdgpu

define i32 @offset_may_pass_32_bits(ptr addrspace(1) inreg %p, i32 %k) {
  %i = lshr i32 %k, 1
  %wide = zext i32 %i to i64
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  %x = load i32, ptr addrspace(1) %at
  ret i32 %x
}

define i32 @offset_may_be_negative(ptr addrspace(1) inreg %p, i16 %i) {
  %wide = sext i16 %i to i64
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  %x = load i32, ptr addrspace(1) %at
  ret i32 %x
}

define i32 @base_is_divergent(ptr addrspace(1) %p, i16 %i) {
  %wide = zext i16 %i to i64
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  %x = load i32, ptr addrspace(1) %at
  ret i32 %x
}
