// The structures are those of android/native_activity.h, as the ndk-sys crate has them. When each callback
// comes follows AOSP's frameworks/base at API 29: core/jni/android_app_NativeActivity.cpp, and under
// core/java/android, app/NativeActivity.java, app/Activity.java, app/ActivityThread.java and
// view/ViewRootImpl.java.
#include "activity.h"

#include "assets.h"
#include "java_intents.h"
#include "java_threads.h"
#include "loader.h"
#include "main_thread.h"

typedef struct Activity Activity;

typedef struct {
    void (*onStart)(Activity *);
    void (*onResume)(Activity *);
    void *(*onSaveInstanceState)(Activity *, size_t *size);
    void (*onPause)(Activity *);
    void (*onStop)(Activity *);
    void (*onDestroy)(Activity *);
    void (*onWindowFocusChanged)(Activity *, int focused);
    void (*onNativeWindowCreated)(Activity *, Window *);
    void (*onNativeWindowResized)(Activity *, Window *);
    void (*onNativeWindowRedrawNeeded)(Activity *, Window *);
    void (*onNativeWindowDestroyed)(Activity *, Window *);
    void (*onInputQueueCreated)(Activity *, InputQueue *);
    void (*onInputQueueDestroyed)(Activity *, InputQueue *);
    void (*onContentRectChanged)(Activity *, const Sides *);
    void (*onConfigurationChanged)(Activity *);
    void (*onLowMemory)(Activity *);
} Callbacks;

struct Activity {
    // ANativeActivity, which is all that the game sees.
    Callbacks *callbacks;
    JavaVM *vm;
    JNIEnv *env;
    jobject object;
    const char *internal_data_path, *external_data_path;
    int32_t sdk_version;
    void *instance, *asset_manager;
    const char *obb_path;

    Callbacks callback_table;
    Window *window;
    InputQueue *queue;
    Sides content_rect;
    Activity *older;
};

static void (*on_create)(Activity *, void *saved_state, size_t size);
static const char *data_path;
static Activity *current;

// Android reads a callback anew for each call, and skips one that is null.
#define CALL(name, ...)                                                                                      \
    do {                                                                                                     \
        if (current->callback_table.name) {                                                                  \
            begin_native_call(#name);                                                                        \
            current->callback_table.name(current, ##__VA_ARGS__);                                            \
            end_native_call();                                                                               \
        }                                                                                                    \
    } while (0)

void ANativeActivity_finish(UNUSED Activity *activity) {
    say("ANativeActivity_finish");
}

void prepare_activities(const char *entry_point, const char *data_folder) {
    on_create = game_symbol(entry_point);
    if (!on_create) {
        die("the library does not export %s", entry_point);
    }
    data_path = data_folder;
}

bool has_activity(void) {
    return current != NULL;
}

Window *activity_window(void) {
    return current ? current->window : NULL;
}

InputQueue *activity_queue(void) {
    return current ? current->queue : NULL;
}

void create_activity(void) {
    Activity *activity = allocate(sizeof *activity);
    *activity = (Activity){
        .callbacks = &activity->callback_table,
        .vm = java_vm(),
        .env = own_env(),
        .object = new_global(new_object(GAME_ACTIVITY, NULL)),
        .internal_data_path = data_path,
        .sdk_version = phone.sdk,
        .asset_manager = asset_manager(),
        .older = current,
    };
    current = activity;
    begin_native_call("the entry point");
    on_create(activity, NULL, 0);
    end_native_call();
}

void start_activity(void) {
    CALL(onStart);
}

void resume_activity(void) {
    CALL(onResume);
}

void pause_activity(void) {
    CALL(onPause);
}

// From API 28 on, the state is saved after the stop rather than before it.
void stop_activity(void) {
    CALL(onStop);
    if (current->callback_table.onSaveInstanceState) {
        begin_native_call("onSaveInstanceState");
        free(current->callback_table.onSaveInstanceState(current, &(size_t){0}));
        end_native_call();
    }
}

// The structure is not freed, so that a late use of its reference to Java's object is a fault, not luck.
void destroy_activity(void) {
    if (current->window) {
        destroy_window();
    }
    if (current->queue) {
        CALL(onInputQueueDestroyed, current->queue);
    }
    CALL(onDestroy);
    delete_global(current->object);
    current = current->older;
}

void change_focus(bool focused) {
    CALL(onWindowFocusChanged, focused);
}

void create_queue(void) {
    current->queue = new_input_queue();
    CALL(onInputQueueCreated, current->queue);
}

void create_window(int width, int height) {
    current->window = new_window(width, height);
    CALL(onNativeWindowCreated, current->window);
}

void resize_window(int width, int height) {
    current->window->width = width;
    current->window->height = height;
    CALL(onNativeWindowResized, current->window);
}

void redraw_window(void) {
    CALL(onNativeWindowRedrawNeeded, current->window);
}

void destroy_window(void) {
    CALL(onNativeWindowDestroyed, current->window);
    abandon_window(current->window);
    current->window = NULL;
}

void change_content_rect(Sides rect) {
    current->content_rect = rect;
    CALL(onContentRectChanged, &rect);
}

void change_configuration(void) {
    CALL(onConfigurationChanged);
}

void warn_of_low_memory(void) {
    CALL(onLowMemory);
}

// One traversal of the views: the surface's size, the layout, and the drawing. A new surface is said to be
// resized too. The content is the whole window, and is reported only if that has changed.
static void lay_out_and_draw(int width, int height) {
    resize_window(width, height);
    Sides whole = {.right = width, .bottom = height};
    if (memcmp(&whole, &current->content_rect, sizeof whole) != 0) {
        change_content_rect(whole);
    }
    redraw_window();
}

static void show_window(int width, int height) {
    create_window(width, height);
    lay_out_and_draw(width, height);
    change_focus(true);
}

void launch_app(int width, int height) {
    create_activity();
    start_activity();
    resume_activity();
    create_queue();
    show_window(width, height);
}

void leave_app(void) {
    pause_activity();
    change_focus(false);
    destroy_window();
    stop_activity();
}

void return_to_app(int width, int height) {
    start_activity();
    resume_activity();
    show_window(width, height);
}

void rotate_phone(void) {
    change_configuration();
    lay_out_and_draw(current->window->height, current->window->width);
}
