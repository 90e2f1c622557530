// The JavaVM: which threads are attached, and the references and the exception that each holds.
#pragma once

#include "java.h"

#include <jni.h>

// Attaches the calling thread, for good.
void start_java(void);
JavaVM *java_vm(void);
JNIEnv *own_env(void);

// Each gives NULL for NULL.
jobject new_local(Object *object);
jobject new_global(Object *object);
Object *dereference(jobject reference);

void delete_local(jobject reference);
void delete_global(jobject reference);
void push_local_frame(void);
void pop_local_frame(void);

void throw_exception(const char *class, const char *message);
Object *pending_exception(void);
void clear_exception(void);

// What happens when the native method of that name returns.
void return_to_java(const char *method);
