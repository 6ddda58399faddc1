<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ruins" tilewidth="16" tileheight="16" tilecount="168" columns="12">
 <image source="ruins.png" width="192" height="224"/>
</tileset>
