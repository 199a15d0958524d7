<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#0e1420</color>
    <bool name="light">false</bool>
</resources>
