// glibc's loader would look for Android's libraries, and cannot read Android's packed relocations.
#include "loader.h"

#include "libraries.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    DT_ANDROID_RELA = DT_LOOS + 4
};

// What the relocations in a packed group have in common.
enum {
    GROUPED_BY_INFO = 1,
    GROUPED_BY_OFFSET_DELTA = 2,
    GROUPED_BY_ADDEND = 4,
    GROUP_HAS_ADDEND = 8,
};

enum {
    LEB_BITS = 7,
    LEB_VALUE = 0x7f,
    LEB_SIGN = 0x40,
    LEB_MORE = 0x80,
};

// From libgcc.
void register_frames(const void *eh_frame) __asm__("__register_frame");

Library game;
static int missing_imports;

static const Elf64_Phdr *find_segment(Elf64_Word type) {
    for (size_t i = 0; i < game.segment_count; i++) {
        if (game.segments[i].p_type == type) {
            return &game.segments[i];
        }
    }
    return NULL;
}

static char *segment_start(Elf64_Word type) {
    const Elf64_Phdr *segment = find_segment(type);
    if (!segment) {
        die("the library has no segment of type %#x", type);
    }
    return game.base + segment->p_vaddr;
}

// Zero if there is none.
static uint64_t dynamic_value(int64_t tag) {
    for (const Elf64_Dyn *entry = (void *)segment_start(PT_DYNAMIC); entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == tag) {
            return entry->d_un.d_val;
        }
    }
    return 0;
}

static const char *map_file(const char *path) {
    int fd = open(path, O_RDONLY);
    const char *file =
        fd < 0 ? MAP_FAILED : mmap(NULL, lseek(fd, 0, SEEK_END), PROT_READ, MAP_PRIVATE, fd, 0);
    if (file == MAP_FAILED) {
        die("cannot read %s", path);
    }
    close(fd);
    if (memcmp(file, ELFMAG, SELFMAG) != 0 || ((const Elf64_Ehdr *)file)->e_machine != EM_AARCH64) {
        die("%s is not a library for arm64", path);
    }
    return file;
}

static void copy_segments(const char *file) {
    const Elf64_Ehdr *header = (const void *)file;
    game.segments = (const void *)(file + header->e_phoff);
    game.segment_count = header->e_phnum;
    for (size_t i = 0; i < game.segment_count; i++) {
        if (game.segments[i].p_type == PT_LOAD) {
            game.size = game.segments[i].p_vaddr + game.segments[i].p_memsz;
        }
    }
    game.base = mmap(NULL, game.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (game.base == MAP_FAILED) {
        die("no room for the library");
    }
    for (size_t i = 0; i < game.segment_count; i++) {
        const Elf64_Phdr *segment = &game.segments[i];
        if (segment->p_type == PT_LOAD) {
            memcpy(game.base + segment->p_vaddr, file + segment->p_offset, segment->p_filesz);
        }
    }
}

static void find_symbol_table(const char *file) {
    game.symbols = (const void *)(game.base + dynamic_value(DT_SYMTAB));
    game.names = game.base + dynamic_value(DT_STRTAB);
    const Elf64_Ehdr *header = (const void *)file;
    const Elf64_Shdr *sections = (const void *)(file + header->e_shoff);
    for (size_t i = 0; i < header->e_shnum; i++) {
        if (sections[i].sh_type == SHT_DYNSYM) {
            game.symbol_count = sections[i].sh_size / sizeof(Elf64_Sym);
        }
    }
}

static char *resolve(const Elf64_Sym *symbol) {
    if (symbol->st_shndx != SHN_UNDEF) {
        return game.base + symbol->st_value;
    }
    const char *name = game.names + symbol->st_name;
    char *address = system_symbol(name);
    if (!address && ELF64_ST_BIND(symbol->st_info) != STB_WEAK) {
        say("no stand-in for %s", name);
        missing_imports++;
    }
    return address;
}

static void relocate(const Elf64_Rela *relocation) {
    uintptr_t *place = (void *)(game.base + relocation->r_offset);
    switch (ELF64_R_TYPE(relocation->r_info)) {
    case R_AARCH64_RELATIVE:
        *place = (uintptr_t)game.base + relocation->r_addend;
        break;
    case R_AARCH64_ABS64:
    case R_AARCH64_GLOB_DAT:
    case R_AARCH64_JUMP_SLOT:
        *place = (uintptr_t)resolve(&game.symbols[ELF64_R_SYM(relocation->r_info)]) + relocation->r_addend;
        break;
    default:
        die("unknown relocation type %lu", ELF64_R_TYPE(relocation->r_info));
    }
}

static void relocate_table(int64_t table_tag, int64_t size_tag) {
    const Elf64_Rela *table = (const void *)(game.base + dynamic_value(table_tag));
    size_t count = dynamic_value(size_tag) / sizeof *table;
    for (size_t i = 0; i < count; i++) {
        relocate(&table[i]);
    }
}

static int64_t read_signed_leb(const uint8_t **at) {
    uint64_t value = 0;
    unsigned shift = 0;
    uint8_t byte;
    do {
        byte = *(*at)++;
        value |= (uint64_t)(byte & LEB_VALUE) << shift;
        shift += LEB_BITS;
    } while (byte & LEB_MORE);
    if (shift < UINT64_WIDTH && byte & LEB_SIGN) {
        value |= UINT64_MAX << shift;
    }
    return (int64_t)value;
}

// Each relocation is written as a change to the one before. Gives the size of the group.
static int64_t relocate_group(const uint8_t **at, Elf64_Rela *relocation) {
    int64_t size = read_signed_leb(at);
    int64_t flags = read_signed_leb(at);
    int64_t step = flags & GROUPED_BY_OFFSET_DELTA ? read_signed_leb(at) : 0;
    if (flags & GROUPED_BY_INFO) {
        relocation->r_info = read_signed_leb(at);
    }
    if (!(flags & GROUP_HAS_ADDEND)) {
        relocation->r_addend = 0;
    } else if (flags & GROUPED_BY_ADDEND) {
        relocation->r_addend += read_signed_leb(at);
    }
    for (int64_t i = 0; i < size; i++) {
        relocation->r_offset += flags & GROUPED_BY_OFFSET_DELTA ? step : read_signed_leb(at);
        if (!(flags & GROUPED_BY_INFO)) {
            relocation->r_info = read_signed_leb(at);
        }
        if (flags & GROUP_HAS_ADDEND && !(flags & GROUPED_BY_ADDEND)) {
            relocation->r_addend += read_signed_leb(at);
        }
        relocate(relocation);
    }
    return size;
}

static void relocate_packed(void) {
    static const char MAGIC[] = "APS2";
    uint64_t table = dynamic_value(DT_ANDROID_RELA);
    if (!table) {
        return;
    }
    if (!starts_with(game.base + table, MAGIC)) {
        die("the packed relocations are not in the format %s", MAGIC);
    }
    const uint8_t *at = (const uint8_t *)game.base + table + strlen(MAGIC);
    int64_t left = read_signed_leb(&at);
    Elf64_Rela relocation = {.r_offset = read_signed_leb(&at)};
    while (left > 0) {
        left -= relocate_group(&at, &relocation);
    }
}

static void protect_segments(Elf64_Word type) {
    for (size_t i = 0; i < game.segment_count; i++) {
        const Elf64_Phdr *segment = &game.segments[i];
        if (segment->p_type == type) {
            size_t into_page = segment->p_vaddr % getpagesize();
            int access = PROT_READ | (segment->p_flags & PF_W ? PROT_WRITE : 0) |
                         (segment->p_flags & PF_X ? PROT_EXEC : 0);
            mprotect(game.base + segment->p_vaddr - into_page, segment->p_memsz + into_page, access);
        }
    }
}

// The unwinder asks glibc's loader for unwinding tables, and that does not know of this library.
static void tell_unwinder(void) {
    const struct {
        uint8_t version, encodings[3];
        int32_t frames_from_here;
    } *header = (const void *)segment_start(PT_GNU_EH_FRAME);
    register_frames((const char *)&header->frames_from_here + header->frames_from_here);
}

static void run_constructors(void) {
    typedef void Constructor(int count, char **arguments, char **environment);
    Constructor **constructors = (void *)(game.base + dynamic_value(DT_INIT_ARRAY));
    size_t count = dynamic_value(DT_INIT_ARRAYSZ) / sizeof *constructors;
    for (size_t i = 0; i < count; i++) {
        constructors[i](0, NULL, NULL);
    }
}

void load_game(const char *path) {
    const char *file = map_file(path);
    game.path = path;
    copy_segments(file);
    if (find_segment(PT_TLS)) {
        die("the library has ELF thread-local storage, which this loader lacks");
    }
    find_symbol_table(file);
    relocate_packed();
    relocate_table(DT_RELA, DT_RELASZ);
    relocate_table(DT_JMPREL, DT_PLTRELSZ);
    if (missing_imports > 0) {
        die("the imports named above are missing");
    }
    __builtin___clear_cache(game.base, game.base + game.size);
    protect_segments(PT_LOAD);
    protect_segments(PT_GNU_RELRO);
    tell_unwinder();
    run_constructors();
    say("loaded %s at %p", path, game.base);
}

void *game_symbol(const char *name) {
    for (size_t i = 0; i < game.symbol_count; i++) {
        const Elf64_Sym *symbol = &game.symbols[i];
        if (symbol->st_shndx != SHN_UNDEF && same(game.names + symbol->st_name, name)) {
            return game.base + symbol->st_value;
        }
    }
    return NULL;
}

bool is_in_game(const void *address) {
    return (uintptr_t)address - (uintptr_t)game.base < game.size;
}
