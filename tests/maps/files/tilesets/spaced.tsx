<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="spaced" tilewidth="8" tileheight="8" spacing="2" margin="2" tilecount="6" columns="3">
 <image source="spaced.png" trans="ff00ff" width="32" height="22"/>
 <tile id="1" type="coin">
  <properties>
   <property name="shiny" type="bool" value="true"/>
   <property name="worth" type="int" value="5"/>
  </properties>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="300"/>
  </animation>
 </tile>
</tileset>
