package app.huarong;

import android.content.Context;
import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioTrack;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Plays the 16-bit samples that Rust makes, off the main thread. Without an audio device nothing happens. */
final class Sounds {
    /** The low-latency mixer has about seven tracks for all apps. Later requests get a slow track. */
    private static final int TRACKS = 4;
    private static final int USUAL_RATE = 48_000;

    private final Executor player = Executors.newSingleThreadExecutor();
    // Only the player's thread uses these two.
    private final Map<Integer, Sound> sounds = new HashMap<>();
    /** The sounds that have a track, with the most recently played last. */
    private final Deque<Sound> open = new ArrayDeque<>();

    void play(Context context, int number) {
        player.execute(() -> {
            Sound sound = sounds.computeIfAbsent(number, absent -> new Sound(number, deviceRate(context)));
            open.remove(sound);
            open.add(sound);
            if (open.size() > TRACKS) {
                open.remove().close();
            }
            sound.play();
        });
    }

    /** Gives the tracks back to the system. */
    void release() {
        player.execute(() -> {
            open.forEach(Sound::close);
            open.clear();
            sounds.clear();
        });
    }

    /** A track at any other rate is refused the low-latency path. */
    private static int deviceRate(Context context) {
        String rate = context.getSystemService(AudioManager.class).getProperty(AudioManager.PROPERTY_OUTPUT_SAMPLE_RATE);
        return rate != null && rate.matches("[1-9][0-9]{3,5}") ? Integer.parseInt(rate) : USUAL_RATE;
    }

    private static final class Sound {
        private final byte[] samples;
        private final int rate;
        private AudioTrack track;

        Sound(int number, int rate) {
            samples = Native.samples(number, rate);
            this.rate = rate;
        }

        void play() {
            try {
                if (track == null) {
                    track = open();
                    track.write(samples, 0, samples.length);
                } else {
                    track.stop();
                    track.reloadStaticData();
                }
                track.play();
            } catch (RuntimeException noDevice) {
                // The next sound tries again.
                close();
            }
        }

        void close() {
            if (track != null) {
                track.release();
            }
            track = null;
        }

        private AudioTrack open() {
            return new AudioTrack.Builder()
                    .setAudioAttributes(new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME)
                            .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION).build())
                    .setAudioFormat(new AudioFormat.Builder().setSampleRate(rate).setEncoding(AudioFormat.ENCODING_PCM_16BIT)
                            .setChannelMask(AudioFormat.CHANNEL_OUT_MONO).build())
                    .setPerformanceMode(AudioTrack.PERFORMANCE_MODE_LOW_LATENCY)
                    .setTransferMode(AudioTrack.MODE_STATIC)
                    .setBufferSizeInBytes(samples.length)
                    .build();
        }
    }
}
