#include "jni_calls.h"

#include "java_threads.h"
#include "main_thread.h"

enum {
    MOST_ARGUMENTS = 4
};

static bool is_reference_type(const char *type) {
    return *type == 'L' || *type == '[';
}

// Every array here is one of objects.
static const char *after_type(const char *type) {
    return is_reference_type(type) ? strchr(type, ';') + 1 : type + 1;
}

// Gives a new text. An array's class has its whole type for a name.
static char *class_of_type(const char *type) {
    size_t length = after_type(type) - type;
    return *type == '[' ? strndup(type, length) : strndup(type + 1, length - strlen("L;"));
}

static Value read_argument(const Member *member, const char *type, jvalue argument) {
    if (!is_reference_type(type)) {
        return (Value){.integer = *type == 'Z' ? argument.z : argument.i};
    }
    Object *object = dereference(argument.l);
    char *wanted = class_of_type(type);
    if (object && !is_subclass(object->class, wanted)) {
        fault("JNI: %s is given a %s for a %s", member->name, object->class, wanted);
    }
    free(wanted);
    return (Value){.object = object};
}

// Gives the rest of the signature, which is the type of the result.
static const char *read_arguments(const Member *member, const jvalue *arguments, Value *values) {
    const char *type = member->signature;
    if (*type != '(') {
        return type;
    }
    for (type++; *type != ')'; type = after_type(type)) {
        if (!arguments) {
            fault("JNI: %s is given no arguments", member->name);
            finish(EXIT_FAULTS);
        }
        *values++ = read_argument(member, type, *arguments++);
    }
    return type + 1;
}

static Value default_answer(const char *type) {
    if (!is_reference_type(type)) {
        return (Value){.integer = 0};
    }
    char *class = class_of_type(type);
    Object *object = new_object(class, NULL);
    free(class);
    return (Value){.object = object};
}

static jvalue to_jvalue(Value value, const char *type) {
    if (is_reference_type(type)) {
        return (jvalue){.l = new_local(value.object)};
    }
    // On a little-endian machine the narrower integers are the start of the widest.
    return *type == 'F' ? (jvalue){.f = value.real} : (jvalue){.j = value.integer};
}

jvalue call_member(const Member *member, jobject receiver, const jvalue *arguments, char result_kind,
                   bool is_static) {
    counts.java_calls++;
    if (phone.verbose) {
        say("java %s.%s", member->class, member->name);
    }
    Object *self = dereference(receiver);
    if (!self || (bool)(member->flags & STATIC) != is_static ||
        !is_subclass(is_static ? self->text : self->class, member->class)) {
        fault("JNI: %s on the wrong receiver", member->name);
        return (jvalue){0};
    }
    if (member->flags & MAIN_THREAD_ONLY && !is_main_thread()) {
        fault("%s.%s from a thread other than the main one", member->class, member->name);
    }
    Value values[MOST_ARGUMENTS];
    const char *result_type = read_arguments(member, arguments, values);
    if ((is_reference_type(result_type) ? 'L' : *result_type) != result_kind) {
        fault("JNI: %s gives %s, but is asked for %c", member->name, result_type, result_kind);
    }
    Value result = member->answer ? member->answer((Call){self, values}) : default_answer(result_type);
    return to_jvalue(result, result_type);
}
