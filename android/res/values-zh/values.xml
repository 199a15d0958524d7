<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">华容道</string>
    <string name="shortcut_continue">继续</string>
    <string name="shortcut_today">每日一题</string>
</resources>
