"""GPU addresses with a uniform part and a thread's part, and loops that step or follow them."""
from random import Random

GLOBAL = "ptr addrspace(1)"
NODE = 32

# Each node of a list starts with the address of one that lies further on.
LINKS = f"""  br label %link
link:
  %k = phi i64 [0, %entry], [%k.next, %link]
  %k.next = add i64 %k, 1
  %from = getelementptr [{NODE} x i8], {GLOBAL} %base, i64 %k
  %to = getelementptr [{NODE} x i8], {GLOBAL} %from, i64 3
  store {GLOBAL} %to, {GLOBAL} %from
  %linked = icmp eq i64 %k.next, 256
  br i1 %linked, label %start, label %link
start:
"""


def _step(random: Random, source: str, result: str) -> str:
    """One way to go on from a node, which may or may not be the same for all threads."""
    def offset(amount: str) -> str:
        return f"  {result} = getelementptr [{NODE} x i8], {GLOBAL} {source}, i64 {amount}\n"

    return random.choice([
        offset("1"), offset("2"), offset("%uniform"), offset("%uniform"), offset("%few"),
        f"  {result} = load {GLOBAL}, {GLOBAL} {source}\n"])


def program(random: Random) -> str:
    thread = random.choice(["zext i16 %lane to i64", "sext i16 %lane to i64"])
    text = f"""define i32 @NAME({GLOBAL} inreg %base, i16 %thread, i8 inreg %pitch) {{
entry:
{LINKS}  %lane = and i16 %thread, 63
  %t = {thread}
  %few = and i64 %t, 3
  %some = and i8 %pitch, 3
  %uniform = zext i8 %some to i64
  %row = getelementptr [{NODE} x i8], {GLOBAL} %base, i64 {random.choice(['0', '5', '%uniform'])}
  %first = getelementptr {random.choice(['', 'inbounds'])} [{NODE} x i8], {GLOBAL} %row, i64 %t
  br label %walk
walk:
  %p = phi {GLOBAL} [%first, %start], [%p.next, %walk]
  %sum = phi i32 [0, %start], [%sum.next, %walk]
  %at = getelementptr i8, {GLOBAL} %p, i64 {random.choice([8, 12, 16])}
  %value = load i32, {GLOBAL} %at
  %mixed = mul i32 %sum, 31
  %sum.next = add i32 %mixed, %value
"""
    if random.random() < 0.4:
        text += f"""  %slot = getelementptr i8, {GLOBAL} %p, i64 {random.choice([20, 28])}
  store i32 %sum.next, {GLOBAL} %slot
"""
    text += (_step(random, "%p", "%p.next") if random.random() < 0.6 else
             _step(random, "%p", "%half") + _step(random, "%half", "%p.next"))
    # The exit hangs on the data, or LLVM would rewrite the walk from a counter.
    return text + """  %low = and i32 %sum.next, 1
  %ends = icmp eq i32 %low, 0
  br i1 %ends, label %exit, label %walk
exit:
  ret i32 %sum.next
}
"""
