<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="blockout" tilewidth="32" tileheight="32" tilecount="14" columns="7">
 <image source="blockout.png" width="224" height="64"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="one_way"/>
 <tile id="2" type="ladder"/>
 <tile id="3" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="19" width="26" height="13"/>
  </objectgroup>
 </tile>
 <tile id="4" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,32 32,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="32" height="12"/>
  </objectgroup>
 </tile>
 <tile id="8" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="24" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="10" type="ice"/>
 <tile id="11" type="conveyor">
  <properties>
   <property name="conveyor_speed" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="12" type="conveyor">
  <properties>
   <property name="conveyor_speed" type="float" value="-4"/>
  </properties>
 </tile>
 <tile id="13" type="water"/>
</tileset>
