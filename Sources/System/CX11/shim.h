#pragma once
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xresource.h>
#include <X11/Xutil.h>
#include <X11/cursorfont.h>
#include <X11/extensions/XShm.h>
#include <X11/keysym.h>
#include <sys/shm.h>

// Swift imports neither variadic functions nor function-like macros.

static inline XIC createInputContext(XIM method, Window window) {
    return XCreateIC(method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window,
                     XNFocusWindow, window, NULL);
}

static inline void setInputMethodDestroyCallback(XIM method, XIMProc callback, XPointer context) {
    XIMCallback value = {context, callback};
    XSetIMValues(method, XNDestroyCallback, &value, NULL);
}

static inline void destroyImage(XImage *image) { XDestroyImage(image); }
