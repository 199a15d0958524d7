package app.huarong;

/** What a file is asked for. Rust knows these by name; only the pickers use their numbers. */
enum Request {
    PICTURE, BACKUP, SAVE_BACKUP, SAVE_CSV
}
