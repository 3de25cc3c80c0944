<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">五子</string>
    <string name="main_activity_title">五子</string>
</resources>
