#include "java.h"

#include "java_threads.h"

static const Class *const CLASS_TABLES[] = {JAVA_LANG_CLASSES, ANDROID_CLASSES, INTENT_CLASSES, NULL};
static const Member *const MEMBER_TABLES[] = {JAVA_LANG_MEMBERS, ANDROID_MEMBERS, INTENT_MEMBERS, NULL};

Object *new_object(const char *class, const char *text) {
    Object *object = allocate(sizeof *object);
    object->class = copy_text(class);
    object->text = copy_text(text);
    return object;
}

Value string_value(const char *text) {
    return (Value){.object = text ? new_object("java/lang/String", text) : NULL};
}

static const Class *look_up_class(const char *name) {
    for (size_t table = 0; CLASS_TABLES[table]; table++) {
        for (const Class *entry = CLASS_TABLES[table]; entry->name; entry++) {
            if (same(entry->name, name)) {
                return entry;
            }
        }
    }
    return NULL;
}

bool is_subclass(const char *class, const char *ancestor) {
    for (const Class *step = look_up_class(class); step; step = look_up_class(step->parent)) {
        if (same(step->name, ancestor)) {
            return true;
        }
    }
    return same(ancestor, "java/lang/Object");
}

Object *find_class(const char *name) {
    if (!look_up_class(name)) {
        fault("JNI: no class %s", name);
        throw_exception("java/lang/NoClassDefFoundError", name);
        return NULL;
    }
    return new_object("java/lang/Class", name);
}

const Member *find_member(const char *class, const char *name, const char *signature, bool is_static) {
    for (size_t table = 0; MEMBER_TABLES[table]; table++) {
        for (const Member *member = MEMBER_TABLES[table]; member->name; member++) {
            if (same(member->name, name) && same(member->signature, signature) &&
                (bool)(member->flags & STATIC) == is_static && is_subclass(class, member->class)) {
                return member;
            }
        }
    }
    fault("JNI: no member %s.%s %s", class, name, signature);
    throw_exception(*signature == '(' ? "java/lang/NoSuchMethodError" : "java/lang/NoSuchFieldError", name);
    return NULL;
}

const char *text_argument(Call call, int index) {
    const Object *argument = call.arguments[index].object;
    return argument ? argument->text : NULL;
}
