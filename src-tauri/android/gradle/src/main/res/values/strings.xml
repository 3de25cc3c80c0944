<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Wuzi</string>
    <string name="main_activity_title">Wuzi</string>
</resources>
