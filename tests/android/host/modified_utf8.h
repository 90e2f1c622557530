// JNI's form of text, in which a character beyond U+FFFF is two surrogates of three bytes each.
#pragma once

// Each gives a new text.
char *from_modified_utf8(const char *modified);
char *to_modified_utf8(const char *text);
