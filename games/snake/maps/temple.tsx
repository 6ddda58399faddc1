<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="temple" tilewidth="16" tileheight="16" tilecount="180" columns="12">
 <image source="temple.png" width="192" height="240"/>
 <tile id="11"><animation><frame tileid="11" duration="130"/><frame tileid="12" duration="130"/><frame tileid="13" duration="130"/></animation></tile>
 <tile id="14"><animation><frame tileid="14" duration="500"/><frame tileid="15" duration="500"/></animation></tile>
</tileset>
