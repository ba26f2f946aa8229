// RUN: bash %S/Inputs/same-output.sh %s %t
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image.h>
#include <stb/stb_image_resize.h>
#include <stb/stb_image_write.h>

enum { WIDTH = 131, HEIGHT = 67 };
static unsigned char pixels[WIDTH * HEIGHT * 4], file[1 << 18], smaller[WIDTH * HEIGHT * 4];
static int file_size;

static void append(void *unused, void *bytes, int count) {
  memcpy(file + file_size, bytes, count);
  file_size += count;
}

static void decode(void) {
  fwrite(file, 1, file_size, stdout);
  for (int wanted = 1; wanted <= 4; wanted++) {
    int width, height, channels;
    unsigned char *image = stbi_load_from_memory(file, file_size, &width, &height, &channels, wanted);
    stbi_us *deep = stbi_load_16_from_memory(file, file_size, &width, &height, &channels, wanted);
    if (!image || !deep || !stbir_resize_uint8(image, width, height, 0, smaller, 50, 41, 0, wanted))
      exit(1);
    fwrite(image, wanted, width * height, stdout);
    fwrite(deep, 2 * wanted, width * height, stdout);
    fwrite(smaller, wanted, 50 * 41, stdout);
  }
  file_size = 0;
}

int main(void) {
  for (unsigned i = 0; i < sizeof pixels; i++)
    pixels[i] = i / 3 + (i * 2654435761u >> 27);
  for (int channels = 1; channels <= 4; channels++) {
    stbi_write_png_to_func(append, 0, WIDTH, HEIGHT, channels, pixels, 0), decode();
    stbi_write_jpg_to_func(append, 0, WIDTH, HEIGHT, channels, pixels, 60 + 10 * channels), decode();
    stbi_write_bmp_to_func(append, 0, WIDTH, HEIGHT, channels, pixels), decode();
    stbi_write_tga_to_func(append, 0, WIDTH, HEIGHT, channels, pixels), decode();
  }
}
