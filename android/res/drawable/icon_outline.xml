<?xml version="1.0" encoding="utf-8"?>
<!-- The icon in one colour, for themed home screens. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:strokeColor="#000000" android:strokeWidth="2" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M35,30.5h13a4,4 0 0 1 4,4v12a4,4 0 0 1 -4,4h-13a4,4 0 0 1 -4,-4v-12a4,4 0 0 1 4,-4z M60,30.5h13a4,4 0 0 1 4,4v12a4,4 0 0 1 -4,4h-13a4,4 0 0 1 -4,-4v-12a4,4 0 0 1 4,-4z M35,55.5h13a4,4 0 0 1 4,4v12a4,4 0 0 1 -4,4h-13a4,4 0 0 1 -4,-4v-12a4,4 0 0 1 4,-4z" />
    <path android:strokeColor="#000000" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M39,37.8l3.4,-2.6v11 M63,38.2c0.3,-4.2 7,-4 6.8,0.2c-0.1,2.6 -4,4.8 -6.6,7.6h7 M38.2,62.2c1.2,-3 6.4,-2.4 6.2,0.8c-0.1,1.8 -1.6,2.4 -3.2,2.4c2,0 3.6,0.9 3.6,2.8c0,3.6 -5.8,4 -7,0.8" />
</vector>
