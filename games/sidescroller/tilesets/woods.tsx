<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="woods" tilewidth="20" tileheight="20" tilecount="160" columns="16">
 <image source="woods.png" width="320" height="200"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="64">
  <properties>
   <property name="walls" value="north"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="walls" value="north"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="walls" value="north"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="walls" value="north"/>
  </properties>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="160"/>
   <frame tileid="71" duration="160"/>
   <frame tileid="72" duration="160"/>
   <frame tileid="73" duration="160"/>
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="walls" value="vehicle a"/>
  </properties>
 </tile>
</tileset>
