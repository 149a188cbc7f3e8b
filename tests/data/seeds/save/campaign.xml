<?xml version="1.0" ?>
<CampaignEngine z="1">
<memory z="8" hId="skiff"><wpn z="9"><e><st>S1</st><st>dart</st></e></wpn><wng><st/><st>gnat_wing</st></wng>
<hM><st>unstable_injector</st></hM><pM><st>safetyoverrides</st></pM><sMods/><suM><st>x</st></suM></memory>
<held z="2"><fD z="3"><m z="4">
<FMmbr z="6" id="a" sN="Ægir &amp; Co" iF="true"><savedVariant ref="8"/></FMmbr>
<FMmbr id="b" sN="Bo"><savedVariant hId="skiff_default_D"><wpn ref="9"/></savedVariant>
<c pid="reckless"><n f="Bo" l="Ek"/><stats l="5"><s>{"helmsmanship":2}</s></stats></c><rT cr="0.85" mo="false"/></FMmbr>
<FMmbr id="c" sid="skiff_Hull"/><FMmbr id="d" sid="alien_Strike"/>
</m><c z="5" id="p_1"/></fD></held>
<Flt z="20" n="Raiders"><o><id>pirates</id></o><cL cl="Sstm" dN="Reef"/><fD nSf="pirates"><m>
<FMmbr sid="skiff_Hull" sN="Gull"><savedVariant ref="8"/></FMmbr></m></fD></Flt>
<playerFleet ref="2"/><characterData><name>Ida</name><person ref="5"/></characterData>
<modAndPluginData><persistentData><e><st>deep_formations_config</st>
<com.mymod.formation.FormationConfig><activeWing>0</activeWing><wings><com.mymod.formation.WingFormation><grid><com.mymod.formation.SlotData-array><com.mymod.formation.SlotData><shipId>a</shipId><isAdmiral>true</isAdmiral></com.mymod.formation.SlotData>
<com.mymod.formation.SlotData><shipId>b</shipId><tightness>3</tightness></com.mymod.formation.SlotData>
<com.mymod.formation.SlotData><shipClass>FRIGATE</shipClass></com.mymod.formation.SlotData>
</com.mymod.formation.SlotData-array>
</grid></com.mymod.formation.WingFormation>
</wings></com.mymod.formation.FormationConfig>
</e><e><st>deep_formations_escort_config</st>
<com.mymod.formation.EscortConfig><groups><com.mymod.formation.EscortGroup><principalId>a</principalId><slots><com.mymod.formation.EscortSlot><shipId>c</shipId><role>SUPPORT</role></com.mymod.formation.EscortSlot>
</slots></com.mymod.formation.EscortGroup>
</groups></com.mymod.formation.EscortConfig>
</e></persistentData></modAndPluginData></CampaignEngine>
