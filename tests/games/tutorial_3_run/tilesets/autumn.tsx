<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="autumn" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="autumn.png" width="128" height="96"/>
 <tile id="1">
  <properties>
   <property name="walls" value="north, one way"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="walls" value="north, one way"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="walls" value="north, one way"/>
  </properties>
 </tile>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <wangsets>
  <wangset name="ground" type="edge" tile="-1">
   <wangcolor name="earth" color="#96603f" tile="-1" probability="1"/>
   <wangtile tileid="8" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="32" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="34" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="41" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
