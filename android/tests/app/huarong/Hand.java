package app.huarong;

import android.graphics.PointF;
import android.os.SystemClock;
import android.view.InputDevice;
import android.view.MotionEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongConsumer;

/** Fingers and a mouse, as the MotionEvents that a phone would send. */
final class Hand {
    private final Phone phone;
    private final Map<Integer, PointF> fingers = new TreeMap<>();

    Hand(Phone phone) {
        this.phone = phone;
    }

    /** The point {@code dp} from {@code from}, one of the ways UDLR. */
    PointF towards(PointF from, char way, float dp) {
        float pixels = dp * phone.density();
        return new PointF(from.x + (way == 'R' ? pixels : way == 'L' ? -pixels : 0),
                from.y + (way == 'D' ? pixels : way == 'U' ? -pixels : 0));
    }

    void down(int finger, PointF at) {
        fingers.put(finger, at);
        send(event(fingers.size() == 1 ? MotionEvent.ACTION_DOWN : pointer(MotionEvent.ACTION_POINTER_DOWN, finger)));
    }

    /** One event that holds the whole path, all but its last point as history. */
    void move(int finger, PointF... path) {
        fingers.put(finger, path[0]);
        MotionEvent event = event(MotionEvent.ACTION_MOVE);
        for (int index = 1; index < path.length; index++) {
            fingers.put(finger, path[index]);
            event.addBatch(SystemClock.uptimeMillis(), coordinates(), 0);
        }
        send(event);
    }

    /**
     * Puts a finger down and has it gather speed for {@code ms}, up to {@code dp} a second one of the ways UDLR. It is
     * sampled {@code hertz} times a second, and lifts between two frames.
     */
    void flick(Refresh refresh, int hertz, PointF from, char way, float dp, int ms) {
        long start = Refresh.now();
        long end = start + ms * 1_000_000L;
        Deque<Long> times = new ArrayDeque<>();
        for (long time = end; time > start; time -= 1_000_000_000 / hertz) {
            times.push(time);
        }
        LongConsumer deliver = until -> {
            MotionEvent batch = null;
            while (!times.isEmpty() && times.peek() <= until) {
                long time = times.pop();
                double share = (double) (time - start) / (end - start);
                PointF at = towards(from, way, (float) (dp * ms / 1000 * (share / 2 + share * share / 4)));
                fingers.put(0, new PointF(Math.round(at.x), Math.round(at.y)));
                if (batch == null) {
                    batch = event(MotionEvent.ACTION_MOVE, time / 1_000_000);
                } else {
                    batch.addBatch(time / 1_000_000, coordinates(), 0);
                }
            }
            if (batch != null) {
                send(batch);
            }
        };
        down(0, from);
        while (refresh.next() < end) {
            long frame = refresh.next();
            refresh.frameWith(() -> deliver.accept(frame));
        }
        refresh.runUntil(end);
        deliver.accept(end);
        up(0);
    }

    void up(int finger) {
        send(event(fingers.size() == 1 ? MotionEvent.ACTION_UP : pointer(MotionEvent.ACTION_POINTER_UP, finger)));
        fingers.remove(finger);
    }

    void cancel() {
        send(event(MotionEvent.ACTION_CANCEL));
        fingers.clear();
    }

    void tap(PointF at) {
        down(0, at);
        phone.waitMs(40);
        up(0);
    }

    void swipe(PointF from, char way) {
        down(0, from);
        for (int dp = 15; dp <= 60; dp += 15) {
            phone.waitMs(8);
            move(0, towards(from, way, dp));
        }
        up(0);
    }

    void mouse(int action, PointF at, int buttons, float wheel) {
        MotionEvent.PointerProperties mouse = new MotionEvent.PointerProperties();
        mouse.id = 0;
        mouse.toolType = MotionEvent.TOOL_TYPE_MOUSE;
        MotionEvent.PointerCoords place = coordinates(at);
        place.setAxisValue(MotionEvent.AXIS_VSCROLL, wheel);
        MotionEvent event = MotionEvent.obtain(0, SystemClock.uptimeMillis(), action, 1,
                new MotionEvent.PointerProperties[] {mouse}, new MotionEvent.PointerCoords[] {place},
                0, buttons, 1, 1, 0, 0, InputDevice.SOURCE_MOUSE, 0);
        if (action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_UP) {
            send(event);
        } else {
            phone.activity().dispatchGenericMotionEvent(event);
        }
    }

    private int pointer(int action, int finger) {
        return action | new ArrayList<>(fingers.keySet()).indexOf(finger) << MotionEvent.ACTION_POINTER_INDEX_SHIFT;
    }

    private MotionEvent event(int action) {
        return event(action, SystemClock.uptimeMillis());
    }

    private MotionEvent event(int action, long time) {
        List<MotionEvent.PointerProperties> pointers = new ArrayList<>();
        for (int finger : fingers.keySet()) {
            MotionEvent.PointerProperties pointer = new MotionEvent.PointerProperties();
            pointer.id = finger;
            pointer.toolType = MotionEvent.TOOL_TYPE_FINGER;
            pointers.add(pointer);
        }
        return MotionEvent.obtain(0, time, action, pointers.size(),
                pointers.toArray(new MotionEvent.PointerProperties[0]), coordinates(),
                0, 0, 1, 1, 0, 0, InputDevice.SOURCE_TOUCHSCREEN, 0);
    }

    private MotionEvent.PointerCoords[] coordinates() {
        return fingers.values().stream().map(Hand::coordinates).toArray(MotionEvent.PointerCoords[]::new);
    }

    private static MotionEvent.PointerCoords coordinates(PointF at) {
        MotionEvent.PointerCoords coordinates = new MotionEvent.PointerCoords();
        coordinates.x = at.x;
        coordinates.y = at.y;
        return coordinates;
    }

    private void send(MotionEvent event) {
        phone.activity().dispatchTouchEvent(event);
    }
}
