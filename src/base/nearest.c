#include "base/nearest.h"

enum { MAX_WORD_LENGTH = 96, LETTERS_PER_EDIT = 3, MAX_EDITS = 7 };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

// The fewest insertions, deletions, replacements and swaps of neighbours.
static size_t edit_distance(Slice a, Slice b) {
  size_t rows[3][MAX_WORD_LENGTH + 1] = {0};
  for (size_t i = 0; i <= a.length; i++) {
    size_t *row = rows[i % 3];
    const size_t *above = rows[(i + 2) % 3];
    row[0] = i;
    for (size_t j = 1; j <= b.length; j++) {
      row[j] = i ? smaller(smaller(row[j - 1], above[j]) + 1,
                           above[j - 1] + (a.text[i - 1] != b.text[j - 1]))
                 : j;
      if (i > 1 && j > 1 && a.text[i - 1] == b.text[j - 2] && a.text[i - 2] == b.text[j - 1])
        row[j] = smaller(row[j], rows[(i + 1) % 3][j - 2] + 1);
    }
  }
  return rows[a.length % 3][b.length];
}

void nearest_offer(Nearest *nearest, Slice candidate) {
  Slice word = nearest->word;
  size_t limit = nearest->best.text ? nearest->distance
                                    : smaller(word.length / LETTERS_PER_EDIT, MAX_EDITS) + 1;
  if (word.length > MAX_WORD_LENGTH || candidate.length > MAX_WORD_LENGTH ||
      candidate.length >= word.length + limit || word.length >= candidate.length + limit)
    return;
  size_t distance = edit_distance(word, candidate);
  if (distance < limit)
    *nearest = (Nearest){word, candidate, distance};
}
