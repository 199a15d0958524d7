package app.huarong;

import java.nio.Buffer;

/** The Rust library (src/host/android). Call it on the main thread only, unless a method says otherwise. */
final class Native {
    static {
        System.loadLibrary("huarong");
    }

    private Native() {}

    /** Opens the saves in {@code folder}, unless this process already has. */
    static native void start(Host host, String folder, long uptimeMillis);

    /** From now on a panic is logged, and reported in {@code folder}. The app need not be running. */
    static native void reportFaults(String folder, String device);

    /** Adds to the report. Any thread may call it. */
    static native void recordFault(String fault);

    /**
     * Sets the time, and runs the timers and other threads' messages that are due. Timers and whatever moves
     * go by {@code frameNanos}, which is on the same clock. With 0 they stand.
     */
    static native void advance(long uptimeMillis, long frameNanos);

    static native void status(Status status);

    static native void configure(boolean dark, float textScale, int addedWeight, boolean removesAnimations, String locale);

    /** Sets the language as Settings would. An empty {@code tag} follows the system. */
    static native void chooseLanguage(String tag);

    /** The app is in view, at this size. The next frame draws all of it. */
    static native void show(int width, int height, float density);

    /** Frees the frame and the pictures that can be painted again, until the next {@link #show}. */
    static native void hide();

    static native void insets(int left, int top, int right, int bottom, int backStrip);

    /** Draws what changed, and returns the left, top, right and bottom of each part of that. */
    static native int[] draw();

    /** Copies a rectangle of the last frame into a direct buffer, as RGBA rows with no padding. */
    static native void read(Buffer pixels, int left, int top, int width, int height);

    /** One channel of 16-bit samples. Any thread may call it. */
    static native byte[] samples(int sound, int rate);

    /** Says that the player is still there. A touch needs no such call. */
    static native void noteInput();

    /** The action is MotionEvent's DOWN, MOVE, UP or CANCEL, whichever finger it is. */
    static native void touch(int pointer, int action, float x, float y, long uptimeMillis);

    /** A mouse moves (ACTION_MOVE), with its wheel's travel in pixels, or leaves (ACTION_CANCEL). */
    static native void hover(int action, float x, float y, float scrollX, float scrollY);

    /** Presses and releases a key, and returns whether it is one that the app knows. */
    static native boolean key(int keyCode, int scanCode, int character, boolean control, boolean shift, boolean repeat);

    static native void back();

    /** Goes to today's puzzle, or else to the current game. */
    static native void shortcut(boolean today);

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
