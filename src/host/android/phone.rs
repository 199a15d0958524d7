//! `Platform`, as calls to `Host.java`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use huarong_core::lang::ChineseScript;
use huarong_core::picture::decode::{Damage, MAX_SIDE, SystemDecoder};
use huarong_view::fonts::SystemFont;
use huarong_view::platform::{
    Cue, Export, ExportTarget, FileRefusal, ImportSource, Platform, Reply, Waker,
};
use image::RgbaImage;
use jni::objects::{Global, JIntArray, JObject, JString, JValueOwned};
use jni::{Env, JavaVM, jni_sig, jni_str};

use super::{sounds, uptime};

/// What a file is asked for.
#[derive(Clone, Copy)]
pub enum Request {
    Picture,
    Backup,
    Save(Export),
}

impl Request {
    /// Its name in `Request.java`. Either side throws on a name that it does not know.
    fn name(self) -> &'static str {
        match self {
            Self::Picture => "PICTURE",
            Self::Backup => "BACKUP",
            Self::Save(Export::Backup) => "SAVE_BACKUP",
            Self::Save(Export::Csv) => "SAVE_CSV",
        }
    }

    pub fn called(name: &str) -> Option<Self> {
        let all =
            [Self::Picture, Self::Backup, Self::Save(Export::Backup), Self::Save(Export::Csv)];
        all.into_iter().find(|request| request.name() == name)
    }
}

/// Calls the method of `$host` that has this name and signature.
macro_rules! java {
    ($env:ident, $host:ident, $name:tt, $signature:tt $(, $argument:expr)*) => {
        $env.call_method($host, jni_str!($name), jni_sig!($signature), &[$($argument.into()),*])
    };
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
    ) -> io::Result<T> {
        self.vm.attach_current_thread(|env| call(env, &self.host)).map_err(|error| match error {
            jni::errors::Error::CaughtJavaException { name, msg, .. } => {
                match name.strip_prefix("app.huarong.Documents$") {
                    Some("NoAccess") => io::Error::other(FileRefusal::NoAccess),
                    Some("AppStopped") => io::Error::other(FileRefusal::AppStopped),
                    Some("PastLimit") => io::Error::other(FileRefusal::PastLimit),
                    Some("NoSpace") => io::ErrorKind::StorageFull.into(),
                    _ => io::Error::other(msg),
                }
            }
            other => io::Error::other(other.to_string()),
        })
    }

    fn ask(&self, method: &jni::strings::JNIStr) -> io::Result<String> {
        self.call(|env, host| {
            let answer = env.call_method(host, method, jni_sig!("()Ljava/lang/String;"), &[])?;
            text_of(env, answer)
        })
    }

    fn call_with_text(&self, method: &jni::strings::JNIStr, text: &str) -> io::Result<()> {
        self.call(|env, host| {
            let text = env.new_string(text)?;
            env.call_method(host, method, jni_sig!("(Ljava/lang/String;)V"), &[(&text).into()])?.v()
        })
    }
}

fn text_of(env: &mut Env, answer: JValueOwned) -> jni::errors::Result<String> {
    env.cast_local::<JString>(answer.l()?)?.try_to_string(env)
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
    pub fn import_source(&self, uri: String, request: Request) -> ImportSource {
        let phone = self.clone();
        ImportSource::File(Box::new(move || {
            let path = phone.call(|env, host| {
                let (uri, request) = (&env.new_string(uri)?, &env.new_string(request.name())?);
                let path = java!(
                    env,
                    host,
                    "fetch",
                    "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;",
                    uri,
                    request
                )?;
                text_of(env, path)
            })?;
            Ok(Box::new(Temporary(path.into())))
        }))
    }

    /// The document at `uri`, which gets a copy of a file in the cache.
    pub fn export_target(&self, uri: String) -> ExportTarget {
        let phone = self.clone();
        ExportTarget::File(Box::new(move |write| {
            let draft = Temporary(phone.ask(jni_str!("draft"))?.into());
            let replaces = phone.call(|env, host| {
                let uri = &env.new_string(&uri)?;
                java!(env, host, "holdsData", "(Ljava/lang/String;)Z", uri)?.z()
            })?;
            write(&draft.0, replaces)?;
            phone.call(|env, host| {
                let (path, uri) =
                    (env.new_string(draft.0.to_string_lossy())?, env.new_string(uri)?);
                java!(env, host, "deliver", "(Ljava/lang/String;Ljava/lang/String;)V", &path, &uri)?
                    .v()
            })
        }))
    }

    /// The choice arrives at the Activity, like a shared picture, and perhaps in a new process.
    fn pick<T>(&self, request: Request, name: &str, none: T, reply: Reply<T>) {
        let shown = self.call(|env, host| {
            let (request, name) = (env.new_string(request.name())?, env.new_string(name)?);
            java!(env, host, "pick", "(Ljava/lang/String;Ljava/lang/String;)V", &request, &name)?
                .v()
        });
        if shown.is_err() {
            reply(none);
        }
    }

    fn decode(&self, path: &Path) -> Result<RgbaImage, Damage> {
        let answer = self.call(|env, host| {
            let (path, side) = (env.new_string(path.to_string_lossy())?, MAX_SIDE as i32);
            let array = java!(env, host, "decode", "(Ljava/lang/String;I)[I", &path, side)?.l()?;
            let array = env.cast_local::<JIntArray>(array)?;
            let mut answer = vec![0; array.len(env)?];
            array.get_region(env, 0, &mut answer).map(|()| answer)
        });
        let answer = answer.map_err(|error| Damage::Reported(error.to_string()))?;
        let &[width, height, ref pixels @ ..] = &answer[..] else { return Err(Damage::NoPixels) };
        let rgba = pixels.iter().flat_map(|argb| argb.rotate_left(8).to_be_bytes());
        RgbaImage::from_raw(width as u32, height as u32, rgba.collect()).ok_or(Damage::NoPixels)
    }
}

impl Platform for Phone {
    fn now(&self) -> Duration {
        uptime::now()
    }

    fn frame_time(&self) -> Duration {
        uptime::frame_time()
    }

    fn cache_folder(&self, _: &Path) -> Option<PathBuf> {
        self.ask(jni_str!("cacheFolder")).ok().map(PathBuf::from)
    }

    fn program(&self) -> PathBuf {
        self.ask(jni_str!("program")).unwrap_or_default().into()
    }

    fn chinese_fonts(&self) -> Vec<SystemFont> {
        let lines = self.ask(jni_str!("chineseFonts"));
        let font = |line: &str| {
            let (script, rest) = line.split_once(' ')?;
            let (script, (index, path)) =
                (ChineseScript::with_code(script)?, rest.split_once(' ')?);
            Some(SystemFont { script, path: path.into(), index: index.parse().ok()? })
        };
        lines.unwrap_or_default().lines().filter_map(font).collect()
    }

    fn waker(&self) -> Waker {
        let phone = self.clone();
        Arc::new(move || _ = phone.call(|env, host| java!(env, host, "wake", "()V")?.v()))
    }

    fn copy(&self, text: String, reply: Reply<io::Result<()>>) {
        reply(self.call_with_text(jni_str!("copy"), &text));
    }

    fn paste(&self, reply: Reply<io::Result<String>>) {
        reply(self.ask(jni_str!("paste")));
    }

    fn pick_picture(&self, reply: Reply<ImportSource>) {
        self.pick(Request::Picture, "", ImportSource::NoDialog, reply);
    }

    /// The photo picker gives a number in place of a photo's name.
    fn gives_file_names(&self) -> bool {
        false
    }

    fn pick_backup(&self, reply: Reply<ImportSource>) {
        self.pick(Request::Backup, "", ImportSource::NoDialog, reply);
    }

    fn pick_export_target(&self, what: Export, name: &str, reply: Reply<ExportTarget>) {
        self.pick(Request::Save(what), name, ExportTarget::NoDialog, reply);
    }

    fn sound(&self, cue: Cue) {
        _ = self.call(|env, host| java!(env, host, "play", "(I)V", sounds::number(cue))?.v());
    }

    fn decoder(&self) -> Option<SystemDecoder> {
        let phone = self.clone();
        Some(Arc::new(move |path| phone.decode(path)))
    }

    fn share(&self, text: &str) -> bool {
        self.call_with_text(jni_str!("share"), text).is_ok()
    }

    fn haptic(&self, cue: Cue) {
        // Android's HapticFeedbackConstants: CONTEXT_CLICK, CONFIRM and REJECT. A simple motor may
        // not play CLOCK_TICK, which is a texture.
        let effect: i32 = match cue {
            Cue::Slide | Cue::Tick => 6,
            Cue::Snap | Cue::Find(_) | Cue::Win => 16,
            Cue::Miss => 17,
        };
        _ = self.call(|env, host| java!(env, host, "haptic", "(I)V", effect)?.v());
    }
}
