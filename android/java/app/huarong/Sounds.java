package app.huarong;

import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioTrack;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** Plays the 16-bit samples that Rust makes, off the main thread. Without an audio device nothing happens. */
final class Sounds {
    private final Executor player = Executors.newSingleThreadExecutor();
    private final Map<Integer, Sound> sounds = new HashMap<>();

    /** Plays a sound again, and returns whether it has been played before. */
    boolean replay(int number) {
        Sound sound = sounds.get(number);
        if (sound != null) {
            player.execute(sound);
        }
        return sound != null;
    }

    void play(int number, byte[] samples, int rate) {
        sounds.put(number, new Sound(samples, rate));
        replay(number);
    }

    /** Gives the tracks back to the system. */
    void release() {
        sounds.values().forEach(sound -> player.execute(sound::close));
        sounds.clear();
    }

    private static final class Sound implements Runnable {
        private final byte[] samples;
        private final int rate;
        private AudioTrack track;

        Sound(byte[] samples, int rate) {
            this.samples = samples;
            this.rate = rate;
        }

        @Override
        public void run() {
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
                    .setTransferMode(AudioTrack.MODE_STATIC)
                    .setBufferSizeInBytes(samples.length)
                    .build();
        }
    }
}
