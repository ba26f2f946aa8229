/* Calls several builds of each function on the same inputs, and compares their
   results and memory with the first build's; prints a line for each function that
   differs. Needs no C library, as there is
   none for aarch64_be.

   Pointers point into unmapped memory. A page is mapped and filled when the
   reference touches it, and all others stay guard pages for the later builds. */

#include <stddef.h>
#include <stdint.h>

enum { SLOT = 2048, MAX_INPUTS = 16, PAGE = 4096, MAX_PAGES = 256 };

struct Input {
  int32_t kind, bits, lanes; /* negative lanes scale with the vector length */
};

struct Case {
  const char *name;
  void (*call)(void *function, const void *in, void *out);
  const struct Input *inputs;
  void *const *versions;
  int32_t result_kind, result_bits;
};

extern const struct Case cases[];
extern const char *const build_names[];
int vector_scale(void);

#ifdef __x86_64__
enum { WRITE = 1, MMAP = 9, MUNMAP = 11, SIGACTION = 13, EXIT = 60 };
static long sys(long number, long a, long b, long c, long d, long e) {
  register long r10 __asm__("r10") = d, r8 __asm__("r8") = e, r9 __asm__("r9") = 0;
  __asm__ volatile("syscall"
                   : "+a"(number)
                   : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
                   : "rcx", "r11", "memory");
  return number;
}
__asm__(".globl _start\n_start: call run_cases\n"
        "leave_handler: mov $15, %eax\nsyscall");
#else
enum { WRITE = 64, MMAP = 222, MUNMAP = 215, SIGACTION = 134, EXIT = 93 };
static long sys(long number, long a, long b, long c, long d, long e) {
  register long x8 __asm__("x8") = number, x0 __asm__("x0") = a, x1 __asm__("x1") = b,
                   x2 __asm__("x2") = c, x3 __asm__("x3") = d, x4 __asm__("x4") = e,
                   x5 __asm__("x5") = 0;
  __asm__ volatile("svc 0"
                   : "+r"(x0)
                   : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5)
                   : "memory");
  return x0;
}
__asm__(".globl _start\n_start: bl run_cases\nleave_handler: mov x8, 139\nsvc 0");
#endif
void leave_handler(void);

void *memcpy(void *to, const void *from, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((volatile char *)to)[i] = ((const char *)from)[i];
  return to;
}

void *memset(void *to, int byte, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((volatile char *)to)[i] = (char)byte;
  return to;
}

static const struct Case *current;
static int build, holds_floats, page_count;
static uint64_t state, memory_seed, *pages[MAX_PAGES];
static _Alignas(64) uint64_t in[MAX_INPUTS][SLOT / 8], expected[SLOT / 8], actual[SLOT / 8];

static void print(const char *text) {
  while (*text)
    sys(WRITE, 1, (long)text++, 1, 0, 0);
}

static void report(const char *problem) {
  const char *parts[] = {problem, ": ", current->name, " in ", build_names[build], "\n"};
  for (int i = 0; i < 6; i++)
    print(parts[i]);
}

static uint64_t mix(uint64_t x) {
  x = (x ^ x >> 31) * 0x9E3779B97F4A7C15;
  x = (x ^ x >> 29) * 0xBF58476D1CE4E5B9;
  return x ^ x >> 32;
}

static uint64_t draw(void) { return mix(state += 0x9E3779B97F4A7C15); }

static void fill_page(uint64_t *page) {
  /* The extremes of 8- and 16-bit fields are where saturation shows. */
  static const uint64_t extremes[] = {0xFFFFFFFFFFFFFFFF, 0x8080808080808080, 0x7F7F7F7F7F7F7F7F,
                                      0x8000800080008000, 0x7FFF7FFF7FFF7FFF, 0x00FF00FFFF00FF00};
  for (int i = 0; i < PAGE / 8; i++) {
    uint64_t bits = mix((uint64_t)(page + i) + memory_seed);
    page[i] = holds_floats      ? (bits & 0x81FFFFFF81FFFFFF) | 0x3C0000003C000000
              : bits % 32 < 6 ? extremes[bits % 32]
                                : bits;
  }
}

static int is_stock(const char *name) {
  for (const char *prefix = "stock"; *prefix;)
    if (*prefix++ != *name++)
      return 0;
  return 1;
}

static void on_fault(int signal, const uint64_t *info) {
  enum { READ_WRITE = 3, PRIVATE_FIXED_ANONYMOUS = 0x32 };
  uint64_t page = info[2] & -(uint64_t)PAGE;
  /* A stock build may stray too. Its extra page then makes it a wrong result, which is no failure. */
  int may_map = !build || is_stock(build_names[build]);
  if (signal != 11 || !may_map || page >> 40 == 0 || page >> 44 || page_count == MAX_PAGES) {
    report("access outside the reference's pages");
    sys(EXIT, 1, 0, 0, 0, 0);
  }
  sys(MMAP, page, PAGE, READ_WRITE, PRIVATE_FIXED_ANONYMOUS, -1);
  fill_page(pages[page_count++] = (uint64_t *)page);
}

static uint64_t sum_of_memory(void) {
  uint64_t sum = 0;
  for (int p = 0; p < page_count; p++)
    for (int i = 0; i < PAGE / 8; i++)
      sum = (sum ^ sum >> 32) * 0x9E3779B97F4A7C15 + pages[p][i];
  return sum;
}

static uint64_t lane_at(const void *from, int bits, int lane) {
  return bits == 16   ? ((const uint16_t *)from)[lane]
         : bits == 32 ? ((const uint32_t *)from)[lane]
                      : ((const uint64_t *)from)[lane];
}

static void set_lane(void *to, int bits, int lane, uint64_t value) {
  if (bits == 8)
    ((uint8_t *)to)[lane] = value;
  else if (bits == 16)
    ((uint16_t *)to)[lane] = value;
  else if (bits == 32)
    ((uint32_t *)to)[lane] = value;
  else
    ((uint64_t *)to)[lane] = value;
}

static int fraction_bits(int kind, int bits) {
  return kind == 'b' ? 7 : bits == 16 ? 10 : bits == 32 ? 23 : 52;
}

static uint64_t infinity_of(int kind, int bits) {
  return ((1ULL << (bits - 1)) - 1) & -(1ULL << fraction_bits(kind, bits));
}

static uint64_t draw_float(int kind, int bits) {
  int fraction = fraction_bits(kind, bits);
  uint64_t infinity = infinity_of(kind, bits), one = infinity >> 1 & infinity;
  uint64_t specials[] = {0, 1, one, infinity, infinity | 1ULL << (fraction - 1), infinity - 1};
  uint64_t ordinary = one + ((draw() % 20 - 6) << fraction) + (draw() >> (64 - fraction));
  return (draw() % 4 ? ordinary : specials[draw() % 6]) | draw() % 2 << (bits - 1);
}

static uint64_t draw_integer(int bits, int style) {
  uint64_t top = 1ULL << (bits - 1), edges[] = {0, top, top - 1, -1ULL};
  switch (style < 4 ? style : draw() % 8) {
  case 0:
    return draw() % 70;
  case 1:
    return edges[draw() % 4];
  case 2:
    return edges[draw() % 2] + draw() % 9 - 4;
  case 3:
    return edges[draw() % 2] + draw() % 1024 - 512;
  default:
    return draw();
  }
}

/* A buffer that starts or ends at the edge of a page. */
static uint64_t draw_pointer(int index, int extent, int count) {
  static const int sizes[] = {1, 2, 3, 4, 6, 8, 12, 16};
  uint64_t edge = (uint64_t)(index + 2) << 40;
  uint64_t start = draw() % 4 == 0 ? edge : edge - (extent ? extent : count * sizes[draw() % 8]);
  /* Read askew, the small floats in memory would be too large to convert. */
  return holds_floats ? start & -4ULL : start;
}

static void draw_inputs(void) {
  int count = 0;
  holds_floats = 0;
  for (const struct Input *input = current->inputs; input->kind; input++) {
    count = input->kind == 'n' ? draw() % 2 ? draw() % 201 : draw() % 4 * 64 + draw() % 2 : count;
    holds_floats |= input->kind == 'F';
  }
  for (int i = 0; current->inputs[i].kind; i++) {
    struct Input input = current->inputs[i];
    if (input.kind == 'P' || input.kind == 'F') {
      in[i][0] = draw_pointer(i, input.lanes, count);
      continue;
    }
    int lanes = input.lanes < 0 ? -input.lanes * vector_scale() : input.lanes;
    int style = draw() % 8, chosen = draw() % lanes;
    for (int lane = 0; lane < lanes; lane++) {
      uint64_t value;
      switch (input.kind) {
      case 'f':
      case 'b':
        value = draw_float(input.kind, input.bits);
        break;
      case 'm': /* empty, full, one lane, a run, or random */
      case 'A':
        value = style < 2 ? style : style == 2 ? lane == chosen : style == 3 ? lane < chosen : draw() % 2;
        value |= input.kind == 'A' && lane == (chosen & -8);
        break;
      case 'n':
        value = count;
        break;
      case 's':
        value = 4096 + draw() % 1000000;
        break;
      case 'k':
        value = ((draw() % 5 - 2) << 31) + draw() % 129 - 64;
        break;
      default:
        value = draw_integer(input.bits, style);
      }
      set_lane(in[i], input.bits, lane, value);
    }
  }
}

/* Which NaN an operation gives is not specified. */
static void unify_nans(void *result) {
  int bits = current->result_bits;
  for (int lane = 0; bits && lane < 4096 / bits; lane++)
    if (lane_at(result, bits, lane) << (65 - bits) >> (65 - bits) >
        infinity_of(current->result_kind, bits))
      set_lane(result, bits, lane, -1ULL);
}

static void call(uint64_t *result) {
  for (int i = 0; i < SLOT / 8; i++)
    result[i] = 0;
  current->call(current->versions[build], in, result);
  unify_nans(result);
}

static int builds_agree(void) {
  draw_inputs();
  memory_seed = draw();
  build = 0;
  call(expected);
  uint64_t expected_memory = sum_of_memory(), differs = 0;
  while (!differs && current->versions[++build]) {
    for (int p = 0; p < page_count; p++)
      fill_page(pages[p]);
    call(actual);
    differs = sum_of_memory() ^ expected_memory;
    for (int i = 0; i < SLOT / 8; i++)
      differs |= expected[i] ^ actual[i];
  }
  while (page_count)
    sys(MUNMAP, (long)pages[--page_count], PAGE, 0, 0, 0);
  return !differs;
}

void run_cases(void) {
  enum { WITH_INFO_AND_RESTORER = 0x04000004 };
  long action[] = {(long)on_fault, WITH_INFO_AND_RESTORER, (long)leave_handler, 0};
  sys(SIGACTION, 11, (long)action, 0, 8, 0);
  for (current = cases; current->name; current++) {
    state = 0;
    for (int trial = 0; trial < TRIALS; trial++)
      if (!builds_agree()) {
        report("wrong result");
        break;
      }
  }
  sys(EXIT, 0, 0, 0, 0, 0);
}
