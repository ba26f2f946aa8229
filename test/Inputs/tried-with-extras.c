typedef int Words __attribute__((vector_size(16)));
extern _Thread_local int counter;
void forbidden(void) __attribute__((error("reported once")));
void use(char *), other_use(char *), leave(int *);

#ifdef __MINGW32__
__attribute__((sysv_abi)) // Windows would pass the vectors in memory.
#endif
int lanes(Words a, Words b, Words c, int i, int way) {
  static void *const ways[] = {&&first, &&second};
  __attribute__((cleanup(leave))) int guard = 0;
  char buffer[64];
  int result = (a[i] & b[i]) + c[i];
  (way ? use : other_use)(buffer);
  goto *ways[way];
first:
  counter = result;
#ifdef BROKEN
  forbidden();
#endif
second:
  return result;
}

#ifdef _MSC_VER
#define GUARDED(name)                              \
  int name(Words a, Words b, Words c, int i) {     \
    int result = (a[i] & b[i]) + c[i];             \
    __try {                                        \
      use(0);                                      \
    } __except (1) {                               \
      return _exception_code();                    \
    }                                              \
    return result;                                 \
  }
GUARDED(one) GUARDED(two) GUARDED(three) GUARDED(four)
#endif

#ifdef __arm64ec__
__attribute__((hybrid_patchable)) int patchable(Words a, Words b, Words c, int i) {
  return (a[i] & b[i]) + c[i];
}
#endif
