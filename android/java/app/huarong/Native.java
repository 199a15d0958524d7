package app.huarong;

/** The Rust library (src/host/android). Call it on the main thread only. */
final class Native {
    static {
        System.loadLibrary("huarong");
    }

    private Native() {}

    /** Opens the saves in {@code folder}, unless this process already has. */
    static native void start(Host host, String folder, long uptimeMillis);

    /** Sets the time, and runs the timers and other threads' messages that are due. */
    static native void advance(long uptimeMillis);

    static native void status(Status status);

    static native void configure(int width, int height, float density, float textScale, boolean dark, String language);

    static native void insets(int left, int top, int right, int bottom, int backStrip);

    /** Draws what changed, and returns the left, top, right and bottom of each part of that. */
    static native int[] draw();

    /** Copies a rectangle of the last frame into {@code pixels}, as ARGB rows with no padding. */
    static native void read(int[] pixels, int left, int top, int right, int bottom);

    /** The action is MotionEvent's DOWN, MOVE, UP or CANCEL, whichever finger it is. */
    static native void touch(int pointer, int action, float x, float y, long uptimeMillis);

    /** A mouse moves (ACTION_MOVE), with its wheel's travel in pixels, or leaves (ACTION_CANCEL). */
    static native void hover(int action, float x, float y, float scrollX, float scrollY);

    /** Presses and releases a key, and returns whether it is one that the app knows. */
    static native boolean key(int keyCode, int scanCode, int character, boolean control, boolean shift, boolean repeat);

    static native void back();

    /** Starts reading or writing the content URI that was given for the {@link Request} of this name. */
    static native void answer(String request, String uri);

    /** Every {@link Node} on the screen, and the ways that a game's scene can be paged, as JSON. */
    static native String nodes();

    /** Presses a node, or with a step other than 0 scrolls it or changes its value. False if it cannot. */
    static native boolean act(int id, int step);

    /** Pauses a running game. */
    static native void suspend();

    /** Returns once every game is on disk. It does not wait for a backup that is being imported. */
    static native void flush();

    /**
     * The name in {@code folder} of a file of at most {@code room} bytes that holds the history, or else
     * as much of it as fits. Empty if there is none. Any thread may call it, and the app need not be running.
     */
    static native String pack(String folder, long room);

    /** Puts back what {@link #pack} made, once Android has restored it. Any thread may call it. */
    static native void unpack(String folder);
}
