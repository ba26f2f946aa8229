// The selects family in GlobalISel. The plan finds the rest of the group.

def select_like : AnyOf<[], [G_ADD, G_SUB, G_AND, G_OR, G_XOR], [G_SELECT]>;

def select_group : RecombineRule<"SelectGroup", (match (select_like $dst))>;

def select_rules : GICombineGroup<[select_group]>;
