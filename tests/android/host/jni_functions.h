// The functions of a JNIEnv, which check their use much as Android's CheckJNI does.
#pragma once

#include <jni.h>

JNIEnv make_jni_functions(void);
