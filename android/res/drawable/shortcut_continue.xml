<?xml version="1.0" encoding="utf-8"?>
<!-- An arrowhead, for play. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/icon_ground" />
    <foreground>
        <vector android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
            <path android:fillColor="#f4e7cd" android:pathData="M45,39L70,54L45,69Z" android:strokeColor="#f4e7cd" android:strokeLineJoin="round" android:strokeWidth="5" />
        </vector>
    </foreground>
</adaptive-icon>
