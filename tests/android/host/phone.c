#include "phone.h"

#include "text.h"

enum {
    SECONDS_PER_DAY = 24 * 60 * 60
};

Phone phone = {
    .density = 160,
    .sdk = 36,
    .cores = 4,
    .patience = 120,
    .night = true,
    .draw = true,
    .audio = true,
    .share = true,
    .animations = true,
    .font_scale = 1,
    .gpu = GPU_VULKAN,
    .language = "en-US",
    .bars = {.top = 24, .bottom = 48},
};

static const struct {
    const char *name;
    atomic_int *place;
    int least, most;
} WHOLE_NUMBERS[] = {
    {"density", &phone.density, 1, 1000},
    {"sdk", &phone.sdk, 1, 100},
    {"cores", &phone.cores, 1, 64},
    {"utc-offset", &phone.utc_offset, -SECONDS_PER_DAY, SECONDS_PER_DAY},
    {"patience", &phone.patience, 1, SECONDS_PER_DAY},
    {"night", &phone.night, 0, 1},
    {"draw", &phone.draw, 0, 1},
    {"verbose", &phone.verbose, 0, 1},
    {"audio", &phone.audio, 0, 1},
    {"stall", &phone.stall, 0, 1},
    {"share", &phone.share, 0, 1},
    {"animations", &phone.animations, 0, 1},
    {"contrast", &phone.contrast, 0, 1},
    {"text-contrast", &phone.text_contrast, 0, 1},
};

static const char *const GPU_NAMES[] = {
    [GPU_VULKAN] = "vulkan",
    [GPU_VULKAN_1_1] = "vulkan-1.1",
    [GPU_VULKAN_LEAST] = "vulkan-least",
    [GPU_VULKAN_EMPTY] = "vulkan-empty",
    [GPU_GLES] = "gles",
};

static const char *set_whole_number(atomic_int *place, const char *value, int least, int most) {
    double number;
    if (!parse_numbers(value, &number, 1) || number < least || number > most || number != (int)number) {
        return "the value is not a whole number in the setting's range";
    }
    *place = (int)number;
    return NULL;
}

static const char *set_sides(Sides *place, const char *value) {
    double sides[4];
    if (!parse_numbers(value, sides, COUNT(sides))) {
        return "the value is not four numbers";
    }
    *place = (Sides){(int)sides[0], (int)sides[1], (int)sides[2], (int)sides[3]};
    return NULL;
}

static const char *set_font(const char *value) {
    double scale;
    if (!parse_numbers(value, &scale, 1) || scale <= 0) {
        return "the value is not a positive number";
    }
    phone.font_scale = (float)scale;
    return NULL;
}

static const char *set_language(const char *value) {
    if (strlen(value) < strlen("en")) {
        return "the value is not a language tag";
    }
    // Another thread may still be reading the old text, so that stays.
    phone.language = copy_text(value);
    return NULL;
}

static const char *set_gpu(const char *value) {
    for (Gpu gpu = 0; gpu < COUNT(GPU_NAMES); gpu++) {
        if (same(value, GPU_NAMES[gpu])) {
            phone.gpu = gpu;
            return NULL;
        }
    }
    return "unknown gpu";
}

const char *change_setting(const char *text) {
    const char *value = after_first_word(text);
    for (size_t i = 0; i < COUNT(WHOLE_NUMBERS); i++) {
        if (first_word_is(text, WHOLE_NUMBERS[i].name)) {
            return set_whole_number(WHOLE_NUMBERS[i].place, value, WHOLE_NUMBERS[i].least,
                                    WHOLE_NUMBERS[i].most);
        }
    }
    if (first_word_is(text, "bars")) {
        return set_sides(&phone.bars, value);
    }
    if (first_word_is(text, "cutout")) {
        return set_sides(&phone.cutout, value);
    }
    if (first_word_is(text, "font")) {
        return set_font(value);
    }
    if (first_word_is(text, "language")) {
        return set_language(value);
    }
    if (first_word_is(text, "gpu")) {
        return set_gpu(value);
    }
    return "unknown setting";
}
