// libc.so, libm.so and liblog.so on top of glibc. A function is either adapted here, or listed as having
// the same interface in both. bionic's constants are those of Rust's libc crate for Android.
#include "libraries.h"
#include "loader.h"
#include "phone.h"
#include "text.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

static const char SAME_IN_GLIBC[] =
    "access calloc clock_gettime clock_nanosleep close closedir copy_file_range dirfd dup2 eventfd faccessat "
    "fcntl fdatasync fdopendir flock free fstat fsync ftruncate64 getauxval getrandom gettid lseek64 lstat "
    "malloc memchr memcmp memcpy memmove memset mkdir mkdirat mmap mmap64 munmap opendir pipe pipe2 poll "
    "posix_memalign prctl pread64 pthread_detach pthread_getspecific pthread_join pthread_self "
    "pthread_setname_np pthread_setspecific pwrite64 read readdir realloc realpath rename sched_yield "
    "sendfile splice stat statx strlen syscall unlink unlinkat write writev "
    "acos acosf acosh acoshf asin asinf asinh asinhf atan atan2 atan2f atanf cbrtf cos cosf cosh coshf exp "
    "exp2 exp2f expf fmod fmodf hypotf log log1p log1pf log2 log2f logf pow powf sin sincos sincosf sinf "
    "sinh sinhf tan tanf tanh tanhf";

enum {
    BIONIC_SC_PAGESIZE = 0x27,
    BIONIC_SC_PAGE_SIZE = 0x28,
    BIONIC_SC_NPROCESSORS_CONF = 0x60,
    BIONIC_SC_NPROCESSORS_ONLN = 0x61,
    BIONIC_PROP_VALUE_MAX = 92,
    BIONIC_PTHREAD_KEYS_MAX = 128,
    BIONIC_STACK_SIZE = 1 << 20,
};

// Time for the game's own thread to pass a panic's message on to the log.
static const double LAST_WORDS_SECONDS = 0.5;

// glibc's strerror_r that returns a number, as bionic's does.
int posix_strerror_r(int error, char *text, size_t size) __asm__("__xpg_strerror_r");

static int *droid_errno(void) {
    return &errno;
}

static void droid_exit(int status) {
    if (status != EXIT_SUCCESS) {
        sleep_for(LAST_WORDS_SECONDS);
    }
    say("the game calls _exit(%d)", status);
    finish(status);
}

static void droid_abort(void) {
    sleep_for(LAST_WORDS_SECONDS);
    fault("abort, called from +%#tx", (char *)__builtin_return_address(0) - game.base);
    finish(EXIT_SIGNAL + SIGABRT);
}

static _Unwind_Reason_Code droid_raise_exception(struct _Unwind_Exception *panic) {
    counts.panics++;
    say("a panic unwinds");
    return _Unwind_RaiseException(panic);
}

static int droid_openat(int folder, const char *path, int flags, mode_t mode) {
    if (strstr(path, "tzdata") || strstr(path, "localtime") || strstr(path, "zoneinfo")) {
        counts.zone_file_opens++;
    }
    int fd = -1;
    // A phone has nothing of Debian's in these, or keeps it from an app.
    if (starts_with(path, "/etc/") || starts_with(path, "/sys/") || starts_with(path, "/usr/")) {
        errno = ENOENT;
    } else {
        fd = openat(folder, path, flags, mode);
    }
    say("open %s %#o: %s", path, flags, fd < 0 ? strerror(errno) : "ok");
    return fd;
}

static int droid_open(const char *path, int flags, mode_t mode) {
    return droid_openat(AT_FDCWD, path, flags, mode);
}

// An app has no home and no language in its environment. What passes is for debugging.
static char *droid_getenv(const char *name) {
    return starts_with(name, "RUST_") || starts_with(name, "WGPU_") ? getenv(name) : NULL;
}

static char *droid_getcwd(char *path, size_t size) {
    return strncpy(path, "/", size);
}

static ssize_t droid_readlink(const char *path, char *target, size_t size) {
    if (same(path, "/proc/self/exe")) {
        return snprintf(target, size, "/system/bin/app_process64");
    }
    return readlink(path, target, size);
}

static struct tm *droid_localtime_r(const time_t *time, struct tm *local) {
    int offset = phone.utc_offset;
    time_t shifted = *time + offset;
    if (!gmtime_r(&shifted, local)) {
        return NULL;
    }
    local->tm_gmtoff = offset;
    return local;
}

static long droid_sysconf(int name) {
    switch (name) {
    case BIONIC_SC_PAGESIZE:
    case BIONIC_SC_PAGE_SIZE:
        return getpagesize();
    case BIONIC_SC_NPROCESSORS_CONF:
    case BIONIC_SC_NPROCESSORS_ONLN:
        return phone.cores;
    default:
        die("no stand-in for sysconf(%#x)", name);
    }
}

static int droid_sched_getaffinity(UNUSED pid_t thread, size_t size, cpu_set_t *cores) {
    CPU_ZERO_S(size, cores);
    for (int core = 0; core < phone.cores; core++) {
        CPU_SET_S(core, size, cores);
    }
    return 0;
}

// glibc's attributes do not fit in the room that the game leaves for bionic's.
typedef struct {
    size_t stack_size;
} ThreadAttributes;

static int droid_pthread_attr_init(ThreadAttributes *attributes) {
    attributes->stack_size = BIONIC_STACK_SIZE;
    return 0;
}

static int droid_pthread_attr_destroy(UNUSED ThreadAttributes *attributes) {
    return 0;
}

static int droid_pthread_attr_setstacksize(ThreadAttributes *attributes, size_t size) {
    attributes->stack_size = size;
    return 0;
}

static int droid_pthread_create(pthread_t *thread, const ThreadAttributes *asked, void *(*run)(void *),
                                void *data) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, asked ? asked->stack_size : BIONIC_STACK_SIZE);
    counts.threads++;
    int error = pthread_create(thread, &attributes, run, data);
    pthread_attr_destroy(&attributes);
    return error;
}

// Each of Rust's thread-locals takes a key, and bionic has far fewer than glibc.
static atomic_int keys_in_use;

static int droid_pthread_key_create(pthread_key_t *key, void (*destroy)(void *)) {
    if (++keys_in_use > BIONIC_PTHREAD_KEYS_MAX) {
        keys_in_use--;
        fault("out of pthread keys");
        return EAGAIN;
    }
    return pthread_key_create(key, destroy);
}

static int droid_pthread_key_delete(pthread_key_t key) {
    keys_in_use--;
    return pthread_key_delete(key);
}

static int droid_system_property_get(const char *name, char *value) {
    *value = '\0';
    if (same(name, "ro.build.version.sdk")) {
        snprintf(value, BIONIC_PROP_VALUE_MAX, "%d", phone.sdk);
    } else if (same(name, "persist.sys.locale")) {
        const char *tags = phone.language;
        snprintf(value, BIONIC_PROP_VALUE_MAX, "%.*s", (int)strcspn(tags, ","), tags);
    }
    if (phone.verbose) {
        say("property %s = %s", name, value);
    }
    return (int)strlen(value);
}

static int droid_log_write(unsigned priority, const char *tag, const char *text) {
    static const char LEVELS[] = "??VDIWEF";
    do {
        int length = (int)strcspn(text, "\n");
        say("logcat %c/%s: %.*s", priority < strlen(LEVELS) ? LEVELS[priority] : '?', tag, length, text);
        text += length + strspn(text + length, "\n");
    } while (*text);
    return 1;
}

static const Symbol ADAPTED[] = {
    {"__android_log_write", droid_log_write},
    {"__errno", droid_errno},
    {"__system_property_get", droid_system_property_get},
    {"_Unwind_RaiseException", droid_raise_exception},
    {"_exit", droid_exit},
    {"abort", droid_abort},
    {"getcwd", droid_getcwd},
    {"getenv", droid_getenv},
    {"localtime_r", droid_localtime_r},
    {"open", droid_open},
    {"openat", droid_openat},
    {"pthread_attr_destroy", droid_pthread_attr_destroy},
    {"pthread_attr_init", droid_pthread_attr_init},
    {"pthread_attr_setstacksize", droid_pthread_attr_setstacksize},
    {"pthread_create", droid_pthread_create},
    {"pthread_key_create", droid_pthread_key_create},
    {"pthread_key_delete", droid_pthread_key_delete},
    {"readlink", droid_readlink},
    {"sched_getaffinity", droid_sched_getaffinity},
    {"strerror_r", posix_strerror_r},
    {"sysconf", droid_sysconf},
    {0},
};

static bool is_same_in_glibc(const char *name) {
    for (const char *rest = SAME_IN_GLIBC; *rest; rest = after_first_word(rest)) {
        if (first_word_is(rest, name)) {
            return true;
        }
    }
    return starts_with(name, "_Unwind_");
}

void *bionic_symbol(const char *name) {
    void *adapted = find_symbol(ADAPTED, name);
    if (adapted) {
        return adapted;
    }
    return is_same_in_glibc(name) ? dlsym(RTLD_DEFAULT, name) : NULL;
}
