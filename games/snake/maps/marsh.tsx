<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="marsh" tilewidth="16" tileheight="16" tilecount="168" columns="12">
 <image source="marsh.png" width="192" height="224"/>
 <tile id="8"><animation><frame tileid="8" duration="520"/><frame tileid="9" duration="520"/></animation></tile>
 <tile id="17"><animation><frame tileid="17" duration="300"/><frame tileid="18" duration="300"/><frame tileid="19" duration="300"/></animation></tile>
 <tile id="20"><animation><frame tileid="20" duration="300"/><frame tileid="21" duration="300"/><frame tileid="22" duration="300"/></animation></tile>
 <tile id="23"><animation><frame tileid="23" duration="300"/><frame tileid="24" duration="300"/><frame tileid="25" duration="300"/></animation></tile>
 <tile id="26"><animation><frame tileid="26" duration="300"/><frame tileid="27" duration="300"/><frame tileid="28" duration="300"/></animation></tile>
 <tile id="29"><animation><frame tileid="29" duration="300"/><frame tileid="30" duration="300"/><frame tileid="31" duration="300"/></animation></tile>
 <tile id="32"><animation><frame tileid="32" duration="300"/><frame tileid="33" duration="300"/><frame tileid="34" duration="300"/></animation></tile>
 <tile id="35"><animation><frame tileid="35" duration="300"/><frame tileid="36" duration="300"/><frame tileid="37" duration="300"/></animation></tile>
 <tile id="38"><animation><frame tileid="38" duration="300"/><frame tileid="39" duration="300"/><frame tileid="40" duration="300"/></animation></tile>
 <tile id="41"><animation><frame tileid="41" duration="300"/><frame tileid="42" duration="300"/><frame tileid="43" duration="300"/></animation></tile>
 <tile id="44"><animation><frame tileid="44" duration="300"/><frame tileid="45" duration="300"/><frame tileid="46" duration="300"/></animation></tile>
 <tile id="47"><animation><frame tileid="47" duration="300"/><frame tileid="48" duration="300"/><frame tileid="49" duration="300"/></animation></tile>
 <tile id="50"><animation><frame tileid="50" duration="300"/><frame tileid="51" duration="300"/><frame tileid="52" duration="300"/></animation></tile>
 <tile id="53"><animation><frame tileid="53" duration="300"/><frame tileid="54" duration="300"/><frame tileid="55" duration="300"/></animation></tile>
 <tile id="56"><animation><frame tileid="56" duration="300"/><frame tileid="57" duration="300"/><frame tileid="58" duration="300"/></animation></tile>
 <tile id="59"><animation><frame tileid="59" duration="300"/><frame tileid="60" duration="300"/><frame tileid="61" duration="300"/></animation></tile>
 <tile id="62"><animation><frame tileid="62" duration="300"/><frame tileid="63" duration="300"/><frame tileid="64" duration="300"/></animation></tile>
 <tile id="65"><animation><frame tileid="65" duration="300"/><frame tileid="66" duration="300"/><frame tileid="67" duration="300"/></animation></tile>
 <tile id="68"><animation><frame tileid="68" duration="300"/><frame tileid="69" duration="300"/><frame tileid="70" duration="300"/></animation></tile>
 <tile id="71"><animation><frame tileid="71" duration="300"/><frame tileid="72" duration="300"/><frame tileid="73" duration="300"/></animation></tile>
 <tile id="74"><animation><frame tileid="74" duration="300"/><frame tileid="75" duration="300"/><frame tileid="76" duration="300"/></animation></tile>
 <tile id="77"><animation><frame tileid="77" duration="300"/><frame tileid="78" duration="300"/><frame tileid="79" duration="300"/></animation></tile>
 <tile id="80"><animation><frame tileid="80" duration="300"/><frame tileid="81" duration="300"/><frame tileid="82" duration="300"/></animation></tile>
 <tile id="83"><animation><frame tileid="83" duration="300"/><frame tileid="84" duration="300"/><frame tileid="85" duration="300"/></animation></tile>
 <tile id="86"><animation><frame tileid="86" duration="300"/><frame tileid="87" duration="300"/><frame tileid="88" duration="300"/></animation></tile>
 <tile id="89"><animation><frame tileid="89" duration="300"/><frame tileid="90" duration="300"/><frame tileid="91" duration="300"/></animation></tile>
 <tile id="92"><animation><frame tileid="92" duration="300"/><frame tileid="93" duration="300"/><frame tileid="94" duration="300"/></animation></tile>
 <tile id="95"><animation><frame tileid="95" duration="300"/><frame tileid="96" duration="300"/><frame tileid="97" duration="300"/></animation></tile>
 <tile id="98"><animation><frame tileid="98" duration="300"/><frame tileid="99" duration="300"/><frame tileid="100" duration="300"/></animation></tile>
 <tile id="101"><animation><frame tileid="101" duration="300"/><frame tileid="102" duration="300"/><frame tileid="103" duration="300"/></animation></tile>
 <tile id="104"><animation><frame tileid="104" duration="300"/><frame tileid="105" duration="300"/><frame tileid="106" duration="300"/></animation></tile>
 <tile id="107"><animation><frame tileid="107" duration="300"/><frame tileid="108" duration="300"/><frame tileid="109" duration="300"/></animation></tile>
 <tile id="110"><animation><frame tileid="110" duration="300"/><frame tileid="111" duration="300"/><frame tileid="112" duration="300"/></animation></tile>
 <tile id="113"><animation><frame tileid="113" duration="300"/><frame tileid="114" duration="300"/><frame tileid="115" duration="300"/></animation></tile>
 <tile id="116"><animation><frame tileid="116" duration="300"/><frame tileid="117" duration="300"/><frame tileid="118" duration="300"/></animation></tile>
 <tile id="119"><animation><frame tileid="119" duration="300"/><frame tileid="120" duration="300"/><frame tileid="121" duration="300"/></animation></tile>
 <tile id="122"><animation><frame tileid="122" duration="300"/><frame tileid="123" duration="300"/><frame tileid="124" duration="300"/></animation></tile>
 <tile id="125"><animation><frame tileid="125" duration="300"/><frame tileid="126" duration="300"/><frame tileid="127" duration="300"/></animation></tile>
 <tile id="128"><animation><frame tileid="128" duration="300"/><frame tileid="129" duration="300"/><frame tileid="130" duration="300"/></animation></tile>
 <tile id="131"><animation><frame tileid="131" duration="300"/><frame tileid="132" duration="300"/><frame tileid="133" duration="300"/></animation></tile>
 <tile id="134"><animation><frame tileid="134" duration="300"/><frame tileid="135" duration="300"/><frame tileid="136" duration="300"/></animation></tile>
 <tile id="137"><animation><frame tileid="137" duration="300"/><frame tileid="138" duration="300"/><frame tileid="139" duration="300"/></animation></tile>
 <tile id="140"><animation><frame tileid="140" duration="300"/><frame tileid="141" duration="300"/><frame tileid="142" duration="300"/></animation></tile>
 <tile id="143"><animation><frame tileid="143" duration="300"/><frame tileid="144" duration="300"/><frame tileid="145" duration="300"/></animation></tile>
 <tile id="146"><animation><frame tileid="146" duration="300"/><frame tileid="147" duration="300"/><frame tileid="148" duration="300"/></animation></tile>
 <tile id="149"><animation><frame tileid="149" duration="300"/><frame tileid="150" duration="300"/><frame tileid="151" duration="300"/></animation></tile>
 <tile id="152"><animation><frame tileid="152" duration="300"/><frame tileid="153" duration="300"/><frame tileid="154" duration="300"/></animation></tile>
 <tile id="155"><animation><frame tileid="155" duration="300"/><frame tileid="156" duration="300"/><frame tileid="157" duration="300"/></animation></tile>
</tileset>
