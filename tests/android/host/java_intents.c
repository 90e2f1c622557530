// Intents, the share sheet and the document picker, and the app's own class, android/GameActivity.smali.
// The signatures and constants are from core/api/current.txt in AOSP's frameworks/base, not from the game.
#include "java_intents.h"

#include "java_android.h"
#include "java_threads.h"
#include "main_thread.h"
#include "text.h"

#include <fcntl.h>
#include <unistd.h>

#define DESCRIPTOR "android/os/ParcelFileDescriptor"
#define INTENT "android/content/Intent"
#define PENDING "android/app/PendingIntent"
#define SENDER "android/content/IntentSender"
#define URI "android/net/Uri"

#define ACTION_SEND "android.intent.action.SEND"

enum {
    FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY = 0x00100000,
    // A request's code outlives the process in Android. The host starts afresh, and assumes the game's.
    PICKER_AFTER_A_KILL = 1,
};

static const Value NOTHING;

// The fields of the app's class.
static Object *incoming, *answer;
static int answered;
// The codes under which the picker and the share sheet will answer.
static atomic_int picker_code = PICKER_AFTER_A_KILL, chooser_code;

const Class INTENT_CLASSES[] = {
    {.name = GAME_ACTIVITY, .parent = "android/app/NativeActivity"},
    {.name = DESCRIPTOR},
    {.name = INTENT},
    {.name = PENDING},
    {.name = SENDER},
    {.name = URI},
    {0},
};

const char *deliver_intent(const char *arguments) {
    const char *text = parse_json_string(after_first_word(arguments));
    incoming = new_object(INTENT, NULL);
    if (first_word_is(arguments, "send")) {
        incoming->intent.action = ACTION_SEND;
        incoming->intent.extra_text = text;
    } else {
        incoming->intent.action = "android.intent.action.VIEW";
        incoming->text = text;
    }
    incoming->number = first_word_is(arguments, "recents") ? FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY : 0;
    return NULL;
}

const char *answer_picker(const char *path) {
    answered = picker_code;
    answer = same(path, "nothing") ? NULL : new_object(INTENT, path);
    return NULL;
}

void choose_app(void) {
    answered = chooser_code;
    answer = new_object(INTENT, NULL);
}

static Value take_intent(UNUSED Call call) {
    Value taken = {.object = incoming};
    incoming = NULL;
    return taken;
}

static Value take_request(UNUSED Call call) {
    Value taken = {.integer = answered};
    answered = 0;
    return taken;
}

static Value get_answer(UNUSED Call call) {
    return (Value){.object = answer};
}

static Value init_intent(Call call) {
    call.self->intent.action = text_argument(call, 0);
    return NOTHING;
}

static Value set_type(Call call) {
    call.self->intent.type = text_argument(call, 0);
    return (Value){.object = call.self};
}

static Value put_extra(Call call) {
    if (same(text_argument(call, 0), "android.intent.extra.TEXT")) {
        call.self->intent.extra_text = text_argument(call, 1);
    }
    return (Value){.object = call.self};
}

static Value get_action(Call call) {
    return string_value(call.self->intent.action);
}

static Value get_extra(Call call) {
    return string_value(
        same(text_argument(call, 0), "android.intent.extra.TEXT") ? call.self->intent.extra_text : NULL);
}

static Value get_text(Call call) {
    return string_value(call.self->text);
}

static Value get_number(Call call) {
    return (Value){.integer = call.self->number};
}

static Value numbered(const char *class, int number) {
    Object *object = new_object(class, NULL);
    object->number = number;
    return (Value){.object = object};
}

static Value create_pending_result(Call call) {
    return numbered(PENDING, (int)call.arguments[0].integer);
}

static Value get_sender(Call call) {
    return numbered(SENDER, call.self->number);
}

static Value create_chooser(Call call) {
    const Object *sender = call.arguments[2].object;
    Value chooser = numbered(INTENT, sender ? sender->number : 0);
    chooser.object->intent.target = call.arguments[0].object;
    return chooser;
}

static Value share(Call call) {
    const Object *target = call.arguments[0].object->intent.target;
    if (!phone.share) {
        // What Instrumentation.java makes of a transaction that is too large.
        throw_exception("java/lang/RuntimeException", "Failure from system");
    } else if (target && same(target->intent.action, ACTION_SEND) &&
               same(target->intent.type, "text/plain")) {
        java_state.shared = target->intent.extra_text;
        chooser_code = call.arguments[0].object->number;
    }
    return NOTHING;
}

static Value open_picker(Call call) {
    java_state.picker = call.arguments[0].object->intent.action;
    picker_code = (int)call.arguments[1].integer;
    return NOTHING;
}

static Value parse_uri(Call call) {
    return (Value){.object = new_object(URI, text_argument(call, 0))};
}

static Value open_document(Call call) {
    if (is_main_thread()) {
        fault("a document is opened on the main thread, which its provider may block");
    }
    int flags = same(text_argument(call, 1), "wt") ? O_WRONLY | O_CREAT | O_TRUNC : O_RDONLY;
    int descriptor = open(text_argument(call, 0), flags, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        throw_exception("java/lang/RuntimeException", "no such document");
        return NOTHING;
    }
    return numbered(DESCRIPTOR, descriptor);
}

static Value close_document(Call call) {
    if (close(call.self->number) != 0) {
        fault("a document's descriptor is closed twice");
    }
    return NOTHING;
}

const Member INTENT_MEMBERS[] = {
    {GAME_ACTIVITY, "takeIntent", "()L" INTENT ";", take_intent, MAIN_THREAD_ONLY},
    {GAME_ACTIVITY, "takeRequest", "()I", take_request, MAIN_THREAD_ONLY},
    {GAME_ACTIVITY, "getAnswer", "()L" INTENT ";", get_answer, MAIN_THREAD_ONLY},

    {CONTEXT, "startActivity", "(L" INTENT ";)V", share, 0},
    {ACTIVITY_CLASS, "startActivityForResult", "(L" INTENT ";I)V", open_picker, MAIN_THREAD_ONLY},
    {ACTIVITY_CLASS, "createPendingResult", "(IL" INTENT ";I)L" PENDING ";", create_pending_result, 0},
    {PENDING, "getIntentSender", "()L" SENDER ";", get_sender, 0},

    {INTENT, "<init>", "()V", NULL, 0},
    {INTENT, "<init>", "(" STRING ")V", init_intent, 0},
    {INTENT, "addCategory", "(" STRING ")L" INTENT ";", NULL, 0},
    {INTENT, "createChooser", "(L" INTENT ";Ljava/lang/CharSequence;L" SENDER ";)L" INTENT ";",
     create_chooser, STATIC},
    {INTENT, "getAction", "()" STRING, get_action, 0},
    {INTENT, "getCharSequenceExtra", "(" STRING ")Ljava/lang/CharSequence;", get_extra, 0},
    {INTENT, "getDataString", "()" STRING, get_text, 0},
    {INTENT, "getFlags", "()I", get_number, 0},
    {INTENT, "putExtra", "(" STRING STRING ")L" INTENT ";", put_extra, 0},
    {INTENT, "setType", "(" STRING ")L" INTENT ";", set_type, 0},

    {URI, "parse", "(" STRING ")L" URI ";", parse_uri, STATIC},
    {RESOLVER, "openFileDescriptor", "(L" URI ";" STRING ")L" DESCRIPTOR ";", open_document, 0},
    {DESCRIPTOR, "checkError", "()V", NULL, 0},
    {DESCRIPTOR, "close", "()V", close_document, 0},
    {DESCRIPTOR, "getFd", "()I", get_number, 0},
    {0},
};
