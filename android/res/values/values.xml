<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Huarong</string>
    <string name="shortcut_continue">Continue</string>
    <string name="shortcut_today">Daily puzzle</string>

    <!-- Theme.paper of ui/theme.slint, so that the first frame follows the launch unseen. -->
    <color name="paper">#f6efe2</color>
    <bool name="light">true</bool>
    <color name="icon_ground">#533826</color>

    <style name="Huarong" parent="@android:style/Theme.DeviceDefault.NoActionBar">
        <item name="android:windowBackground">@color/paper</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:enforceNavigationBarContrast">false</item>
        <item name="android:windowLightStatusBar">@bool/light</item>
        <item name="android:windowLightNavigationBar">@bool/light</item>
        <item name="android:windowLayoutInDisplayCutoutMode">always</item>
        <item name="android:forceDarkAllowed">false</item>
    </style>
</resources>
