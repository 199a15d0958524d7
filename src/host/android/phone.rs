//! `Platform`, as calls to `Host.java`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use image::RgbaImage;
use jni::objects::{Global, JIntArray, JObject, JString, JValue};
use jni::{Env, JavaVM, jni_sig, jni_str};

use super::NOW;
use crate::host::sound;
use crate::picture::decode::{MAX_SIDE, SystemDecoder};
use crate::platform::{Cue, Export, Offer, Outlet, Platform, Reply, Waker};

/// What a file is asked for, as `Documents.java` numbers it.
pub mod request {
    pub const PICTURE: i32 = 1;
    pub const BACKUP: i32 = 2;
    pub const SAVE_BACKUP: i32 = 3;
    pub const SAVE_CSV: i32 = 4;
}

#[derive(Clone)]
pub struct Phone {
    vm: JavaVM,
    host: Arc<Global<JObject<'static>>>,
}

impl Phone {
    pub fn new(env: &Env, host: &JObject) -> jni::errors::Result<Self> {
        Ok(Self { vm: env.get_java_vm()?, host: Arc::new(env.new_global_ref(host)?) })
    }

    /// Calls Java from any thread. An exception is caught and becomes the error.
    fn call<T>(
        &self,
        call: impl FnOnce(&mut Env, &JObject) -> jni::errors::Result<T>,
    ) -> Result<T, String> {
        self.vm.attach_current_thread(|env| call(env, &self.host)).map_err(|error| match error {
            jni::errors::Error::CaughtJavaException { msg, .. } => msg,
            other => other.to_string(),
        })
    }

    fn call_with_text(&self, method: &jni::strings::JNIStr, text: &str) -> Result<(), String> {
        self.call(|env, host| {
            let text = env.new_string(text)?;
            env.call_method(
                host,
                method,
                jni_sig!("(Ljava/lang/String;)V"),
                &[JValue::Object(&text)],
            )?
            .v()
        })
    }
}

/// A copy in the cache, which goes once it has been imported.
struct Temporary(PathBuf);

impl AsRef<Path> for Temporary {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        std::fs::remove_file(&self.0).ok();
    }
}

impl Phone {
    /// The file that another app has put at `uri` for `request`.
    pub fn offer(&self, uri: String, request: i32) -> Offer {
        let phone = self.clone();
        Offer::File(Box::new(move || {
            let path = phone.call(|env, host| {
                let uri = env.new_string(uri)?;
                let signature = jni_sig!("(Ljava/lang/String;I)Ljava/lang/String;");
                let path = env
                    .call_method(
                        host,
                        jni_str!("fetch"),
                        signature,
                        &[JValue::Object(&uri), JValue::Int(request)],
                    )?
                    .l()?;
                env.cast_local::<JString>(path)?.try_to_string(env)
            })?;
            Ok(Box::new(Temporary(path.into())))
        }))
    }

    /// The document at `uri`, which gets a copy of a file in the cache.
    pub fn outlet(&self, uri: String) -> Outlet {
        let phone = self.clone();
        Outlet::File(Box::new(move |write| {
            let draft = Temporary(
                phone
                    .call(|env, host| {
                        let path = env
                            .call_method(
                                host,
                                jni_str!("draft"),
                                jni_sig!("()Ljava/lang/String;"),
                                &[],
                            )?
                            .l()?;
                        env.cast_local::<JString>(path)?.try_to_string(env)
                    })?
                    .into(),
            );
            write(&draft.0)?;
            phone.call(|env, host| {
                let (path, uri) =
                    (env.new_string(draft.0.to_string_lossy())?, env.new_string(uri)?);
                let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/String;)V");
                env.call_method(
                    host,
                    jni_str!("deliver"),
                    signature,
                    &[JValue::Object(&path), JValue::Object(&uri)],
                )?
                .v()
            })
        }))
    }

    /// The choice comes back to the Activity, perhaps in a new process, as a shared picture does.
    fn pick<T>(&self, request: i32, name: &str, none: T, reply: Reply<T>) {
        let shown = self.call(|env, host| {
            let name = env.new_string(name)?;
            env.call_method(
                host,
                jni_str!("pick"),
                jni_sig!("(ILjava/lang/String;)V"),
                &[JValue::Int(request), JValue::Object(&name)],
            )?
            .v()
        });
        if shown.is_err() {
            reply(none);
        }
    }

    fn decode(&self, path: &Path) -> Result<RgbaImage, String> {
        let answer = self.call(|env, host| {
            let path = env.new_string(path.to_string_lossy())?;
            let arguments = [JValue::Object(&path), JValue::Int(MAX_SIDE as i32)];
            let array = env
                .call_method(
                    host,
                    jni_str!("decode"),
                    jni_sig!("(Ljava/lang/String;I)[I"),
                    &arguments,
                )?
                .l()?;
            let array = env.cast_local::<JIntArray>(array)?;
            let mut answer = vec![0; array.len(env)?];
            array.get_region(env, 0, &mut answer).map(|()| answer)
        })?;
        let rgba = |&argb: &i32| argb.rotate_left(8).to_be_bytes();
        match &answer[..] {
            [width, height, pixels @ ..] => RgbaImage::from_raw(
                *width as u32,
                *height as u32,
                pixels.iter().flat_map(rgba).collect(),
            ),
            _ => None,
        }
        .ok_or_else(|| "the decoder gave no picture".into())
    }
}

impl Platform for Phone {
    fn now(&self) -> Duration {
        NOW.get()
    }

    fn waker(&self) -> Waker {
        let phone = self.clone();
        Arc::new(move || {
            _ = phone.call(|env, host| {
                env.call_method(host, jni_str!("wake"), jni_sig!("()V"), &[])?.v()
            });
        })
    }

    fn copy(&self, text: String, reply: Reply<Result<(), String>>) {
        reply(self.call_with_text(jni_str!("copy"), &text));
    }

    fn paste(&self, reply: Reply<Result<String, String>>) {
        reply(self.call(|env, host| {
            let text = env
                .call_method(host, jni_str!("paste"), jni_sig!("()Ljava/lang/String;"), &[])?
                .l()?;
            env.cast_local::<JString>(text)?.try_to_string(env)
        }));
    }

    fn pick_picture(&self, reply: Reply<Offer>) {
        self.pick(request::PICTURE, "", Offer::NoDialog, reply);
    }

    fn pick_backup(&self, reply: Reply<Offer>) {
        self.pick(request::BACKUP, "", Offer::NoDialog, reply);
    }

    fn pick_outlet(&self, what: Export, name: &str, reply: Reply<Outlet>) {
        let request = if what == Export::Backup { request::SAVE_BACKUP } else { request::SAVE_CSV };
        self.pick(request, name, Outlet::NoDialog, reply);
    }

    fn sound(&self, cue: Cue) {
        _ = self.call(|env, host| {
            let number = JValue::Int(cue as i32);
            if env.call_method(host, jni_str!("replay"), jni_sig!("(I)Z"), &[number])?.z()? {
                return Ok(());
            }
            let array = env.byte_array_from_slice(bytemuck::cast_slice(&sound::samples(cue)))?;
            let arguments = [number, JValue::Object(&array), JValue::Int(sound::RATE as i32)];
            env.call_method(host, jni_str!("play"), jni_sig!("(I[BI)V"), &arguments)?.v()
        });
    }

    fn decoder(&self) -> Option<SystemDecoder> {
        let phone = self.clone();
        Some(Arc::new(move |path| phone.decode(path)))
    }

    fn share(&self, text: &str) {
        _ = self.call_with_text(jni_str!("share"), text);
    }

    fn haptic(&self, cue: Cue) {
        // Android's HapticFeedbackConstants: CLOCK_TICK, CONFIRM and REJECT.
        let effect = JValue::Int(match cue {
            Cue::Slide => 4,
            Cue::Snap | Cue::Find | Cue::Win => 16,
            Cue::Miss => 17,
        });
        _ = self.call(|env, host| {
            env.call_method(host, jni_str!("haptic"), jni_sig!("(I)V"), &[effect])?.v()
        });
    }
}
