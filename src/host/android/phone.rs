//! `Platform`, as calls to `Host.java`.

use std::sync::Arc;
use std::time::Duration;

use jni::objects::{Global, JObject, JString, JValue};
use jni::{Env, JavaVM, jni_sig, jni_str};

use super::NOW;
use crate::platform::{Haptic, Platform, Reply, Waker};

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
        self.vm
            .attach_current_thread(|env| call(env, &self.host))
            .map_err(|error| error.to_string())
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

    fn share(&self, text: &str) {
        _ = self.call_with_text(jni_str!("share"), text);
    }

    fn haptic(&self, haptic: Haptic) {
        let win = JValue::Bool(haptic == Haptic::Win);
        _ = self.call(|env, host| {
            env.call_method(host, jni_str!("haptic"), jni_sig!("(Z)V"), &[win])?.v()
        });
    }
}
