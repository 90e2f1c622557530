// NativeActivity. Each function acts on the newest activity that has not been destroyed.
#pragma once

#include "input.h"
#include "phone.h"
#include "window.h"

void prepare_activities(const char *entry_point, const char *data_folder);

bool has_activity(void);
// NULL if there is none.
Window *activity_window(void);
InputQueue *activity_queue(void);

// One step each.
void create_activity(void);
void start_activity(void);
void resume_activity(void);
void pause_activity(void);
void stop_activity(void);
void destroy_activity(void);
void change_focus(bool focused);
void create_queue(void);
void create_window(int width, int height);
void resize_window(int width, int height);
void redraw_window(void);
void destroy_window(void);
void change_content_rect(Sides rect);
void change_configuration(void);
void warn_of_low_memory(void);

// The steps that Android takes for what a player does.
void launch_app(int width, int height);
void leave_app(void);
void return_to_app(int width, int height);
void rotate_phone(void);
