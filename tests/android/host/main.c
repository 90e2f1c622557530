// A stand-in for the parts of Android that the game's library touches, to run the shipped arm64 code under
// qemu-user. It plays Java's main thread: it reads one command a line from stdin, answers each with one line
// on stdout, and logs to stderr. commands.c has the commands.
#include "activity.h"
#include "commands.h"
#include "loader.h"
#include "main_thread.h"

#include <dlfcn.h>
#include <signal.h>
#include <sys/stat.h>
#include <ucontext.h>
#include <unistd.h>

static void report_crash(int signal, siginfo_t *details, void *context) {
    char *instruction;
    memcpy(&instruction, &((ucontext_t *)context)->uc_mcontext.pc, sizeof instruction);
    Dl_info library = {.dli_fname = game.path, .dli_fbase = game.base};
    if (!is_in_game(instruction)) {
        dladdr(instruction, &library);
    }
    fault("signal %d for %p at %s+%#tx", signal, details->si_addr, library.dli_fname,
          instruction - (char *)library.dli_fbase);
    finish(EXIT_SIGNAL + signal);
}

static void catch_crashes(void) {
    static const int SIGNALS[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP};
    for (size_t i = 0; i < COUNT(SIGNALS); i++) {
        sigaction(SIGNALS[i], &(struct sigaction){.sa_sigaction = report_crash, .sa_flags = SA_SIGINFO},
                  NULL);
    }
}

// Android gives an app the absolute path of a folder that exists.
static const char *make_data_folder(const char *path) {
    mkdir(path, S_IRWXU);
    const char *absolute = realpath(path, NULL);
    if (!absolute) {
        die("cannot make the folder %s", path);
    }
    return absolute;
}

int main(int count, char **arguments) {
    // The game redirects stdout and stderr to logcat.
    open_log();
    FILE *answers = fdopen(dup(STDOUT_FILENO), "w");
    if (count != 4) {
        die("usage: run LIBRARY ENTRY-POINT DATA-FOLDER");
    }
    catch_crashes();
    become_main_thread();
    load_game(arguments[1]);
    prepare_activities(arguments[2], make_data_folder(arguments[3]));

    for (char *line = wait_for_line(); line; line = wait_for_line()) {
        answer_command(line, answers);
        free(line);
    }
    finish(EXIT_SUCCESS);
}
