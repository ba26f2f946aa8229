// The TableGen side of a rule.

include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def decision_matchdata : GIDefMatchData<"recombine::Decision">;

// Matches any of Unary, Binary or Ternary, by its number of operands.
class AnyOf<list<Instruction> Unary, list<Instruction> Binary = [],
            list<Instruction> Ternary = []>
    : GICombinePatFrag<
          (outs root:$dst), (ins),
          !listconcat(!foreach(op, Unary, (pattern (op $dst, $a))),
                      !foreach(op, Binary, (pattern (op $dst, $a, $b))),
                      !foreach(op, Ternary, (pattern (op $dst, $a, $b, $c))))>;

// Where Pattern matches at $dst, runs the plan of the C++ recombine::Rule
// named Name, and builds its recipe if that pays.
class RecombineRule<string Name, dag Pattern>
    : GICombineRule<
          (defs root:$dst, decision_matchdata:$chosen),
          !con(Pattern,
               (match !strconcat([{ return Sweep->match(recombine::}], Name,
                                 [{, ${chosen}); }]))),
          (apply [{ Sweep->apply(${chosen}); }])> {
  let MaxPermutations = 64;
}
