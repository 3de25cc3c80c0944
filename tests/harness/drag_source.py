"""A small GTK window at X Y from which FILE can be dragged, as from a file manager: `drag_source.py X Y FILE`."""

import sys
from ctypes import CDLL, CFUNCTYPE, c_char_p, c_void_p
from pathlib import Path

POPUP, FIRST_BUTTON, COPY = 1, 1 << 8, 1 << 1
x, y, file = sys.argv[1:]
gtk = CDLL("libgtk-3.so.0")
gtk.gtk_window_new.restype = c_void_p


@CFUNCTYPE(None, c_void_p, c_void_p, c_void_p)
def hand_over(_widget, _context, selection):
    uris = (c_char_p * 2)(Path(file).as_uri().encode(), None)
    gtk.gtk_selection_data_set_uris(c_void_p(selection), uris)


gtk.gtk_init(None, None)
window = c_void_p(gtk.gtk_window_new(POPUP))
gtk.gtk_drag_source_set(window, FIRST_BUTTON, None, 0, COPY)
gtk.gtk_drag_source_add_uri_targets(window)
gtk.g_signal_connect_data(window, b"drag-data-get", hand_over, None, None, 0)
gtk.gtk_window_move(window, int(x), int(y))
gtk.gtk_widget_show_now(window)
print("ready", flush=True)
gtk.gtk_main()
