<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="night" tilewidth="32" tileheight="32" tilecount="224" columns="16">
 <image source="night.png" width="512" height="448"/>
</tileset>
