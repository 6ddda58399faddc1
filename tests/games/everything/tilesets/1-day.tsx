<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="day" tilewidth="20" tileheight="20" spacing="0" margin="0" tilecount="8" columns="8">
 <tileoffset x="0" y="0"/>
 <image source="day.png" trans="ff00ff" width="160" height="20"/>
 <tile id="1" type="wall"/>
 <tile id="2">
  <animation>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="worth" type="float" value="0.25"/>
   <property name="walls" value="north, one way, overhead, harm"/>
  </properties>
 </tile>
</tileset>
