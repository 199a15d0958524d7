<?xml version="1.0" encoding="utf-8"?>
<!-- A leaf of a calendar. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/icon_ground" />
    <foreground>
        <vector android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
            <path android:fillColor="#f4e7cd" android:pathData="M37,47h34v19a5,5 0,0 1,-5 5h-24a5,5 0,0 1,-5 -5z" />
            <path android:fillColor="#d2411f" android:pathData="M37,47v-5a5,5 0,0 1,5 -5h24a5,5 0,0 1,5 5v5z" />
            <path android:pathData="M47,59l5,5l9,-10" android:strokeColor="#533826" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeWidth="3.5" />
        </vector>
    </foreground>
</adaptive-icon>
