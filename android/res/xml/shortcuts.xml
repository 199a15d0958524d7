<?xml version="1.0" encoding="utf-8"?>
<shortcuts xmlns:android="http://schemas.android.com/apk/res/android">
    <shortcut android:icon="@drawable/shortcut_continue" android:shortcutId="continue" android:shortcutShortLabel="@string/shortcut_continue">
        <intent android:action="app.huarong.CONTINUE" android:targetClass="app.huarong.MainActivity" android:targetPackage="app.huarong" />
    </shortcut>
    <shortcut android:icon="@drawable/shortcut_today" android:shortcutId="today" android:shortcutShortLabel="@string/shortcut_today">
        <intent android:action="app.huarong.TODAY" android:targetClass="app.huarong.MainActivity" android:targetPackage="app.huarong" />
    </shortcut>
</shortcuts>
