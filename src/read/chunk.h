// Looking at 16 bytes of input at once. SOURCE_PADDING makes that safe anywhere.
#ifndef IRGATE_READ_CHUNK_H
#define IRGATE_READ_CHUNK_H

#include <stdint.h>
#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef unsigned char Chunk __attribute__((vector_size(16)));
// What comparing chunks gives: all ones in each byte where it holds.
typedef signed char ChunkMarks __attribute__((vector_size(16)));

static inline Chunk chunk_at(const char *at) {
  Chunk bytes;
  memcpy(&bytes, at, sizeof bytes);
  return bytes;
}

// Bit i says whether byte i is marked.
static inline uint32_t mark_bits(ChunkMarks marks) {
#ifdef __SSE2__
  return (uint32_t)_mm_movemask_epi8((__m128i)marks);
#else
  uint64_t halves[2];
  memcpy(halves, &marks, sizeof halves);
  for (int i = 0; i < 2; i++)
    halves[i] = (halves[i] & 0x8040201008040201U) * 0x0101010101010101U >> 56;
  return (uint32_t)(halves[0] | halves[1] << 8);
#endif
}

// The number of bytes before the first that is marked, or 16.
static inline unsigned first_mark(ChunkMarks marks) {
  return (unsigned)__builtin_ctz(mark_bits(marks) | 1U << sizeof marks);
}

// Past letters, digits and `_`.
static inline const char *skip_alphanumerics(const char *at) {
  for (unsigned count = sizeof(Chunk); count == sizeof(Chunk); at += count) {
    Chunk bytes = chunk_at(at);
    count = first_mark((bytes - '0' > 9) & ((bytes | 0x20) - 'a' > 'z' - 'a') & (bytes != '_'));
  }
  return at;
}

// Reads up to 8 decimal digits without a branch for each, and returns how many there are.
static inline unsigned read_digits(const char *at, uint32_t *number) {
  uint64_t word = 0;
  memcpy(&word, at, sizeof word);
  word ^= 0x3030303030303030U;
  uint64_t others = (word | (word + 0x0606060606060606U)) & 0xf0f0f0f0f0f0f0f0U;
  unsigned count = others ? (unsigned)__builtin_ctzll(others) / 8 : 8;
  word <<= (64 - count * 8) & 63;
  word = (word * 10 + (word >> 8)) & 0x00ff00ff00ff00ffU;
  word = (word * 100 + (word >> 16)) & 0x0000ffff0000ffffU;
  *number = (uint32_t)(word * 10000 + (word >> 32));
  return count;
}

#endif
