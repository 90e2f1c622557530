#include "jni_functions.h"

#include "java_threads.h"
#include "jni_calls.h"
#include "loader.h"
#include "modified_utf8.h"

static void check_thread(JNIEnv *env, const char *function) {
    if (env != own_env()) {
        fault("JNI: %s with another thread's JNIEnv", function);
        finish(EXIT_FAULTS);
    }
}

// For all but the few functions that JNI allows while an exception is pending.
static void check(JNIEnv *env, const char *function) {
    check_thread(env, function);
    if (pending_exception()) {
        fault("JNI: %s with a pending exception", function);
    }
}

static const Object *expect(jobject reference, const char *class) {
    const Object *object = dereference(reference);
    if (!object || !is_subclass(object->class, class)) {
        fault("JNI: %s is given for a %s", object ? object->class : "null", class);
        finish(EXIT_FAULTS);
    }
    return object;
}

static const char *name_of(jclass class) {
    return expect(class, "java/lang/Class")->text;
}

#define LOOK_UP(function, Id, is_static)                                                                     \
    static Id function(JNIEnv *env, jclass owner, const char *name, const char *signature) {                 \
        check(env, __func__);                                                                                \
        return (Id)find_member(name_of(owner), name, signature, is_static);                                  \
    }

LOOK_UP(GetMethodID, jmethodID, false)
LOOK_UP(GetStaticMethodID, jmethodID, true)
LOOK_UP(GetFieldID, jfieldID, false)
LOOK_UP(GetStaticFieldID, jfieldID, true)

#define CALL(function, Result, part, kind, is_static)                                                        \
    static Result function(JNIEnv *env, jobject receiver, jmethodID id, const jvalue *arguments) {           \
        check(env, __func__);                                                                                \
        return call_member((const Member *)id, receiver, arguments, kind, is_static).part;                   \
    }

CALL(CallObjectMethodA, jobject, l, 'L', false)
CALL(CallBooleanMethodA, jboolean, z, 'Z', false)
CALL(CallFloatMethodA, jfloat, f, 'F', false)
CALL(CallStaticBooleanMethodA, jboolean, z, 'Z', true)
CALL(CallIntMethodA, jint, i, 'I', false)
CALL(CallStaticObjectMethodA, jobject, l, 'L', true)
CALL(CallStaticIntMethodA, jint, i, 'I', true)

#define GET(function, Result, part, kind, is_static)                                                         \
    static Result function(JNIEnv *env, jobject receiver, jfieldID id) {                                     \
        check(env, __func__);                                                                                \
        return call_member((const Member *)id, receiver, NULL, kind, is_static).part;                        \
    }

GET(GetIntField, jint, i, 'I', false)
GET(GetFloatField, jfloat, f, 'F', false)
GET(GetStaticObjectField, jobject, l, 'L', true)

static void CallVoidMethodA(JNIEnv *env, jobject receiver, jmethodID id, const jvalue *arguments) {
    check(env, __func__);
    call_member((const Member *)id, receiver, arguments, 'V', false);
}

static jobject NewObjectA(JNIEnv *env, jclass class, jmethodID constructor, const jvalue *arguments) {
    check(env, __func__);
    jobject object = new_local(new_object(name_of(class), NULL));
    call_member((const Member *)constructor, object, arguments, 'V', false);
    return object;
}

static jint GetVersion(UNUSED JNIEnv *env) {
    return JNI_VERSION_1_6;
}

static jint GetJavaVM(UNUSED JNIEnv *env, JavaVM **vm) {
    *vm = java_vm();
    return JNI_OK;
}

static jclass FindClass(JNIEnv *env, const char *name) {
    check(env, __func__);
    return new_local(find_class(name));
}

static jclass GetObjectClass(JNIEnv *env, jobject object) {
    check(env, __func__);
    return new_local(find_class(expect(object, "java/lang/Object")->class));
}

static jboolean IsInstanceOf(JNIEnv *env, jobject object, jclass class) {
    check(env, __func__);
    return !object || is_subclass(dereference(object)->class, name_of(class));
}

static jboolean IsAssignableFrom(JNIEnv *env, jclass class, jclass ancestor) {
    check(env, __func__);
    return is_subclass(name_of(class), name_of(ancestor));
}

static jboolean IsSameObject(JNIEnv *env, jobject a, jobject b) {
    check_thread(env, __func__);
    return dereference(a) == dereference(b);
}

static jobject NewGlobalRef(JNIEnv *env, jobject object) {
    check(env, __func__);
    return new_global(dereference(object));
}

static jobject NewLocalRef(JNIEnv *env, jobject object) {
    check(env, __func__);
    return new_local(dereference(object));
}

static void DeleteGlobalRef(JNIEnv *env, jobject reference) {
    check_thread(env, __func__);
    delete_global(reference);
}

static void DeleteLocalRef(JNIEnv *env, jobject reference) {
    check_thread(env, __func__);
    delete_local(reference);
}

static jint EnsureLocalCapacity(JNIEnv *env, UNUSED jint capacity) {
    check_thread(env, __func__);
    return JNI_OK;
}

static jint PushLocalFrame(JNIEnv *env, UNUSED jint capacity) {
    check_thread(env, __func__);
    push_local_frame();
    return JNI_OK;
}

static jobject PopLocalFrame(JNIEnv *env, jobject result) {
    check_thread(env, __func__);
    Object *kept = dereference(result);
    pop_local_frame();
    return new_local(kept);
}

static jboolean ExceptionCheck(JNIEnv *env) {
    check_thread(env, __func__);
    return pending_exception() != NULL;
}

static jthrowable ExceptionOccurred(JNIEnv *env) {
    check_thread(env, __func__);
    return new_local(pending_exception());
}

static void ExceptionClear(JNIEnv *env) {
    check_thread(env, __func__);
    clear_exception();
}

// The only arrays are stack traces, which are empty.
static jsize GetArrayLength(JNIEnv *env, jarray array) {
    check(env, __func__);
    expect(array, "[Ljava/lang/StackTraceElement;");
    return 0;
}

static jstring NewStringUTF(JNIEnv *env, const char *modified) {
    check(env, __func__);
    char *text = from_modified_utf8(modified);
    jstring string = new_local(string_value(text).object);
    free(text);
    return string;
}

// Against JNI's standard, ART gives a character beyond U+FFFF as plain UTF-8 (libdexfile/dex/utf.cc, API 30).
static const char *GetStringUTFChars(JNIEnv *env, jstring string, jboolean *is_copy) {
    check(env, __func__);
    if (is_copy) {
        *is_copy = true;
    }
    return copy_text(expect(string, "java/lang/String")->text);
}

static void ReleaseStringUTFChars(JNIEnv *env, UNUSED jstring string, const char *text) {
    check_thread(env, __func__);
    free((char *)text);
}

static void missing_function(void) {
    die("no stand-in for the JNI function called from +%#tx",
        (char *)__builtin_return_address(0) - game.base);
}

#define OFFER(function) .function = (function)

JNIEnv make_jni_functions(void) {
    static union {
        struct JNINativeInterface_ named;
        void *slots[sizeof(struct JNINativeInterface_) / sizeof(void *)];
    } table = {{
        OFFER(CallBooleanMethodA),
        OFFER(CallFloatMethodA),
        OFFER(CallIntMethodA),
        OFFER(CallObjectMethodA),
        OFFER(CallStaticBooleanMethodA),
        OFFER(CallStaticIntMethodA),
        OFFER(CallStaticObjectMethodA),
        OFFER(CallVoidMethodA),
        OFFER(DeleteGlobalRef),
        OFFER(DeleteLocalRef),
        OFFER(EnsureLocalCapacity),
        OFFER(ExceptionCheck),
        OFFER(ExceptionClear),
        OFFER(ExceptionOccurred),
        OFFER(FindClass),
        OFFER(GetArrayLength),
        OFFER(GetFieldID),
        OFFER(GetFloatField),
        OFFER(GetIntField),
        OFFER(GetJavaVM),
        OFFER(GetMethodID),
        OFFER(GetObjectClass),
        OFFER(GetStaticFieldID),
        OFFER(GetStaticMethodID),
        OFFER(GetStaticObjectField),
        OFFER(GetStringUTFChars),
        OFFER(GetVersion),
        OFFER(IsAssignableFrom),
        OFFER(IsInstanceOf),
        OFFER(IsSameObject),
        OFFER(NewGlobalRef),
        OFFER(NewLocalRef),
        OFFER(NewObjectA),
        OFFER(NewStringUTF),
        OFFER(PopLocalFrame),
        OFFER(PushLocalFrame),
        OFFER(ReleaseStringUTFChars),
    }};
    for (size_t i = 0; i < COUNT(table.slots); i++) {
        if (!table.slots[i]) {
            table.slots[i] = missing_function;
        }
    }
    return &table.named;
}
