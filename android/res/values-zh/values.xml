<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">华容道</string>
</resources>
