<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="night" tilewidth="20" tileheight="20" tilecount="8" columns="8">
 <image source="night.png" width="160" height="20"/>
</tileset>
