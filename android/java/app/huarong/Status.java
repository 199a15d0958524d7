package app.huarong;

/** What Android has to know of the game. Rust sets each field by its name, so a mismatch throws. */
final class Status {
    boolean wantsFrame;
    /** Something is moving, and will want every frame for a while. */
    boolean moves;
    /** The uptime of the next timer, or -1. */
    long timerDue;
    /** The language that is chosen in Settings, or empty for the system's. */
    String language;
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
