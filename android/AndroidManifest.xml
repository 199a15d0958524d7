<?xml version="1.0" encoding="utf-8"?>
<!-- The version is added when this is linked, and .ci/launcher writes @xml/languages. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.huarong">

    <uses-sdk android:minSdkVersion="30" android:targetSdkVersion="36" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <!-- No appCategory: Android 15 holds a "game" to 60 Hz. -->
    <application
        android:allowBackup="true"
        android:backupAgent="app.huarong.Backup"
        android:enableOnBackInvokedCallback="true"
        android:extractNativeLibs="true"
        android:fullBackupOnly="true"
        android:icon="@mipmap/icon"
        android:label="@string/name"
        android:localeConfig="@xml/languages"
        android:theme="@style/Huarong">

        <activity
            android:name="app.huarong.MainActivity"
            android:configChanges="colorMode|density|fontScale|fontWeightAdjustment|keyboard|keyboardHidden|layoutDirection|locale|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="image/*" />
            </intent-filter>
            <meta-data android:name="android.app.shortcuts" android:resource="@xml/shortcuts" />
        </activity>
    </application>
</manifest>
