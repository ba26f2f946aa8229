"""Random C loops over planes of one buffer, which read what they have just written."""
from random import Random
from typing import Callable

# Every small distance between the planes, some around a vector's length, and one with no overlap.
PRELUDE = """enum { ROOM = 2048 };
static const short distances[] = {-65, -33, -32, -16, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0,
                                  1, 2, 3, 4, 5, 6, 7, 8, 9, 16, 31, 32, 33, 64, 448};
__attribute__((noinline)) static uint64_t renew(uint64_t *words, uint64_t hash) {
  for (int i = 0; i < ROOM / 4; i++)
    hash = (hash ^ hash >> 29 ^ words[i]) * 0x9E3779B97F4A7C15, words[i] = hash;
  return hash;
}
"""


def function(random: Random, name: str, expression: Callable[[list[str]], str]) -> str:
    element, factor = random.choice(["uint8_t", "uint8_t", "uint16_t"]), random.choice([2, 2, 3, 4])
    planes = ["p", "q", "r"][:random.choice([2, 2, 3])]
    step = random.choice(["i", "i", "i", "(count - 1 - i)"])

    def place(plane: str, index: int) -> str:
        return f"{plane}[{factor} * {step} + {index}]"

    def read() -> str:
        # Mostly a field of this word; now and then one of its neighbour's.
        index = random.randrange(factor) + factor * random.choice([0] * 12 + [-1, 1])
        return f"(int){place(random.choice(planes[:1] * 3 + planes), index)}"

    def value() -> str:
        return random.choice([f"{read()} * 3 + 1", "first ^ 7", expression([read(), "first"])])

    written = random.sample(planes, random.randint(1, len(planes)))
    stores = [f"{place(plane, index)} = {value()};" for plane in written for index in range(factor)]
    random.shuffle(stores)
    return f"""__attribute__((noinline)) static void
{name}_row({element} *p, long by, long count) {{
  {element} *q = p + by, *r = q + by;
  for (long i = 0; i < count; i++) {{
    int first = {read()};
    {' '.join(stores)}
  }}
}}
uint64_t {name}(void *to, void *a, void *b, size_t n) {{
  uint64_t *words = LAST(2 * ROOM, to), hash = 0;
  for (size_t k = 0; k < sizeof distances / sizeof *distances; k++) {{
    {name}_row(({element} *)words + 256, distances[k], n / 2);
    hash = renew(words, hash);
  }}
  return hash;
}}
"""
