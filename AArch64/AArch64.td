// The GlobalISel rules that only AArch64 has.

// The top of a sum; the plan multiplies it out down to the fields.
def sum_of_terms : AnyOf<[], [G_ADD, G_SUB, G_OR, G_MUL, G_SHL]>;

def field_dot : RecombineRule<"FieldDot", (match (sum_of_terms $dst))>;

def scaled_conversion : GICombinePatFrag<
  (outs root:$dst), (ins),
  !foreach(convert, [G_SITOFP, G_UITOFP],
           (pattern (convert $float, $samples), (G_FMUL $dst, $float, $scale)))>;

def field_scale : RecombineRule<"FieldScale", (match (scaled_conversion $dst))>;

def aarch64_rules : GICombineGroup<[field_dot, field_scale]>;
