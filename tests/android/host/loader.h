// Android's linker, for one library.
#pragma once

#include "common.h"

#include <elf.h>

typedef struct {
    const char *path;
    char *base;
    size_t size;
    const Elf64_Phdr *segments;
    size_t segment_count;
    const Elf64_Sym *symbols;
    size_t symbol_count;
    const char *names;
} Library;
extern Library game;

// Maps the game, links it and runs its constructors. Dies if an import has no stand-in.
void load_game(const char *path);
void *game_symbol(const char *name);
bool is_in_game(const void *address);
