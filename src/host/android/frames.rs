//! Drawing a frame, and handing its pixels to `Tiles.java`.

#![allow(unsafe_code, reason = "JNI finds these functions by their unmangled names")]

use jni::EnvUnowned;
use jni::objects::{JByteBuffer, JClass, JIntArray};

use super::natives::with_running;

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_draw<'local>(
    env: EnvUnowned<'local>,
    _: JClass,
) -> JIntArray<'local> {
    with_running(env, |env, running| {
        let parts = running.canvas.draw().into_iter().flatten();
        let edges: Vec<_> = parts.flat_map(|it| [it.left, it.top, it.right, it.bottom]).collect();
        let array = env.new_int_array(edges.len())?;
        array.set_region(env, 0, &edges).map(|()| array)
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_read(
    env: EnvUnowned,
    _: JClass,
    buffer: JByteBuffer,
    left: i32,
    top: i32,
    width: i32,
    height: i32,
) {
    with_running(env, |env, running| {
        let start = env.get_direct_buffer_address(&buffer)?;
        // SAFETY: Java keeps the buffer for the whole call, and uses it only on this thread.
        let bytes = unsafe {
            std::slice::from_raw_parts_mut(start, env.get_direct_buffer_capacity(&buffer)?)
        };
        let [left, top, width, height] = [left, top, width, height].map(|length| length as usize);
        let rows = running.canvas.pixels().chunks(running.canvas.width()).skip(top);
        for (to, row) in bytes.as_chunks_mut::<4>().0[..width * height].chunks_mut(width).zip(rows)
        {
            to.copy_from_slice(bytemuck::cast_slice(&row[left..][..width]));
        }
        Ok(())
    });
}
