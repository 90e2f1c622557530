// The package java.lang. The jni crate looks up all the members that it binds of a class when it first
// touches one, so most of these are never called. The signatures are those of api/current.txt in AOSP's
// frameworks/base, API 29.
#include "java.h"

#define CHAR_SEQUENCE "java/lang/CharSequence"
#define CLASS "java/lang/Class"
#define CLASS_LOADER "java/lang/ClassLoader"
#define STACK_ELEMENT "java/lang/StackTraceElement"
#define THREAD "java/lang/Thread"
#define THROWABLE "java/lang/Throwable"

const Class JAVA_LANG_CLASSES[] = {
    {.name = "java/lang/Object"},
    {.name = CHAR_SEQUENCE},
    {.name = "java/lang/String", .parent = CHAR_SEQUENCE},
    {.name = CLASS},
    {.name = CLASS_LOADER},
    {.name = THREAD},
    {.name = STACK_ELEMENT},
    {.name = "[L" STACK_ELEMENT ";"},
    {.name = THROWABLE},
    {.name = "java/lang/RuntimeException", .parent = THROWABLE},
    {.name = "java/lang/LinkageError", .parent = THROWABLE},
    {.name = "java/lang/NoClassDefFoundError", .parent = "java/lang/LinkageError"},
    {.name = "java/lang/NoSuchFieldError", .parent = "java/lang/LinkageError"},
    {.name = "java/lang/NoSuchMethodError", .parent = "java/lang/LinkageError"},
    {0},
};

static char *replace_all(const char *text, char old, char replacement) {
    char *copy = copy_text(text);
    for (char *at = strchr(copy, old); at; at = strchr(at, old)) {
        *at = replacement;
    }
    return copy;
}

static Value own_text(Call call) {
    return string_value(call.self->text ? call.self->text : call.self->class);
}

static Value class_name(Call call) {
    char *dotted = replace_all(call.self->text, '/', '.');
    Value name = string_value(dotted);
    free(dotted);
    return name;
}

static Value load_class(Call call) {
    char *name = replace_all(call.arguments[0].object->text, '.', '/');
    Object *class = find_class(name);
    free(name);
    return (Value){.object = class};
}

const Member JAVA_LANG_MEMBERS[] = {
    {"java/lang/Object", "toString", "()" STRING, own_text, 0},
    {"java/lang/String", "intern", "()" STRING, own_text, 0},

    {CHAR_SEQUENCE, "charAt", "(I)C", NULL, 0},
    {CHAR_SEQUENCE, "length", "()I", NULL, 0},
    {CHAR_SEQUENCE, "subSequence", "(II)L" CHAR_SEQUENCE ";", NULL, 0},

    {CLASS, "forName", "(" STRING ")L" CLASS ";", load_class, STATIC},
    {CLASS, "forName", "(" STRING "ZL" CLASS_LOADER ";)L" CLASS ";", load_class, STATIC},
    {CLASS, "getClassLoader", "()L" CLASS_LOADER ";", NULL, 0},
    {CLASS, "getName", "()" STRING, class_name, 0},

    {CLASS_LOADER, "getSystemClassLoader", "()L" CLASS_LOADER ";", NULL, STATIC},
    {CLASS_LOADER, "loadClass", "(" STRING ")L" CLASS ";", load_class, 0},

    {THREAD, "currentThread", "()L" THREAD ";", NULL, STATIC},
    {THREAD, "getContextClassLoader", "()L" CLASS_LOADER ";", NULL, 0},
    {THREAD, "getId", "()J", NULL, 0},
    {THREAD, "getName", "()" STRING, own_text, 0},
    {THREAD, "setContextClassLoader", "(L" CLASS_LOADER ";)V", NULL, 0},
    {THREAD, "setName", "(" STRING ")V", NULL, 0},

    {THROWABLE, "addSuppressed", "(L" THROWABLE ";)V", NULL, 0},
    {THROWABLE, "getCause", "()L" THROWABLE ";", NULL, 0},
    {THROWABLE, "getMessage", "()" STRING, own_text, 0},
    {THROWABLE, "getStackTrace", "()[L" STACK_ELEMENT ";", NULL, 0},
    {THROWABLE, "getSuppressed", "()[L" THROWABLE ";", NULL, 0},

    {STACK_ELEMENT, "getClassName", "()" STRING, own_text, 0},
    {STACK_ELEMENT, "getFileName", "()" STRING, own_text, 0},
    {STACK_ELEMENT, "getLineNumber", "()I", NULL, 0},
    {STACK_ELEMENT, "getMethodName", "()" STRING, own_text, 0},
    {STACK_ELEMENT, "isNativeMethod", "()Z", NULL, 0},
    {0},
};
