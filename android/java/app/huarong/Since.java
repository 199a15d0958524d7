package app.huarong;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The class needs this API level. android/check.sh sees that it is only made behind a guard. */
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.TYPE)
@interface Since {
    int value();
}
