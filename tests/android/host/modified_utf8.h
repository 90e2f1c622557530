// JNI's form of text, in which a character beyond U+FFFF is two surrogates of three bytes each.
#pragma once

// Gives a new text in plain UTF-8.
char *from_modified_utf8(const char *modified);
