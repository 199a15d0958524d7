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
 * Photos go only from phone to phone, where there is room and no one else gets a copy.
 */
public final class Backup extends BackupAgent {
    /** What the archive adds to each file, at most. */
    private static final long OVERHEAD = 2048;
    private static final String PHOTO = "\\p{XDigit}{32}\\.(jpg|png)";

    List<File> choose(FullBackupDataOutput data) {
        boolean toNewPhone = (data.getTransportFlags() & FLAG_DEVICE_TO_DEVICE_TRANSFER) != 0;
        // The manifest and other metadata count against the quota too.
        return choose(getFilesDir(), data.getQuota() / 50 * 49, toNewPhone);
    }

    /** The saves in {@code folder} that fit in {@code quota} bytes, the most precious first. */
    static List<File> choose(File folder, long quota, boolean withPhotos) {
        List<File> chosen = new ArrayList<>();
        long room = add(chosen, quota, folder, ".*\\.json");
        room = add(chosen, room, new File(folder, "games"), ".*\\.json");
        String history = Native.pack(folder.getPath(), Math.max(0, room - OVERHEAD));
        if (!history.isEmpty()) {
            chosen.add(new File(folder, history));
            room -= new File(folder, history).length() + OVERHEAD;
        }
        if (withPhotos) {
            // Without its marker, a deleted photo that a puzzle still uses would be back on the list.
            room = add(chosen, room, new File(folder, "pictures/deleted"), PHOTO);
            add(chosen, room, new File(folder, "pictures"), PHOTO);
        }
        return chosen;
    }

    /** Adds the files of {@code folder} that match and fit, and returns the room that is left. */
    private static long add(List<File> chosen, long room, File folder, String pattern) {
        File[] files = folder.listFiles();
        long left = room;
        for (File file : files == null ? new File[0] : files) {
            if (file.getName().matches(pattern) && file.isFile() && file.length() + OVERHEAD <= left) {
                left -= file.length() + OVERHEAD;
                chosen.add(file);
            }
        }
        return left;
    }

    @Override
    public void onCreate() {
        Faults.watch(this);
    }

    @Override
    public void onFullBackup(FullBackupDataOutput data) {
        for (File file : choose(data)) {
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
