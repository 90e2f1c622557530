// The commands, which the table at the end lists. Lengths are in physical pixels.
#include "commands.h"

#include "activity.h"
#include "java_android.h"
#include "java_intents.h"
#include "main_thread.h"
#include "screen.h"
#include "state.h"
#include "text.h"
#include "waits.h"

enum {
    MOST_NUMBERS = 4
};
static const double TAP_SECONDS = 0.06;

// What must be so for a command to make sense.
enum {
    ACTIVITY = 1 << 0,
    WINDOW = 1 << 1,
    NO_WINDOW = 1 << 2,
    QUEUE = 1 << 3,
    NO_QUEUE = 1 << 4,
    POSITIVE_SIZE = 1 << 5,
};

// Of the ways to run it, a command has one. Those that give a text give an error or NULL.
typedef struct {
    const char *name;
    int needs;
    size_t number_count;
    void (*plain)(void);
    void (*with_size)(int width, int height);
    const char *(*with_numbers)(const double *numbers);
    const char *(*with_text)(const char *text);
    void (*write_result)(FILE *out);
    TouchAction touch;
} Command;

static const char *focus(const double *numbers) {
    if (numbers[0] != 0 && numbers[0] != 1) {
        return "the focus is 0 or 1";
    }
    change_focus(numbers[0] == 1);
    return NULL;
}

static const char *rect(const double *numbers) {
    change_content_rect((Sides){(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]});
    return NULL;
}

static const char *tap(const double *numbers) {
    send_touch(activity_queue(), TOUCH_DOWN, numbers);
    wait_for_seconds(TAP_SECONDS);
    send_touch(activity_queue(), TOUCH_UP, numbers);
    return NULL;
}

static const char *key(const double *numbers) {
    send_key(activity_queue(), (int)numbers[0]);
    return NULL;
}

static void back(void) {
    send_key(activity_queue(), KEYCODE_BACK);
}

static const char *frames(const double *numbers) {
    return wait_for_frames((long)numbers[0]);
}

static const char *pass_time(const double *numbers) {
    wait_for_seconds(numbers[0]);
    return NULL;
}

static const char *idle(const double *numbers) {
    return numbers[0] < 0 ? "the time is negative" : wait_until_idle(numbers[0]);
}

static const char *unplug(UNUSED const double *numbers) {
    return unplug_and_wait();
}

static const char *clipboard(const char *json) {
    const char *text = parse_json_string(json);
    if (!text && !same(json, "null")) {
        return "the clipboard takes a JSON string or null";
    }
    java_state.clipboard = text;
    return NULL;
}

static const Command COMMANDS[] = {
    {"create", .plain = create_activity},
    {"start", ACTIVITY, .plain = start_activity},
    {"resume", ACTIVITY, .plain = resume_activity},
    {"pause", ACTIVITY, .plain = pause_activity},
    {"stop", ACTIVITY, .plain = stop_activity},
    {"destroy", ACTIVITY, .plain = destroy_activity},
    {"focus", ACTIVITY, 1, .with_numbers = focus},
    {"queue", ACTIVITY | NO_QUEUE, .plain = create_queue},
    {"window", ACTIVITY | NO_WINDOW | POSITIVE_SIZE, 2, .with_size = create_window},
    {"resize", WINDOW | POSITIVE_SIZE, 2, .with_size = resize_window},
    {"redraw", WINDOW, .plain = redraw_window},
    {"nowindow", WINDOW, .plain = destroy_window},
    {"rect", ACTIVITY, 4, .with_numbers = rect},
    {"config", ACTIVITY, .plain = change_configuration},
    {"lowmemory", ACTIVITY, .plain = warn_of_low_memory},

    {"launch", POSITIVE_SIZE, 2, .with_size = launch_app},
    {"leave", WINDOW, .plain = leave_app},
    {"return", ACTIVITY | NO_WINDOW | POSITIVE_SIZE, 2, .with_size = return_to_app},
    {"rotate", WINDOW, .plain = rotate_phone},

    {"down", QUEUE, 2, .touch = TOUCH_DOWN},
    {"move", QUEUE, 2, .touch = TOUCH_MOVE},
    {"up", QUEUE, 2, .touch = TOUCH_UP},
    {"cancel", QUEUE, 2, .touch = TOUCH_CANCEL},
    {"down2", QUEUE, 4, .touch = TOUCH_SECOND_DOWN},
    {"up2", QUEUE, 4, .touch = TOUCH_SECOND_UP},
    {"tap", QUEUE, 2, .with_numbers = tap},
    {"key", QUEUE, 1, .with_numbers = key},
    {"back", QUEUE, .plain = back},

    {"frames", .number_count = 1, .with_numbers = frames},
    {"sleep", .number_count = 1, .with_numbers = pass_time},
    {"idle", .number_count = 1, .with_numbers = idle},
    {"shot", .with_text = save_screen},
    {"look", WINDOW, .with_text = look},

    {"set", .with_text = change_setting},
    {"clipboard", .with_text = clipboard},
    {"intent", .with_text = deliver_intent},
    {"pick", .with_text = answer_picker},
    {"choose", .plain = choose_app},
    {"unplug", .with_numbers = unplug},
    {"state", .write_result = write_state},
};

static const Command *find_command(const char *line) {
    for (size_t i = 0; i < COUNT(COMMANDS); i++) {
        if (first_word_is(line, COMMANDS[i].name)) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static const char *unmet_need(int needs, const double *numbers) {
    if (needs & ACTIVITY && !has_activity()) {
        return "there is no activity";
    }
    if (needs & (activity_window() ? NO_WINDOW : WINDOW)) {
        return activity_window() ? "there is a window already" : "there is no window";
    }
    if (needs & (activity_queue() ? NO_QUEUE : QUEUE)) {
        return activity_queue() ? "there is an input queue already" : "there is no input queue";
    }
    if (needs & POSITIVE_SIZE && (numbers[0] < 1 || numbers[1] < 1)) {
        return "the size is not positive";
    }
    return NULL;
}

static const char *run(const Command *command, const char *arguments) {
    double numbers[MOST_NUMBERS] = {0};
    if (!command->with_text && !parse_numbers(arguments, numbers, command->number_count)) {
        return "the arguments are not the numbers that the command takes";
    }
    const char *error = unmet_need(command->needs, numbers);
    if (error) {
        return error;
    }
    if (command->with_text) {
        return command->with_text(arguments);
    }
    if (command->with_numbers) {
        return command->with_numbers(numbers);
    }
    if (command->with_size) {
        command->with_size((int)numbers[0], (int)numbers[1]);
    } else if (command->plain) {
        command->plain();
    } else if (!command->write_result) {
        send_touch(activity_queue(), command->touch, numbers);
    }
    return NULL;
}

void answer_command(const char *line, FILE *out) {
    say("> %.200s", line);
    const Command *command = find_command(line);
    const char *error = command ? run(command, after_first_word(line)) : "unknown command";
    if (error) {
        say("error %s", error);
        fprintf(out, "error %s", error);
    } else if (command->write_result) {
        fputs("ok ", out);
        command->write_result(out);
    } else {
        fputs("ok", out);
    }
    fputc('\n', out);
    fflush(out);
}
