// A hint hides no constant from __builtin_constant_p, or from the removal of dead code.
// RUN: %clang -O2 --target=x86_64 -c %s -o /dev/null
#define unlikely(x) __builtin_expect(!!(x), 0)
void not_constant(void) __attribute__((error("size must be a constant")));
void copy(void *, int);
static inline int is_big(int n) { return unlikely(n > 8); }
static inline __attribute__((always_inline)) void copy_fixed(void *p, int size) {
  if (!__builtin_constant_p(size)) not_constant();
  copy(p, size);
}
void f(void *p) { copy_fixed(p, is_big(3) ? 16 : 4); }
void dead_call(void) { if (is_big(3) * 2) not_constant(); }
void known_from_a_branch(void *p, int n) {
  int big = is_big(n);
  if (big) copy_fixed(p, (n > 8) + big);
}
