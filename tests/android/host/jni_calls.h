// A call of a method or a read of a field, checked against the member's signature.
#pragma once

#include "java.h"

#include <jni.h>

// `result_kind` is the letter in a signature of the type that the caller expects, with L for an array too.
jvalue call_member(const Member *member, jobject receiver, const jvalue *arguments, char result_kind,
                   bool is_static);
