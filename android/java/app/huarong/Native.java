package app.huarong;

/** The Rust library (src/host/android). Call it on the main thread only. */
final class Native {
    // Phases of a pointer.
    static final int DOWN = 0;
    static final int MOVE = 1;
    static final int UP = 2;
    static final int CANCEL = 3;

    // Places in the array that status() fills. A flag is 0 or 1.
    static final int WANTS_FRAME = 0;
    /** Milliseconds to the next timer, or -1. */
    static final int NEXT_TIMER = 1;
    static final int DARK = 2;
    /** 0 follows the system, 1 is light and 2 is dark. */
    static final int THEME = 3;
    static final int CAN_GO_BACK = 4;
    static final int CLOCK_RUNS = 5;
    static final int IN_GAME = 6;
    /** Left, top, right and bottom of the tiles in play; all 0 if there are none. */
    static final int BOARD = 7;
    static final int STATUS_LENGTH = 11;

    static {
        System.loadLibrary("huarong");
    }

    private Native() {}

    /** Opens the saves in {@code folder}, unless this process already has. */
    static native void start(Host host, String folder, long uptimeMillis);

    /** Sets the time, and runs the timers and other threads' messages that are due. */
    static native void advance(long uptimeMillis);

    static native void status(int[] status);

    static native void configure(int width, int height, float density, float textScale, boolean dark, String language);

    static native void insets(int left, int top, int right, int bottom, int backStrip);

    /** Draws what changed, and puts its x, y, width and height in {@code area}. */
    static native void draw(int[] area);

    /** Copies a rectangle of the last frame into {@code pixels}, as ARGB rows with no padding. */
    static native void read(int[] pixels, int x, int y, int width, int height);

    static native void touch(int pointer, int phase, float x, float y, long uptimeMillis);

    /** A mouse moves ({@link #MOVE}), with its wheel's travel in pixels, or leaves. */
    static native void hover(int phase, float x, float y, float scrollX, float scrollY);

    /** Presses and releases a key, and returns whether it is one that the app knows. */
    static native boolean key(int keyCode, int scanCode, int character, boolean control, boolean shift, boolean repeat);

    static native void back();

    /** Starts reading or writing the content URI that was given for one of the requests of {@link Documents}. */
    static native void answer(int request, String uri);

    /** Every {@link Node} on the screen, as JSON. */
    static native String nodes();

    /** Presses a node, or with a step other than 0 raises or lowers its value. */
    static native void act(int id, int step);

    /** Pauses a running game. */
    static native void suspend();

    /** Returns once everything is on disk. */
    static native void flush();
}
