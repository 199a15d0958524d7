<?xml version="1.0" encoding="utf-8"?>
<!-- The smallest board: lips, faces, digits. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#c7ab7c"
        android:pathData="M34,30h15a4,4 0 0 1 4,4v15a4,4 0 0 1 -4,4h-15a4,4 0 0 1 -4,-4v-15a4,4 0 0 1 4,-4z M59,30h15a4,4 0 0 1 4,4v15a4,4 0 0 1 -4,4h-15a4,4 0 0 1 -4,-4v-15a4,4 0 0 1 4,-4z" />
    <path android:fillColor="#8f2712"
        android:pathData="M34,55h15a4,4 0 0 1 4,4v15a4,4 0 0 1 -4,4h-15a4,4 0 0 1 -4,-4v-15a4,4 0 0 1 4,-4z" />
    <path android:fillColor="#fbf3e2"
        android:pathData="M34,30h15a4,4 0 0 1 4,4v13a4,4 0 0 1 -4,4h-15a4,4 0 0 1 -4,-4v-13a4,4 0 0 1 4,-4z M59,30h15a4,4 0 0 1 4,4v13a4,4 0 0 1 -4,4h-15a4,4 0 0 1 -4,-4v-13a4,4 0 0 1 4,-4z" />
    <path android:fillColor="#d2411f"
        android:pathData="M34,55h15a4,4 0 0 1 4,4v13a4,4 0 0 1 -4,4h-15a4,4 0 0 1 -4,-4v-13a4,4 0 0 1 4,-4z" />
    <path android:strokeColor="#33281d" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M39,37.8l3.4,-2.6v11 M63,38.2c0.3,-4.2 7,-4 6.8,0.2c-0.1,2.6 -4,4.8 -6.6,7.6h7" />
    <path android:strokeColor="#ffffff" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round"
        android:pathData="M38.2,62.2c1.2,-3 6.4,-2.4 6.2,0.8c-0.1,1.8 -1.6,2.4 -3.2,2.4c2,0 3.6,0.9 3.6,2.8c0,3.6 -5.8,4 -7,0.8" />
</vector>
