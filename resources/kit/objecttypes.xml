<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="player" color="#ffa53c">
  <property name="weapons" type="string" default=""/>
  <property name="suit" type="string" default=""/>
  <property name="perks" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="exit" color="#ffa53c">
  <property name="ending" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="waypoint" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="crate" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="barrel" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="weight" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="ball" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="boulder" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="floe" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="key" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="fruit" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="plank" color="#ffa53c">
  <property name="kg" type="float" default="25"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="platform" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="door" color="#ffa53c">
  <property name="length" type="float" default="2"/>
  <property name="flat" type="bool" default="false"/>
  <property name="open" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="grate" color="#ffa53c">
  <property name="length" type="float" default="2"/>
  <property name="flat" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="bars" color="#ffa53c">
  <property name="length" type="float" default="2"/>
  <property name="flat" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="hive" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="rubble" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="thicket" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="ice" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="turret" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="ammo" type="string" propertytype="turret ammo" default="shell"/>
  <property name="range" type="float" default="9"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="switch" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="plate" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="needs" type="float" default="30"/>
  <property name="width" type="float" default="1.8"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="lock" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="key" type="object" default="0"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="brazier" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="timer" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="seconds" type="float" default="5"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="logic" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="rule" type="string" propertytype="logic rule" default="all"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="rope" color="#ffa53c">
  <property name="holds" type="object" default="0"/>
  <property name="from" type="object" default="0"/>
  <property name="to" type="object" default="0"/>
  <property name="length" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="chain" color="#ffa53c">
  <property name="holds" type="object" default="0"/>
  <property name="from" type="object" default="0"/>
  <property name="to" type="object" default="0"/>
  <property name="length" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="rod" color="#ffa53c">
  <property name="holds" type="object" default="0"/>
  <property name="from" type="object" default="0"/>
  <property name="to" type="object" default="0"/>
  <property name="length" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="spring" color="#ffa53c">
  <property name="holds" type="object" default="0"/>
  <property name="from" type="object" default="0"/>
  <property name="to" type="object" default="0"/>
  <property name="length" type="string" default=""/>
  <property name="stiffness" type="float" default="600"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="slider" color="#ffa53c">
  <property name="holds" type="object" default="0"/>
  <property name="to" type="object" default="0"/>
  <property name="speed" type="float" default="0"/>
  <property name="shuttle" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="find" color="#ffa53c">
  <property name="gives" type="string" propertytype="find gives" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="sign" color="#ffa53c">
  <property name="text" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="speaker" color="#ffa53c">
  <property name="text" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="log" color="#ffa53c">
  <property name="title" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="crew" color="#ffa53c">
  <property name="title" type="string" default=""/>
  <property name="text" type="string" default=""/>
  <property name="look" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="lamp" color="#ffa53c">
  <property name="on" type="bool" default="true"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="flood" color="#ffa53c">
  <property name="on" type="bool" default="false"/>
  <property name="seconds" type="float" default="5"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="furnace" color="#ffa53c">
  <property name="on" type="bool" default="true"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="wind" color="#ffa53c">
  <property name="blows" type="string" default=""/>
  <property name="on" type="bool" default="true"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="transporter" color="#ffa53c">
  <property name="to" type="object" default="0"/>
  <property name="on" type="bool" default="true"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="scenery" color="#ffa53c">
  <property name="look" type="string" propertytype="scenery look" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="landmark" color="#ffa53c">
  <property name="look" type="string" propertytype="landmark look" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="shot" color="#ffa53c">
  <property name="ammo" type="string" propertytype="shot ammo" default="blaster"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="tuppence" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="glimmer" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="lummox" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="filch" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="snapjaw" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="bullhead" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="bloat" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="stinger" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="gulper" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="darter" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="lamprey" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="cinder" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="shade" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="matriarch" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="sentry" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="porter" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="snuffer" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="tick" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="blower" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="evictor" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="landlord" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="fusebox" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="strider" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="hinge" color="#ffa53c">
  <property name="holds" type="object" default="0"/>
  <property name="from" type="object" default="0"/>
  <property name="limits" type="string" default=""/>
  <property name="motor" type="float" default="0"/>
  <property name="torque" type="string" default=""/>
  <property name="strength" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="between" type="string" default=""/>
  <property name="faster" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="wheel" color="#ffa53c">
  <property name="diameter" type="float" default="1"/>
  <property name="kg" type="float" default="30"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="pillar" color="#ffa53c">
  <property name="kg" type="float" default="500"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="dam" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="spout" color="#ffa53c">
  <property name="rate" type="float" default="2"/>
  <property name="on" type="bool" default="true"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="drain" color="#ffa53c">
  <property name="rate" type="float" default="2"/>
  <property name="on" type="bool" default="true"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="tuffet" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="tyke" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="flitter" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="tinder" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="sidler" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="delver" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="dowager" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="dray" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="stalker" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="bailiff" color="#ffa53c">
  <property name="opens" type="object" default="0"/>
  <property name="home" type="object" default="0"/>
  <property name="roams" type="string" default=""/>
  <property name="wild" type="string" default=""/>
  <property name="nest" type="string" default=""/>
  <property name="young" type="bool" default="false"/>
  <property name="range" type="float" default="30"/>
  <property name="text" type="string" default=""/>
  <property name="stays" type="float" default="40"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="nest" color="#ffa53c">
  <property name="look" type="string" propertytype="nest look" default="burrow"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="bell" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="flag" color="#ffa53c">
  <property name="to" type="object" default="0"/>
  <property name="title" type="string" default=""/>
  <property name="par" type="float" default="20"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="queen" color="#ffa53c">
  <property name="title" type="string" default=""/>
  <property name="gait" type="string" propertytype="queen gait" default="fly"/>
  <property name="faces" type="string" default=""/>
  <property name="flips" type="bool" default="true"/>
  <property name="eye" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="eel" color="#ffa53c">
  <property name="title" type="string" default=""/>
  <property name="gait" type="string" propertytype="eel gait" default="swim"/>
  <property name="faces" type="string" default=""/>
  <property name="flips" type="bool" default="true"/>
  <property name="eye" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="wrecker" color="#ffa53c">
  <property name="title" type="string" default=""/>
  <property name="gait" type="string" propertytype="wrecker gait" default="walk"/>
  <property name="faces" type="string" default=""/>
  <property name="flips" type="bool" default="true"/>
  <property name="eye" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="proprietor" color="#ffa53c">
  <property name="title" type="string" default=""/>
  <property name="gait" type="string" propertytype="proprietor gait" default="fly"/>
  <property name="faces" type="string" default=""/>
  <property name="flips" type="bool" default="false"/>
  <property name="eye" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="limb" color="#ffa53c">
  <property name="of" type="string" default=""/>
  <property name="look" type="string" propertytype="limb look" default=""/>
  <property name="diameter" type="float" default="1.6"/>
  <property name="joint" type="string" default=""/>
  <property name="trails" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="dripstone" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="dynamo" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="girder" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="actor" color="#ffa53c">
  <property name="look" type="string" propertytype="actor look" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="prop" color="#ffa53c">
  <property name="look" type="string" propertytype="prop look" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="sigil" color="#ffa53c">
  <property name="to" type="object" default="0"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="veil" color="#ffa53c">
  <property name="look" type="string" propertytype="veil look" default="dark"/>
  <property name="mouth" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="core" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="offer" color="#ffa53c">
  <property name="gives" type="string" propertytype="offer gives" default=""/>
  <property name="choice" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="rack" color="#ffa53c">
  <property name="gives" type="string" propertytype="rack gives" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="omen" color="#ffa53c">
  <property name="danger" type="string" default=""/>
  <property name="gives" type="string" default=""/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="tide" color="#ffa53c">
  <property name="to" type="object" default="0"/>
  <property name="on" type="bool" default="true"/>
  <property name="seconds" type="float" default="60"/>
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="vista" color="#ffa53c">
  <property name="velocity" type="string" default=""/>
  <property name="turns" type="string" default=""/>
  <property name="angle" type="float" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="toughness" type="float" default="1"/>
  <property name="armour" type="string" default=""/>
  <property name="burning" type="bool" default="false"/>
  <property name="returns" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="until" type="object" default="0"/>
 </objecttype>
 <objecttype name="room" color="#ffa53c">
  <property name="name" type="string" default=""/>
  <property name="solved" type="string" default=""/>
  <property name="after" type="object" default="0"/>
  <property name="fight" type="string" default=""/>
  <property name="scene" type="string" default=""/>
  <property name="forced" type="string" default=""/>
  <property name="opens" type="object" default="0"/>
  <property name="says" type="string" default=""/>
  <property name="who" type="string" propertytype="room who" default=""/>
  <property name="hints" type="string" default=""/>
  <property name="music" type="string" propertytype="room music" default=""/>
  <property name="secret" type="bool" default="false"/>
  <property name="goal" type="string" default=""/>
  <property name="solution" type="string" default=""/>
 </objecttype>
 <objecttype name="region" color="#ffa53c">
  <property name="theme" type="string" propertytype="region theme" default=""/>
  <property name="music" type="string" propertytype="region music" default="cave"/>
 </objecttype>
</objecttypes>
