typedef int Words __attribute__((vector_size(16)));
extern _Thread_local int counter;
void forbidden(void) __attribute__((error("reported once")));
void use(char *), leave(int *);

int lanes(Words a, Words b, Words c, int i, int way) {
  static void *const ways[] = {&&first, &&second};
  __attribute__((cleanup(leave))) int guard = 0;
  char buffer[64];
  int result = (a[i] & b[i]) + c[i];
  use(buffer);
  goto *ways[way];
first:
  counter = result;
#ifdef BROKEN
  forbidden();
#endif
second:
  return result;
}
