//! What `Faults.java` asks for. The app need not be running.

#![allow(unsafe_code, reason = "JNI finds these functions by their unmangled names")]

use std::path::Path;

use huarong_core::fault_report;
use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JClass, JString};
use jni::{Env, EnvUnowned, jni_sig, jni_str};

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_reportFaults(
    mut env: EnvUnowned,
    _: JClass,
    folder: JString,
    device: JString,
) {
    env.with_env(|env| {
        let (vm, folder) = (env.get_java_vm()?, folder.try_to_string(env)?);
        // Faults go to logcat, because Android discards standard error.
        let class = env.find_class(jni_str!("android/util/Log"))?;
        let class = env.new_global_ref(class)?;
        let log =
            move |fault: &str| _ = vm.attach_current_thread(|env| to_logcat(env, &class, fault));
        crate::host::report_faults(Path::new(&folder), &device.try_to_string(env)?, Box::new(log));
        jni::errors::Result::Ok(())
    })
    .resolve::<ThrowRuntimeExAndDefault>();
}

fn to_logcat(env: &mut Env, log: &JClass, fault: &str) -> jni::errors::Result<()> {
    let (tag, fault) = (env.new_string("Huarong")?, env.new_string(fault)?);
    let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/String;)I");
    env.call_static_method(log, jni_str!("e"), signature, &[(&tag).into(), (&fault).into()])
        .map(drop)
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_huarong_Native_recordFault(
    mut env: EnvUnowned,
    _: JClass,
    fault: JString,
) {
    env.with_env(|env| fault.try_to_string(env).map(fault_report::record))
        .resolve::<ThrowRuntimeExAndDefault>();
}
