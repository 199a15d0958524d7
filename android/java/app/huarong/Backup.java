package app.huarong;

import android.app.backup.BackupAgent;
import android.app.backup.BackupDataInput;
import android.app.backup.BackupDataOutput;
import android.app.backup.FullBackupDataOutput;
import android.os.ParcelFileDescriptor;
import java.io.File;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses what Android backs up. Over its quota Android would save nothing at all, so a history
 * that has outgrown it is compressed. If even that is too large, the results go without their moves.
 */
public final class Backup extends BackupAgent {
    /** What the archive adds to each file, at most. */
    private static final long OVERHEAD = 2048;

    /** The saves in {@code folder} that fit in {@code quota} bytes, the most precious first. */
    static List<File> choose(File folder, long quota) {
        List<File> wanted = new ArrayList<>();
        for (File parent : new File[] {folder, new File(folder, "games")}) {
            File[] files = parent.listFiles();
            for (File file : files == null ? new File[0] : files) {
                if (file.getName().endsWith(".json")) {
                    wanted.add(file);
                }
            }
        }

        List<File> chosen = new ArrayList<>();
        long room = quota;
        for (File file : wanted) {
            if (file.isFile() && file.length() + OVERHEAD <= room) {
                room -= file.length() + OVERHEAD;
                chosen.add(file);
            }
        }
        String history = Native.pack(folder.getPath(), Math.max(0, room - OVERHEAD));
        if (!history.isEmpty()) {
            chosen.add(new File(folder, history));
        }
        return chosen;
    }

    @Override
    public void onFullBackup(FullBackupDataOutput data) {
        // The manifest and other metadata count against the quota too.
        for (File file : choose(getFilesDir(), data.getQuota() / 50 * 49)) {
            fullBackupFile(file, data);
            if (file.getName().endsWith(".part")) {
                file.delete();
            }
        }
    }

    @Override
    public void onRestoreFinished() {
        Native.unpack(getFilesDir().getPath());
    }

    @Override
    public void onBackup(ParcelFileDescriptor oldState, BackupDataOutput data, ParcelFileDescriptor newState) {
        // Key-value backup is off: the manifest says fullBackupOnly.
    }

    @Override
    public void onRestore(BackupDataInput data, int version, ParcelFileDescriptor newState) {
        // As onBackup. Whole files are restored by BackupAgent itself.
    }
}
