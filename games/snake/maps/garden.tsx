<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="garden" tilewidth="16" tileheight="16" tilecount="168" columns="12">
 <image source="garden.png" width="192" height="224"/>
 <tile id="8"><animation><frame tileid="8" duration="520"/><frame tileid="9" duration="520"/></animation></tile>
 <tile id="10"><animation><frame tileid="10" duration="520"/><frame tileid="11" duration="520"/></animation></tile>
</tileset>
