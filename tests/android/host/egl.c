// libEGL.so on Mesa's surfaceless platform. A window is the lower left corner of one large pbuffer, since it
// can change its size and a pbuffer cannot.
#include "libraries.h"
#include "screen.h"

#define EGL_NO_PLATFORM_SPECIFIC_TYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>

enum {
    LONGEST_SIDE = 2400,
    MOST_ATTRIBUTES = 64,
};

static Window *window;
static EGLSurface window_surface;

static void *mesa_symbol(const char *name) {
    static void *_Atomic mesa;
    if (!mesa) {
        mesa = dlopen("libEGL.so.1", RTLD_NOW);
    }
    if (!mesa) {
        die("%s", dlerror());
    }
    return dlsym(mesa, name);
}

#define EGL(function) ((typeof(function) *)mesa_symbol(#function))
#define GL(function) ((typeof(function) *)EGL(eglGetProcAddress)(#function))

static EGLDisplay get_display(UNUSED void *native_display) {
    return EGL(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
}

// Hides Mesa's other platforms and desktop OpenGL, which wgpu would prefer.
static const char *query_string(EGLDisplay display, EGLint name) {
    if (display == EGL_NO_DISPLAY && name == EGL_EXTENSIONS) {
        return "EGL_EXT_client_extensions EGL_EXT_platform_base EGL_KHR_platform_android";
    }
    return name == EGL_CLIENT_APIS ? "OpenGL_ES" : EGL(eglQueryString)(display, name);
}

static EGLBoolean choose_config(EGLDisplay display, const EGLint *asked, EGLConfig *configs, EGLint room,
                                EGLint *count) {
    EGLint attributes[MOST_ATTRIBUTES] = {EGL_RED_SIZE, 8};
    size_t length = 2;
    for (; *asked != EGL_NONE && length + 2 < COUNT(attributes); asked += 2) {
        if (*asked != EGL_NATIVE_RENDERABLE) {
            attributes[length++] = asked[0];
            attributes[length++] = asked[0] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : asked[1];
        }
    }
    attributes[length] = EGL_NONE;
    return EGL(eglChooseConfig)(display, attributes, configs, room, count);
}

static EGLint colour_space_in(const EGLint *attributes) {
    for (; attributes && *attributes != EGL_NONE; attributes += 2) {
        if (attributes[0] == EGL_GL_COLORSPACE) {
            return attributes[1];
        }
    }
    return EGL_GL_COLORSPACE_LINEAR;
}

static EGLSurface create_window_surface(EGLDisplay display, EGLConfig config, Window *target,
                                        const EGLint *asked) {
    if (!connect_window(target)) {
        return EGL_NO_SURFACE;
    }
    EGLint attributes[] = {
        EGL_WIDTH,         LONGEST_SIDE,           EGL_HEIGHT, LONGEST_SIDE,
        EGL_GL_COLORSPACE, colour_space_in(asked), EGL_NONE,
    };
    window = target;
    window_surface = EGL(eglCreatePbufferSurface)(display, config, attributes);
    say("eglCreateWindowSurface: %s", window_surface ? "ok" : "failed");
    return window_surface;
}

static EGLBoolean destroy_surface(EGLDisplay display, EGLSurface surface) {
    if (surface == window_surface) {
        say("eglDestroySurface");
        disconnect_window(window);
        window_surface = EGL_NO_SURFACE;
    }
    return EGL(eglDestroySurface)(display, surface);
}

static EGLBoolean swap_buffers(UNUSED EGLDisplay display, UNUSED EGLSurface surface) {
    Frame frame = {.width = window->width, .height = window->height, .api.name = "gles"};
    if (frame.width > LONGEST_SIDE || frame.height > LONGEST_SIDE) {
        die("a window for OpenGL ES can be at most %d pixels long", LONGEST_SIDE);
    }
    GL(glGetIntegerv)(GL_MAJOR_VERSION, &frame.api.major);
    GL(glGetIntegerv)(GL_MINOR_VERSION, &frame.api.minor);

    ptrdiff_t row_size = (ptrdiff_t)frame.width * BYTES_PER_PIXEL;
    uint8_t *pixels = allocate(row_size * frame.height);
    GL(glBindFramebuffer)(GL_READ_FRAMEBUFFER, 0);
    GL(glBindBuffer)(GL_PIXEL_PACK_BUFFER, 0);
    GL(glPixelStorei)(GL_PACK_ROW_LENGTH, 0);
    GL(glReadPixels)(0, 0, frame.width, frame.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    // OpenGL's rows run upwards.
    frame.top_row = pixels + row_size * (frame.height - 1);
    frame.row_step = -row_size;
    present(window, frame);
    free(pixels);
    return EGL_TRUE;
}

static void draw_arrays(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    if (is_frame_shaded()) {
        GL(glDrawArraysInstanced)(mode, first, count, instances);
    }
}

static void draw_elements(GLenum mode, GLsizei count, GLenum type, const void *indices, GLsizei instances) {
    if (is_frame_shaded()) {
        GL(glDrawElementsInstanced)(mode, count, type, indices, instances);
    }
}

static const Symbol GL_FUNCTIONS[] = {
    {"glDrawArraysInstanced", draw_arrays},
    {"glDrawElementsInstanced", draw_elements},
    {0},
};

static void *get_proc_address(const char *name) {
    void *own = find_symbol(GL_FUNCTIONS, name);
    return own ? own : EGL(eglGetProcAddress)(name);
}

static const Symbol EGL_FUNCTIONS[] = {
    {"eglChooseConfig", choose_config},      {"eglCreateWindowSurface", create_window_surface},
    {"eglDestroySurface", destroy_surface},  {"eglGetDisplay", get_display},
    {"eglGetProcAddress", get_proc_address}, {"eglQueryString", query_string},
    {"eglSwapBuffers", swap_buffers},        {0},
};

void *egl_symbol(const char *name) {
    void *own = find_symbol(EGL_FUNCTIONS, name);
    return own ? own : mesa_symbol(name);
}
