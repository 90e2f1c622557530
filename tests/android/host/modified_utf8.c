#include "modified_utf8.h"

#include "common.h"

enum {
    TAIL_BITS = 6,
    TAIL_MASK = 0x3f,
    TAIL_MARK = 0x80,
    SURROGATE_SIZE = 3,
    ASTRAL_SIZE = 4,
    SURROGATE_BITS = 10,
    SURROGATE_MASK = 0x3ff,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    FIRST_ASTRAL = 0x10000,
};

// The first byte of a sequence starts with as many ones as it has bytes.
static uint8_t lead_mark(int size) {
    return (uint8_t) ~(UINT8_MAX >> size);
}

// Zero unless the text starts with a sequence of that size.
static uint32_t decode(const char *text, int size) {
    const uint8_t *bytes = (const uint8_t *)text;
    if ((bytes[0] & lead_mark(size + 1)) != lead_mark(size)) {
        return 0;
    }
    uint32_t code = bytes[0] & ~lead_mark(size);
    for (int i = 1; i < size; i++) {
        if ((bytes[i] & ~TAIL_MASK) != TAIL_MARK) {
            return 0;
        }
        code = code << TAIL_BITS | (bytes[i] & TAIL_MASK);
    }
    return code;
}

static char *encode(char *out, uint32_t code, int size) {
    for (int i = size - 1; i > 0; i--) {
        out[i] = (char)(TAIL_MARK | (code & TAIL_MASK));
        code >>= TAIL_BITS;
    }
    out[0] = (char)(lead_mark(size) | code);
    return out + size;
}

char *from_modified_utf8(const char *modified) {
    char *text = allocate(strlen(modified) + 1);
    for (char *end = text; *modified;) {
        uint32_t high = decode(modified, SURROGATE_SIZE) - HIGH_SURROGATE;
        if (high <= SURROGATE_MASK) {
            uint32_t low = decode(modified + SURROGATE_SIZE, SURROGATE_SIZE) - LOW_SURROGATE;
            if (low <= SURROGATE_MASK) {
                end = encode(end, FIRST_ASTRAL + (high << SURROGATE_BITS | low), ASTRAL_SIZE);
                modified += SURROGATE_SIZE + SURROGATE_SIZE;
                continue;
            }
        }
        *end++ = *modified++;
    }
    return text;
}
