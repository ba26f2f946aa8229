"""Random C functions on small blocks with a row pitch, as in a codec. LLVM leaves them no loop."""
from random import Random
from typing import Callable


def function(random: Random, name: str, expression: Callable[[list[str]], str]) -> str:
    element = random.choice(["uint8_t"] * 4 + ["int8_t", "int16_t", "int16_t"])
    width, height = random.choice([4, 8, 8, 16, 16]), random.choice([1, 2, 4, 8])
    factor = random.choice([1, 1, 1, 2, 4])
    leaves = [f"(int){source}[{factor} * column + {index}]"
              for source in "xy" for index in range(factor)]
    value = random.choice([
        expression(leaves), expression(leaves), leaves[0], f"apart({leaves[0]}, {leaves[-1]})",
        f"{leaves[0]} * {leaves[-1]}", f"({leaves[0]} - {leaves[-1]}) * ({leaves[0]} - 7)"])
    work = random.choice([f"sum += {value};", f"sum += {value};", f"sum = most(sum, {value});",
                          f"out[column] = {value};", f"out[column] = clip({value});"])
    return f"""uint64_t {name}(void *restrict to, void *restrict a, void *restrict b, size_t n) {{
  {element} *x = LAST(32768, a), *y = LAST(32768, b);
  {random.choice(['uint8_t', 'int16_t'])} *out = LAST(32768, to);
  int sum = 0;
  size_t pitch = n % 64 + 64;
  for (int row = 0; row < {height}; row++, x += pitch, y += pitch, out += pitch)
    for (int column = 0; column < {width}; column++)
      {work}
  return sum;
}}
"""
