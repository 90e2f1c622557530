// Java's classes and objects, as far as the game and its libraries use them.
#pragma once

#include "phone.h"

#define ACTIVITY_CLASS "android/app/Activity"
#define CONTEXT "android/content/Context"
#define RESOLVER "android/content/ContentResolver"
#define STRING "Ljava/lang/String;"

typedef struct {
    const char *name;
    const char *parent; // Its superclass or its one interface that matters, other than Object.
} Class;

// Never freed, so that a stale reference is noticed rather than a crash.
typedef struct Object {
    const char *class;
    const char *text; // A String's content in UTF-8, a Class's name or a Throwable's message, or a URI.
    int number;       // An Intent's flags, a request's code or a file descriptor.
    union {
        Sides insets;
        struct {
            const char *action, *type, *extra_text;
            const struct Object *target;
        } intent;
    };
} Object;

typedef union {
    Object *object;
    int64_t integer; // Also a boolean.
    float real;
} Value;

typedef struct {
    Object *self;
    const Value *arguments;
} Call;

enum {
    STATIC = 1,
    MAIN_THREAD_ONLY = 2,
};

// A method, a constructor or a field.
typedef struct {
    const char *class, *name, *signature;
    // Without one, the member gives zero or a new object of its type.
    Value (*answer)(Call call);
    int flags;
} Member;

// Each of these tables ends with an empty entry.
extern const Class JAVA_LANG_CLASSES[], ANDROID_CLASSES[], INTENT_CLASSES[];
extern const Member JAVA_LANG_MEMBERS[], ANDROID_MEMBERS[], INTENT_MEMBERS[];

Object *new_object(const char *class, const char *text);
// A String, or null for NULL.
Value string_value(const char *text);
// The text of that argument, or NULL for null.
const char *text_argument(Call call, int index);
bool is_subclass(const char *class, const char *ancestor);

// What is not in the tables is a fault, and throws.
Object *find_class(const char *name);
const Member *find_member(const char *class, const char *name, const char *signature, bool is_static);
