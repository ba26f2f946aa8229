// The fields family in GlobalISel.

// The plan follows the operand through shuffles, inserts and arithmetic.
def widened_lanes : GICombinePatFrag<
  (outs root:$dst), (ins),
  !listconcat(
    !foreach(widen, [G_ZEXT, G_SEXT, G_ANYEXT, G_UITOFP, G_SITOFP],
             (pattern (widen $dst, $field))),
    [(pattern (G_SHUFFLE_VECTOR $dst, $wide, $zeros, $mask))],
    !foreach(widen, [G_ZEXT, G_SEXT, G_UITOFP, G_SITOFP],
             (pattern (widen $wide, $scalar),
                      (G_INSERT_VECTOR_ELT $dst, $others, $wide, $lane))))>;

def field_read : RecombineRule<"FieldRead", (match (widened_lanes $dst))>;

def loaded_lanes : GICombinePatFrag<
  (outs root:$dst), (ins),
  [(pattern (G_LOAD $bytes, $address),
            (G_SHUFFLE_VECTOR $dst, $bytes, $other, $mask)),
   (pattern (G_LOAD $scalar, $address),
            (G_INSERT_VECTOR_ELT $dst, $others, $scalar, $lane))]>;

def field_load : RecombineRule<"FieldLoad", (match (loaded_lanes $dst))>;

def interleaved_lanes : GICombinePatFrag<
  (outs root:$dst), (ins),
  [(pattern (G_SHUFFLE_VECTOR $dst, $a, $b, $mask)),
   (pattern (G_TRUNC $dst, $wide)),
   (pattern (G_FPTOSI $dst, $floats)),
   (pattern (G_FPTOUI $dst, $floats))]>;

def field_channels
    : RecombineRule<"FieldChannels", (match (interleaved_lanes $dst))>;

def field_write : RecombineRule<"FieldWrite", (match (interleaved_lanes $dst))>;

def integer_operation : AnyOf<
  [G_ABS, G_ZEXT, G_SEXT, G_TRUNC],
  [G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR, G_SHL, G_LSHR, G_ASHR, G_SMIN,
   G_SMAX, G_UMIN, G_UMAX, G_SADDSAT, G_UADDSAT, G_SSUBSAT, G_USUBSAT],
  [G_SELECT]>;

def field_compute
    : RecombineRule<"FieldCompute", (match (integer_operation $dst))>;

def field_narrow : RecombineRule<"FieldNarrow", (match (G_TRUNC $dst, $wide))>;

def choice : AnyOf<[G_TRUNC], [], [G_SELECT]>;

def field_clamp : RecombineRule<"FieldClamp", (match (choice $dst))>;

def field_shuffle
    : RecombineRule<"FieldShuffle",
                    (match (G_SHUFFLE_VECTOR $dst, $a, $b, $mask))>;

def field_rules
    : GICombineGroup<[field_clamp, field_channels, field_write, field_compute,
                      field_narrow, field_read, field_load, field_shuffle]>;
