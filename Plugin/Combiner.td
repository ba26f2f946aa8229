// The GlobalISel combiner: every family's rules.

include "Core/GlobalISel/Rule.td"

// The generator wants exactly one target, though the rules use nothing of it.
def Placeholder : Register<"placeholder">;
def Placeholders : RegisterClass<"Recombine", [i32], 32, (add Placeholder)>;
defm : RemapAllTargetPseudoPointerOperands<Placeholders>;
def GenericInstructions : InstrInfo;
def Generic : Target { let InstructionSet = GenericInstructions; }

include "AArch64/AArch64.td"
include "Rules/Address/Address.td"
include "Rules/Fields/Fields.td"
include "Rules/Lanes/Lanes.td"
include "Rules/Selects/Selects.td"

def RecombineCombiner
    : GICombiner<"RuleMatcher", [aarch64_rules, field_rules, lane_rules,
                                 address_rules, select_rules]>;
