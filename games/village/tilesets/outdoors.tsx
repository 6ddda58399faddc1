<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoors" tilewidth="16" tileheight="16" tilecount="368" columns="16">
 <image source="outdoors.png" width="256" height="368"/>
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
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="96" type="wall"/>
 <tile id="97" type="wall"/>
 <tile id="98" type="wall"/>
 <tile id="99" type="wall"/>
 <tile id="100" type="wall"/>
 <tile id="104" type="wall"/>
 <tile id="105" type="wall"/>
 <tile id="106" type="wall"/>
 <tile id="107" type="wall"/>
 <tile id="108" type="wall"/>
 <tile id="109" type="wall"/>
 <tile id="110" type="wall"/>
 <tile id="111" type="wall"/>
 <tile id="112" type="wall"/>
 <tile id="113" type="wall"/>
 <tile id="114" type="wall"/>
 <tile id="115" type="wall"/>
 <tile id="116" type="wall"/>
 <tile id="117" type="wall"/>
 <tile id="118" type="wall"/>
 <tile id="119" type="wall"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="124" type="wall"/>
 <tile id="125" type="wall"/>
 <tile id="126" type="wall"/>
 <tile id="127" type="wall"/>
 <tile id="128" type="wall"/>
 <tile id="129" type="wall"/>
 <tile id="130" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="132" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="135" type="wall"/>
 <tile id="136" type="wall"/>
 <tile id="137" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="141" type="wall"><animation><frame tileid="141" duration="100"/><frame tileid="149" duration="100"/><frame tileid="160" duration="100"/><frame tileid="162" duration="100"/></animation></tile>
 <tile id="142" type="wall"><animation><frame tileid="142" duration="100"/><frame tileid="150" duration="100"/><frame tileid="161" duration="100"/><frame tileid="163" duration="100"/></animation></tile>
 <tile id="144" type="wall"/>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="152" type="wall"/>
 <tile id="153" type="wall"/>
 <tile id="154" type="wall"/>
 <tile id="155" type="wall"/>
 <tile id="156" type="wall"/>
 <tile id="157" type="wall"><animation><frame tileid="157" duration="100"/><frame tileid="165" duration="100"/><frame tileid="176" duration="100"/><frame tileid="178" duration="100"/></animation></tile>
 <tile id="158" type="wall"><animation><frame tileid="158" duration="100"/><frame tileid="166" duration="100"/><frame tileid="177" duration="100"/><frame tileid="179" duration="100"/></animation></tile>
 <tile id="167"><animation><frame tileid="167" duration="600"/><frame tileid="175" duration="600"/></animation></tile>
 <tile id="168" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="172" type="wall"/>
 <tile id="173" type="wall"><animation><frame tileid="173" duration="100"/><frame tileid="181" duration="100"/><frame tileid="192" duration="100"/><frame tileid="194" duration="100"/></animation></tile>
 <tile id="174" type="wall"><animation><frame tileid="174" duration="100"/><frame tileid="182" duration="100"/><frame tileid="193" duration="100"/><frame tileid="195" duration="100"/></animation></tile>
 <tile id="180"><animation><frame tileid="180" duration="600"/><frame tileid="189" duration="600"/></animation></tile>
 <tile id="183" type="wall"/>
 <tile id="184" type="wall"/>
 <tile id="185" type="wall"/>
 <tile id="186" type="wall"/>
 <tile id="187" type="wall"/>
 <tile id="188" type="wall"/>
 <tile id="190"><animation><frame tileid="190" duration="600"/><frame tileid="191" duration="600"/></animation></tile>
 <tile id="197" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="203" type="wall"/>
 <tile id="204" type="wall"/>
 <tile id="205" type="wall"/>
 <tile id="206" type="wall"/>
 <tile id="207" type="wall"/>
 <tile id="213" type="wall"/>
 <tile id="214" type="wall"/>
 <tile id="215" type="wall"/>
 <tile id="216" type="wall"/>
 <tile id="217" type="wall"/>
 <tile id="218" type="wall"/>
 <tile id="219" type="wall"/>
 <tile id="221" type="wall"/>
 <tile id="222" type="wall"/>
 <tile id="223" type="wall"/>
 <tile id="224" type="wall"/>
 <tile id="320" type="wall"><animation><frame tileid="320" duration="550"/><frame tileid="321" duration="550"/></animation></tile>
 <tile id="323" type="wall"><animation><frame tileid="323" duration="550"/><frame tileid="324" duration="550"/></animation></tile>
 <tile id="326" type="wall"><animation><frame tileid="326" duration="550"/><frame tileid="327" duration="550"/></animation></tile>
 <tile id="329" type="wall"><animation><frame tileid="329" duration="550"/><frame tileid="330" duration="550"/></animation></tile>
 <tile id="332" type="wall"><animation><frame tileid="332" duration="550"/><frame tileid="333" duration="550"/></animation></tile>
 <tile id="335" type="wall"><animation><frame tileid="335" duration="550"/><frame tileid="336" duration="550"/></animation></tile>
 <tile id="338" type="wall"><animation><frame tileid="338" duration="550"/><frame tileid="339" duration="550"/></animation></tile>
 <tile id="341" type="wall"><animation><frame tileid="341" duration="550"/><frame tileid="342" duration="550"/></animation></tile>
 <tile id="344" type="wall"><animation><frame tileid="344" duration="550"/><frame tileid="345" duration="550"/></animation></tile>
 <tile id="347" type="wall"><animation><frame tileid="347" duration="550"/><frame tileid="348" duration="550"/></animation></tile>
 <tile id="350" type="wall"><animation><frame tileid="350" duration="550"/><frame tileid="351" duration="550"/></animation></tile>
 <tile id="353" type="wall"><animation><frame tileid="353" duration="550"/><frame tileid="354" duration="550"/></animation></tile>
 <tile id="356" type="wall"><animation><frame tileid="356" duration="550"/><frame tileid="357" duration="550"/></animation></tile>
 <tile id="359" type="wall"><animation><frame tileid="359" duration="550"/><frame tileid="360" duration="550"/></animation></tile>
 <tile id="362" type="wall"><animation><frame tileid="362" duration="550"/><frame tileid="363" duration="550"/></animation></tile>
</tileset>
