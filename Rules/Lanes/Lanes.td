// The lanes family in GlobalISel.

// The top of a tree; the plan follows its operands down to the extracts.
def lanewise_operation : AnyOf<
  [G_ABS, G_FNEG, G_FABS, G_ZEXT, G_SEXT, G_TRUNC, G_UITOFP, G_SITOFP, G_FPTOUI,
   G_FPTOSI, G_FPEXT, G_FPTRUNC],
  [G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR, G_SHL, G_LSHR, G_ASHR, G_SMIN,
   G_SMAX, G_UMIN, G_UMAX, G_SADDSAT, G_UADDSAT, G_SSUBSAT, G_USUBSAT, G_FADD,
   G_FSUB, G_FMUL, G_FMINNUM, G_FMAXNUM, G_FMINIMUM, G_FMAXIMUM,
   G_EXTRACT_VECTOR_ELT],
  [G_FMA, G_SELECT]>;

def lane_chain : RecombineRule<"LaneChain", (match (lanewise_operation $dst))>;

def vector_from_lanes : GICombinePatFrag<
  (outs root:$dst), (ins),
  [(pattern (G_INSERT_VECTOR_ELT $dst, $vector, $scalar, $lane)),
   (pattern (G_SHUFFLE_VECTOR $dst, $a, $b, $mask))]>;

def lane_rebuild
    : RecombineRule<"LaneRebuild", (match (vector_from_lanes $dst))>;

def extended_shuffle : GICombinePatFrag<
  (outs root:$dst), (ins),
  !foreach(extend, [G_ZEXT, G_SEXT],
           (pattern (G_SHUFFLE_VECTOR $lanes, $a, $b, $mask),
                    (extend $dst, $lanes)))>;

def lane_widen : RecombineRule<"LaneWiden", (match (extended_shuffle $dst))>;

def lane_permute
    : RecombineRule<"LanePermute",
                    (match (G_EXTRACT_VECTOR_ELT $dst, $vector, $lane))>;

def nested_logic : GICombinePatFrag<
  (outs root:$dst), (ins),
  !listflatten(!foreach(outer, [G_OR, G_XOR, G_AND],
    !listflatten(!foreach(inner, [G_AND, G_OR, G_XOR],
      [(pattern (inner $part, $a, $b), (outer $dst, $part, $other)),
       (pattern (inner $part, $a, $b), (outer $dst, $other, $part))]))))>;

def bit_select : RecombineRule<"BitSelect", (match (nested_logic $dst))>;

def lane_rules : GICombineGroup<[lane_chain, lane_rebuild, lane_widen,
                                 lane_permute, bit_select]>;
