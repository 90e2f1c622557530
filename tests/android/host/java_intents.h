// What other apps do to the game. Each command takes its arguments as text, and gives an error or NULL.
#pragma once

#include "java.h"

#define GAME_ACTIVITY "games/orbita/fourinorbit/GameActivity"

// "send", "view" or "recents", and a JSON string. The game gets it when its activity next resumes.
const char *deliver_intent(const char *arguments);
// The player picks the file with that path. With "nothing" they call the picker off.
const char *answer_picker(const char *path);
// The player picks an app in the share sheet.
void choose_app(void);
