<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="island" tilewidth="16" tileheight="16" tilecount="88" columns="8">
 <image source="island.png" width="128" height="176"/>
 <tile id="1" type="wall">
  <animation>
   <frame tileid="1" duration="300"/>
   <frame tileid="2" duration="300"/>
   <frame tileid="3" duration="300"/>
   <frame tileid="4" duration="300"/>
  </animation>
 </tile>
 <tile id="8" type="wall">
  <animation>
   <frame tileid="8" duration="900"/>
   <frame tileid="12" duration="700"/>
  </animation>
 </tile>
 <tile id="9" type="wall">
  <animation>
   <frame tileid="9" duration="900"/>
   <frame tileid="13" duration="700"/>
  </animation>
 </tile>
 <tile id="10" type="wall">
  <animation>
   <frame tileid="10" duration="900"/>
   <frame tileid="14" duration="700"/>
  </animation>
 </tile>
 <tile id="11" type="wall">
  <animation>
   <frame tileid="11" duration="900"/>
   <frame tileid="15" duration="700"/>
  </animation>
 </tile>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="900"/>
   <frame tileid="20" duration="700"/>
  </animation>
 </tile>
 <tile id="18" type="wall">
  <animation>
   <frame tileid="18" duration="900"/>
   <frame tileid="22" duration="700"/>
  </animation>
 </tile>
 <tile id="19" type="wall">
  <animation>
   <frame tileid="19" duration="900"/>
   <frame tileid="23" duration="700"/>
  </animation>
 </tile>
 <tile id="24" type="wall">
  <animation>
   <frame tileid="24" duration="900"/>
   <frame tileid="28" duration="700"/>
  </animation>
 </tile>
 <tile id="25" type="wall">
  <animation>
   <frame tileid="25" duration="900"/>
   <frame tileid="29" duration="700"/>
  </animation>
 </tile>
 <tile id="26" type="wall">
  <animation>
   <frame tileid="26" duration="900"/>
   <frame tileid="30" duration="700"/>
  </animation>
 </tile>
 <tile id="27" type="wall">
  <animation>
   <frame tileid="27" duration="900"/>
   <frame tileid="31" duration="700"/>
  </animation>
 </tile>
 <tile id="32" type="wall">
  <animation>
   <frame tileid="32" duration="900"/>
   <frame tileid="36" duration="700"/>
  </animation>
 </tile>
 <tile id="33" type="wall">
  <animation>
   <frame tileid="33" duration="900"/>
   <frame tileid="37" duration="700"/>
  </animation>
 </tile>
 <tile id="34" type="wall">
  <animation>
   <frame tileid="34" duration="900"/>
   <frame tileid="38" duration="700"/>
  </animation>
 </tile>
 <tile id="47" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <wangsets>
  <wangset name="shore" type="corner" tile="-1">
   <wangcolor name="sand" color="#f5dc9c" tile="-1" probability="1"/>
   <wangcolor name="sea" color="#3596cc" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="8" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="10" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="11" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="26" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="27" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,2"/>
  </wangset>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#63b556" tile="-1" probability="1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="58" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="59" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,0"/>
  </wangset>
 </wangsets>
</tileset>
