#include "check/silent/resemblance.h"

#include "base/nearest.h"

enum { MAX_LETTERS = 64, MIN_PART = 5, LETTERS_PER_TYPO = 5, MAX_TYPOS = 2 };

typedef struct Letters {
  char text[MAX_LETTERS + 1];
} Letters;

// Without the dialect's prefix, capitals and punctuation.
static Slice letters_of(Slice word, Letters *letters) {
  size_t count = 0;
  for (size_t i = 0; i < word.length && count < MAX_LETTERS; i++) {
    char byte = word.text[i];
    if (byte == '.')
      count = 0;
    else if (byte != '_' && byte != '-' && byte)
      letters->text[count++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
  }
  letters->text[count] = '\0';
  return (Slice){letters->text, count};
}

static bool is_part_of(Slice part, Slice whole) {
  return part.length >= MIN_PART && part.length * 2 >= whole.length &&
         (slice_starts_with(whole, part.text) || slice_ends_with(whole, part.text));
}

static Likeness likeness_of(Slice word, Slice candidate) {
  if (slice_is(word, candidate.text))
    return LIKE_SPELLING;
  Nearest nearest = {.word = word};
  nearest_offer(&nearest, candidate);
  if (nearest.best.text && nearest.distance <= MAX_TYPOS &&
      nearest.distance * LETTERS_PER_TYPO <= word.length + 1)
    return LIKE_TYPO;
  return is_part_of(word, candidate) ? LIKE_PART : UNLIKE;
}

void resemblance_offer(Resemblance *resemblance, Slice candidate) {
  Letters word;
  Letters other;
  Likeness likeness =
      likeness_of(letters_of(resemblance->word, &word), letters_of(candidate, &other));
  if (likeness > resemblance->likeness)
    *resemblance = (Resemblance){resemblance->word, candidate, likeness};
}

void resemblance_offer_all(Resemblance *resemblance, const char *words) {
  for (Slice rest = slice_of(words); rest.length;)
    resemblance_offer(resemblance, slice_split(&rest, ' '));
}
