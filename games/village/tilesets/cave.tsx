<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="128" columns="16">
 <image source="cave.png" width="256" height="128"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"><animation><frame tileid="57" duration="550"/><frame tileid="58" duration="550"/></animation></tile>
 <tile id="59" type="wall"><animation><frame tileid="59" duration="550"/><frame tileid="60" duration="550"/></animation></tile>
 <tile id="61" type="wall"><animation><frame tileid="61" duration="550"/><frame tileid="62" duration="550"/></animation></tile>
 <tile id="63" type="wall"><animation><frame tileid="63" duration="550"/><frame tileid="64" duration="550"/></animation></tile>
 <tile id="65" type="wall"><animation><frame tileid="65" duration="550"/><frame tileid="66" duration="550"/></animation></tile>
 <tile id="67" type="wall"><animation><frame tileid="67" duration="550"/><frame tileid="68" duration="550"/></animation></tile>
 <tile id="69" type="wall"><animation><frame tileid="69" duration="550"/><frame tileid="70" duration="550"/></animation></tile>
 <tile id="71" type="wall"><animation><frame tileid="71" duration="550"/><frame tileid="72" duration="550"/></animation></tile>
 <tile id="73" type="wall"><animation><frame tileid="73" duration="550"/><frame tileid="74" duration="550"/></animation></tile>
 <tile id="75" type="wall"><animation><frame tileid="75" duration="550"/><frame tileid="76" duration="550"/></animation></tile>
 <tile id="77" type="wall"><animation><frame tileid="77" duration="550"/><frame tileid="78" duration="550"/></animation></tile>
 <tile id="79" type="wall"><animation><frame tileid="79" duration="550"/><frame tileid="80" duration="550"/></animation></tile>
 <tile id="81" type="wall"><animation><frame tileid="81" duration="550"/><frame tileid="82" duration="550"/></animation></tile>
 <tile id="83" type="wall"><animation><frame tileid="83" duration="550"/><frame tileid="84" duration="550"/></animation></tile>
 <tile id="85" type="wall"><animation><frame tileid="85" duration="550"/><frame tileid="86" duration="550"/></animation></tile>
 <tile id="88"><animation><frame tileid="88" duration="700"/><frame tileid="89" duration="700"/></animation></tile>
 <tile id="90"><animation><frame tileid="90" duration="700"/><frame tileid="91" duration="700"/></animation></tile>
 <tile id="92" type="wall"/>
 <tile id="97" type="wall"/>
 <tile id="98" type="wall"/>
 <tile id="99" type="wall"/>
 <tile id="103" type="wall"/>
 <tile id="104" type="wall"><animation><frame tileid="104" duration="700"/><frame tileid="105" duration="700"/></animation></tile>
 <tile id="106" type="wall"><animation><frame tileid="106" duration="700"/><frame tileid="107" duration="700"/></animation></tile>
 <tile id="113" type="wall"/>
 <tile id="114" type="wall"/>
 <tile id="115" type="wall"/>
</tileset>
