#include "java_threads.h"

#include "jni_functions.h"

#include <pthread.h>

typedef struct Thread Thread;

// Never freed, so that every use of a deleted one is noticed.
typedef struct Reference {
    Object *object;
    Thread *owner; // NULL for a global one.
    int frame;
    bool deleted;
    struct Reference *older;
} Reference;

struct Thread {
    JNIEnv env;
    int frame;
    Reference *newest;
    Object *exception;
    bool ending;
};

static _Thread_local Thread *own_thread;
static pthread_key_t attachment;
static JNIEnv functions;

JNIEnv *own_env(void) {
    return own_thread ? &own_thread->env : NULL;
}

jobject new_local(Object *object) {
    if (!object) {
        return NULL;
    }
    Reference *reference = allocate(sizeof *reference);
    *reference = (Reference){object, own_thread, own_thread->frame, .older = own_thread->newest};
    own_thread->newest = reference;
    counts.local_refs++;
    return (jobject)reference;
}

jobject new_global(Object *object) {
    if (!object) {
        return NULL;
    }
    Reference *reference = allocate(sizeof *reference);
    reference->object = object;
    counts.global_refs++;
    return (jobject)reference;
}

Object *dereference(jobject handle) {
    const Reference *reference = (Reference *)handle;
    if (!reference) {
        return NULL;
    }
    if (reference->deleted) {
        fault("JNI: a deleted reference to %s is used", reference->object->class);
    }
    if (reference->owner && reference->owner != own_thread) {
        fault("JNI: another thread's reference to %s is used", reference->object->class);
    }
    return reference->object;
}

static void delete_reference(Reference *reference) {
    if (reference->deleted) {
        return;
    }
    reference->deleted = true;
    if (reference->owner) {
        counts.local_refs--;
    } else {
        counts.global_refs--;
    }
}

static void delete_checked(jobject handle, bool is_local) {
    Reference *reference = (Reference *)handle;
    if (!dereference(handle)) {
        return;
    }
    if ((reference->owner != NULL) != is_local) {
        fault("JNI: a reference is deleted as a %s one, which it is not", is_local ? "local" : "global");
    }
    delete_reference(reference);
}

void delete_local(jobject reference) {
    delete_checked(reference, true);
}

void delete_global(jobject reference) {
    delete_checked(reference, false);
}

static void delete_locals_from(int frame) {
    while (own_thread->newest && own_thread->newest->frame >= frame) {
        delete_reference(own_thread->newest);
        own_thread->newest = own_thread->newest->older;
    }
}

void push_local_frame(void) {
    own_thread->frame++;
}

void pop_local_frame(void) {
    if (own_thread->frame == 0) {
        fault("JNI: PopLocalFrame without PushLocalFrame");
        return;
    }
    delete_locals_from(own_thread->frame--);
}

void throw_exception(const char *class, const char *message) {
    say("Java throws %s: %s", class, message);
    own_thread->exception = new_object(class, message);
}

Object *pending_exception(void) {
    return own_thread->exception;
}

void clear_exception(void) {
    own_thread->exception = NULL;
}

void return_to_java(const char *method) {
    if (own_thread->exception) {
        fault("JNI: %s leaves a %s uncaught", method, own_thread->exception->class);
        clear_exception();
    }
    delete_locals_from(0);
    own_thread->frame = 0;
}

static jint get_env(UNUSED JavaVM *vm, void **env, UNUSED jint version) {
    *env = own_env();
    return own_thread ? JNI_OK : JNI_EDETACHED;
}

static jint attach_thread(UNUSED JavaVM *vm, void **env, UNUSED void *options) {
    if (!own_thread) {
        own_thread = allocate(sizeof *own_thread);
        own_thread->env = functions;
        pthread_setspecific(attachment, own_thread);
        counts.attaches++;
    }
    *env = own_env();
    return JNI_OK;
}

static jint detach_thread(UNUSED JavaVM *vm) {
    if (!own_thread) {
        return JNI_ERR;
    }
    return_to_java("a thread that detaches");
    own_thread = NULL;
    pthread_setspecific(attachment, NULL);
    return JNI_OK;
}

// As in ART (runtime/thread.cc, API 30), the thread's other destructors get one round in which to detach it.
static void check_detached(void *data) {
    Thread *thread = data;
    if (thread->ending) {
        fault("JNI: a thread ends while attached");
    } else {
        thread->ending = true;
        pthread_setspecific(attachment, thread);
    }
}

JavaVM *java_vm(void) {
    static const struct JNIInvokeInterface_ TABLE = {
        .GetEnv = get_env,
        .AttachCurrentThread = attach_thread,
        .AttachCurrentThreadAsDaemon = attach_thread,
        .DetachCurrentThread = detach_thread,
    };
    static JavaVM vm = &TABLE;
    return &vm;
}

void start_java(void) {
    functions = make_jni_functions();
    pthread_key_create(&attachment, check_detached);
    void *env;
    attach_thread(java_vm(), &env, NULL);
}
