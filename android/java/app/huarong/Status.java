package app.huarong;

/** What Android has to know of the game. Rust sets each field by its name, so a mismatch throws. */
final class Status {
    boolean wantsFrame;
    /** Milliseconds to the next timer, or -1. */
    int nextTimer;
    boolean dark;
    /** The theme is the system's, and not one chosen in Settings. */
    boolean followsSystem;
    boolean canGoBack;
    boolean clockRuns;
    boolean inGame;
    // The tiles in play; all 0 if there are none.
    int boardLeft;
    int boardTop;
    int boardRight;
    int boardBottom;
}
