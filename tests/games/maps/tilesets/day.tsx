<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="day" tilewidth="20" tileheight="20" tilecount="8" columns="8">
 <image source="day.png" width="160" height="20"/>
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="grip" type="float" value="0.25"/>
   <property name="walls" value="north, one way"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="walls" value="overhead"/>
  </properties>
 </tile>
</tileset>
