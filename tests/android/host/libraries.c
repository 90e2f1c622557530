// libdl.so, and the search for an import.
#include "libraries.h"

#include "loader.h"

#include <dlfcn.h>
#include <link.h>

// A library's handle is the function that finds its symbols.
typedef void *Handle(const char *name);

static const Symbol LIBRARIES[] = {
    {"libc.so", bionic_symbol},
    {"libEGL.so", egl_symbol},
    {"libvulkan.so", vulkan_symbol},
    {0},
};

static _Thread_local const char *last_error;

static Handle *droid_dlopen(const char *name, UNUSED int flags) {
    Handle *library = same(name, game.path) ? game_symbol : find_symbol(LIBRARIES, name);
    say("dlopen %s: %s", name, library ? "ok" : "not found");
    if (!library) {
        last_error = "dlopen failed: library not found";
    }
    return library;
}

static void *droid_dlsym(Handle *library, const char *name) {
    void *address = library ? library(name) : system_symbol(name);
    if (!address) {
        say("dlsym %s: not found", name);
        last_error = "undefined symbol";
    }
    return address;
}

static int droid_dlclose(UNUSED Handle *library) {
    return 0;
}

static const char *droid_dlerror(void) {
    const char *error = last_error;
    last_error = NULL;
    return error;
}

static int droid_dladdr(const void *address, Dl_info *info) {
    if (!is_in_game(address)) {
        return dladdr(address, info);
    }
    *info = (Dl_info){.dli_fname = game.path, .dli_fbase = game.base};
    return 1;
}

static int droid_dl_iterate_phdr(int (*visit)(struct dl_phdr_info *, size_t, void *), void *data) {
    struct dl_phdr_info info = {
        .dlpi_addr = (Elf64_Addr)game.base,
        .dlpi_name = game.path,
        .dlpi_phdr = game.segments,
        .dlpi_phnum = game.segment_count,
    };
    return visit(&info, sizeof info, data);
}

static const Symbol LIBDL[] = {
    {"dlopen", droid_dlopen},
    {"dlsym", droid_dlsym},
    {"dlclose", droid_dlclose},
    {"dlerror", droid_dlerror},
    {"dladdr", droid_dladdr},
    {"dl_iterate_phdr", droid_dl_iterate_phdr},
    {0},
};

void *system_symbol(const char *name) {
    // Every name in libandroid.so and libaaudio.so starts so, and the host exports them as they are.
    if (starts_with(name, "A")) {
        return dlsym(RTLD_DEFAULT, name);
    }
    void *address = find_symbol(LIBDL, name);
    return address ? address : bionic_symbol(name);
}
