// The address family in GlobalISel. The plan follows the sum's operands.

def load_offset : RecombineRule<"AddressOffset",
  (match (G_PTR_ADD $address, $base, $index), (G_LOAD $dst, $address))>;

def store_offset : RecombineRule<"AddressOffset",
  (match (G_PTR_ADD $address, $base, $index), (G_STORE $value, $address):$dst)>;

def buffer_offset : RecombineRule<"AddressOffset",
  (match (wip_match_opcode G_INTRINSIC_W_SIDE_EFFECTS):$dst)>;

def address_rules : GICombineGroup<[load_offset, store_offset, buffer_offset]>;
