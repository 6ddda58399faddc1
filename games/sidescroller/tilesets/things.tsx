<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="20" tileheight="20" tilecount="16" columns="16">
 <image source="things.png" width="320" height="20"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="420"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="400"/>
   <frame tileid="6" duration="400"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="400"/>
   <frame tileid="8" duration="400"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
  </animation>
 </tile>
 <tile id="14">
  <properties>
   <property name="walls" value="harm"/>
  </properties>
 </tile>
</tileset>
