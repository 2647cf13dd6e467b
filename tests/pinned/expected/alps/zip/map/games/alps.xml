<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Made by triplea-generator. Change the scenario and build again, rather than this file. -->
<game>
  <info name="Alps" version="1.0"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <triplea minimumVersion="1.9"/>
  <diceSides value="12"/>
  <map>
    <territory name="Hex 0206"/>
    <territory name="Hex 0305"/>
    <territory name="Hex 0306"/>
    <territory name="Hex 0404"/>
    <territory name="Hex 0405"/>
    <territory name="Hex 0406"/>
    <territory name="Hex 0407"/>
    <territory name="Hex 0504"/>
    <territory name="Bern 0505"/>
    <territory name="Hex 0506"/>
    <territory name="Hex 0507"/>
    <territory name="Hex 0603"/>
    <territory name="Zurich 0604"/>
    <territory name="Hex 0605"/>
    <territory name="Hex 0606"/>
    <territory name="Hex 0704"/>
    <territory name="Hex 0705"/>
    <territory name="Hex 0706"/>
    <territory name="Hex 0707"/>
    <territory name="Hex 0803"/>
    <territory name="Hex 0804"/>
    <territory name="Hex 0805"/>
    <territory name="Hex 0806"/>
    <territory name="Hex 0904"/>
    <territory name="Hex 0905"/>
    <territory name="Hex 0906"/>
    <territory name="Hex 1004"/>
    <territory name="Hex 1005"/>
    <territory name="Hex 1105"/>
    <territory name="Record Box"/>
    <connection t1="Bern 0505" t2="Hex 0404"/>
    <connection t1="Bern 0505" t2="Hex 0405"/>
    <connection t1="Bern 0505" t2="Hex 0504"/>
    <connection t1="Bern 0505" t2="Hex 0506"/>
    <connection t1="Bern 0505" t2="Hex 0605"/>
    <connection t1="Bern 0505" t2="Zurich 0604"/>
    <connection t1="Hex 0206" t2="Hex 0306"/>
    <connection t1="Hex 0305" t2="Hex 0306"/>
    <connection t1="Hex 0305" t2="Hex 0404"/>
    <connection t1="Hex 0305" t2="Hex 0405"/>
    <connection t1="Hex 0306" t2="Hex 0405"/>
    <connection t1="Hex 0306" t2="Hex 0406"/>
    <connection t1="Hex 0404" t2="Hex 0405"/>
    <connection t1="Hex 0404" t2="Hex 0504"/>
    <connection t1="Hex 0405" t2="Hex 0406"/>
    <connection t1="Hex 0405" t2="Hex 0506"/>
    <connection t1="Hex 0406" t2="Hex 0407"/>
    <connection t1="Hex 0406" t2="Hex 0506"/>
    <connection t1="Hex 0406" t2="Hex 0507"/>
    <connection t1="Hex 0407" t2="Hex 0507"/>
    <connection t1="Hex 0504" t2="Hex 0603"/>
    <connection t1="Hex 0504" t2="Zurich 0604"/>
    <connection t1="Hex 0506" t2="Hex 0507"/>
    <connection t1="Hex 0506" t2="Hex 0605"/>
    <connection t1="Hex 0506" t2="Hex 0606"/>
    <connection t1="Hex 0507" t2="Hex 0606"/>
    <connection t1="Hex 0603" t2="Hex 0704"/>
    <connection t1="Hex 0603" t2="Zurich 0604"/>
    <connection t1="Hex 0605" t2="Hex 0606"/>
    <connection t1="Hex 0605" t2="Hex 0705"/>
    <connection t1="Hex 0605" t2="Hex 0706"/>
    <connection t1="Hex 0605" t2="Zurich 0604"/>
    <connection t1="Hex 0606" t2="Hex 0706"/>
    <connection t1="Hex 0606" t2="Hex 0707"/>
    <connection t1="Hex 0704" t2="Hex 0705"/>
    <connection t1="Hex 0704" t2="Hex 0803"/>
    <connection t1="Hex 0704" t2="Hex 0804"/>
    <connection t1="Hex 0704" t2="Zurich 0604"/>
    <connection t1="Hex 0705" t2="Hex 0706"/>
    <connection t1="Hex 0705" t2="Hex 0804"/>
    <connection t1="Hex 0705" t2="Hex 0805"/>
    <connection t1="Hex 0705" t2="Zurich 0604"/>
    <connection t1="Hex 0706" t2="Hex 0707"/>
    <connection t1="Hex 0706" t2="Hex 0805"/>
    <connection t1="Hex 0706" t2="Hex 0806"/>
    <connection t1="Hex 0707" t2="Hex 0806"/>
    <connection t1="Hex 0803" t2="Hex 0804"/>
    <connection t1="Hex 0803" t2="Hex 0904"/>
    <connection t1="Hex 0804" t2="Hex 0805"/>
    <connection t1="Hex 0804" t2="Hex 0904"/>
    <connection t1="Hex 0804" t2="Hex 0905"/>
    <connection t1="Hex 0805" t2="Hex 0806"/>
    <connection t1="Hex 0805" t2="Hex 0905"/>
    <connection t1="Hex 0805" t2="Hex 0906"/>
    <connection t1="Hex 0806" t2="Hex 0906"/>
    <connection t1="Hex 0904" t2="Hex 0905"/>
    <connection t1="Hex 0904" t2="Hex 1004"/>
    <connection t1="Hex 0905" t2="Hex 0906"/>
    <connection t1="Hex 0905" t2="Hex 1004"/>
    <connection t1="Hex 0905" t2="Hex 1005"/>
    <connection t1="Hex 0906" t2="Hex 1005"/>
    <connection t1="Hex 1004" t2="Hex 1005"/>
    <connection t1="Hex 1004" t2="Hex 1105"/>
    <connection t1="Hex 1005" t2="Hex 1105"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
    <resource name="Victory-Points"/>
  </resourceList>
  <playerList>
    <player name="Austrians" optional="false"/>
    <player name="Swiss" optional="false"/>
    <player name="Referee" optional="true" defaultType="DoesNothing" isHidden="true"/>
    <alliance player="Austrians" alliance="Attacker"/>
    <alliance player="Swiss" alliance="Defender"/>
  </playerList>
  <unitList>
    <unit name="Austrian_Inf_XX_6-6-2"/>
    <unit name="Weakened-Austrian-Infantry-Division"/>
    <unit name="Shattered-Austrian-Infantry-Division"/>
    <unit name="Austrian_Cav_X_3-2-3"/>
    <unit name="Swiss_Mtn_XX_4-6-2"/>
    <unit name="Weakened-Swiss-Mountain-Division"/>
    <unit name="Shattered-Swiss-Mountain-Division"/>
    <unit name="Swiss_Inf_X_2-3-2"/>
    <unit name="tally"/>
    <unit name="Overstacked-Hex"/>
    <unit name="Swiss-Order-to-Hold"/>
    <unit name="Austrians_victory_point"/>
    <unit name="Austrian-Score-of-Zero"/>
    <unit name="Austrian-Lead-Point"/>
    <unit name="Austrians_city_AA"/>
    <unit name="Swiss_victory_point"/>
    <unit name="Swiss-Score-of-Zero"/>
    <unit name="Swiss-Lead-Point"/>
    <unit name="Swiss_city_AA"/>
    <unit name="anY"/>
  </unitList>
  <relationshipTypes>
    <relationshipType name="War"/>
    <relationshipType name="Neutrality"/>
    <relationshipType name="Refuge"/>
  </relationshipTypes>
  <territoryEffectList>
    <territoryEffect name="Frontier"/>
  </territoryEffectList>
  <gamePlay>
    <delegate name="initDelegate" javaClass="games.strategy.triplea.delegate.InitializationDelegate" display="Setting Up"/>
    <delegate name="userActions" javaClass="games.strategy.triplea.delegate.UserActionDelegate" display="Decisions"/>
    <delegate name="purchase" javaClass="games.strategy.triplea.delegate.PurchaseDelegate" display="Purchase Units"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate" display="Combat Move"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate" display="Combat"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate" display="Place Units"/>
    <delegate name="endTurn" javaClass="games.strategy.triplea.delegate.EndTurnDelegate" display="Turn Complete"/>
    <delegate name="endTurnWithoutIncome" javaClass="games.strategy.triplea.delegate.NoPUEndTurnDelegate" display="Turn Complete"/>
    <delegate name="endRound" javaClass="games.strategy.triplea.delegate.EndRoundDelegate" display="Round Complete"/>
    <sequence>
      <step name="gameInitDelegate" delegate="initDelegate" maxRunCount="1"></step>
      <step name="austriansCombatMove" delegate="move" player="Austrians"><stepProperty name="resetUnitStateAtStart" value="true"/></step>
      <step name="austriansBattle" delegate="battle" player="Austrians"></step>
      <step name="austriansNonCombatMove" delegate="move" player="Austrians" display="Non Combat Move"></step>
      <step name="austriansEndTurn" delegate="endTurnWithoutIncome" player="Austrians"></step>
      <step name="swissUserActions" delegate="userActions" player="Swiss"></step>
      <step name="swissCombatMove" delegate="move" player="Swiss"><stepProperty name="resetUnitStateAtStart" value="true"/></step>
      <step name="swissBattle" delegate="battle" player="Swiss"></step>
      <step name="swissNonCombatMove" delegate="move" player="Swiss" display="Non Combat Move"></step>
      <step name="swissEndTurn" delegate="endTurnWithoutIncome" player="Swiss"></step>
      <step name="endRoundStep" delegate="endRound"></step>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buy_Austrian_Inf_XX_6-6-2">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="Austrian_Inf_XX_6-6-2" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Weakened-Austrian-Infantry-Division">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="Weakened-Austrian-Infantry-Division" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Shattered-Austrian-Infantry-Division">
      <cost resource="PUs" quantity="6"/>
      <result resourceOrUnit="Shattered-Austrian-Infantry-Division" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Austrian_Cav_X_3-2-3">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="Austrian_Cav_X_3-2-3" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Swiss_Mtn_XX_4-6-2">
      <cost resource="PUs" quantity="10"/>
      <result resourceOrUnit="Swiss_Mtn_XX_4-6-2" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Weakened-Swiss-Mountain-Division">
      <cost resource="PUs" quantity="7"/>
      <result resourceOrUnit="Weakened-Swiss-Mountain-Division" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Shattered-Swiss-Mountain-Division">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="Shattered-Swiss-Mountain-Division" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Swiss_Inf_X_2-3-2">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="Swiss_Inf_X_2-3-2" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Austrians_city_AA">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="Austrians_city_AA" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Swiss_city_AA">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="Swiss_city_AA" quantity="1"/>
    </productionRule>
    <productionFrontier name="production">
      <frontierRules name="buy_Austrian_Inf_XX_6-6-2"/>
      <frontierRules name="buy_Weakened-Austrian-Infantry-Division"/>
      <frontierRules name="buy_Shattered-Austrian-Infantry-Division"/>
      <frontierRules name="buy_Austrian_Cav_X_3-2-3"/>
      <frontierRules name="buy_Swiss_Mtn_XX_4-6-2"/>
      <frontierRules name="buy_Weakened-Swiss-Mountain-Division"/>
      <frontierRules name="buy_Shattered-Swiss-Mountain-Division"/>
      <frontierRules name="buy_Swiss_Inf_X_2-3-2"/>
      <frontierRules name="buy_Austrians_city_AA"/>
      <frontierRules name="buy_Swiss_city_AA"/>
    </productionFrontier>
    <productionFrontier name="Austrians_production">
      <frontierRules name="buy_Austrian_Inf_XX_6-6-2"/>
    </productionFrontier>
    <productionFrontier name="Swiss_production">
      <frontierRules name="buy_Swiss_Mtn_XX_4-6-2"/>
    </productionFrontier>
    <playerProduction player="Austrians" frontier="Austrians_production"/>
    <playerProduction player="Swiss" frontier="Swiss_production"/>
  </production>
  <technology>
    <technologies>
      <techname name="noTechnology"/>
    </technologies>
  </technology>
  <attachmentList>
<attachment name="conditionAttachment_Seats_10215" attachTo="Austrians" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Austrians:Swiss"/>
</attachment>
<attachment name="conditionAttachment_Seats_10215" attachTo="Swiss" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Austrians:Swiss"/>
</attachment>
<attachment name="unitAttachment" attachTo="Austrian_Inf_XX_6-6-2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="6"/>
<option name="defense" value="6"/>
<option name="movement" value="2"/>
<option name="hitPoints" value="3"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Weakened-Austrian-Infantry-Division" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="4"/>
<option name="defense" value="4"/>
<option name="movement" value="2"/>
<option name="hitPoints" value="2"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Shattered-Austrian-Infantry-Division" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="3"/>
<option name="defense" value="3"/>
<option name="movement" value="2"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Austrian_Cav_X_3-2-3" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="3"/>
<option name="defense" value="2"/>
<option name="movement" value="3"/>
<option name="maxBuiltPerPlayer" value="0"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss_Mtn_XX_4-6-2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="4"/>
<option name="defense" value="6"/>
<option name="movement" value="2"/>
<option name="hitPoints" value="3"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Weakened-Swiss-Mountain-Division" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="3"/>
<option name="defense" value="4"/>
<option name="movement" value="2"/>
<option name="hitPoints" value="2"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Shattered-Swiss-Mountain-Division" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="2"/>
<option name="defense" value="3"/>
<option name="movement" value="2"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss_Inf_X_2-3-2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="2"/>
<option name="defense" value="3"/>
<option name="movement" value="2"/>
<option name="maxBuiltPerPlayer" value="0"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="tally" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Overstacked-Hex" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss-Order-to-Hold" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
<option name="givesMovement" value="Swiss_Mtn_XX_4-6-2" count="-2"/>
<option name="givesMovement" value="Weakened-Swiss-Mountain-Division" count="-2"/>
<option name="givesMovement" value="Shattered-Swiss-Mountain-Division" count="-2"/>
<option name="givesMovement" value="Swiss_Inf_X_2-3-2" count="-2"/>
<option name="canProduceUnits" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Austrians_victory_point" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Austrian-Score-of-Zero" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Austrian-Lead-Point" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Austrians_city_AA" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
<option name="isAAforCombatOnly" value="true"/>
<option name="attackAA" value="1"/>
<option name="maxAAattacks" value="1"/>
<option name="mayOverStackAA" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss_victory_point" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss-Score-of-Zero" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss-Lead-Point" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss_city_AA" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
<option name="isAAforCombatOnly" value="true"/>
<option name="attackAA" value="1"/>
<option name="maxAAattacks" value="1"/>
<option name="mayOverStackAA" value="true"/>
<option name="canProduceUnits" value="true"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0206" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0305" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0306" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0404" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0405" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0406" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0407" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0504" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Bern 0505" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="9"/>
<option name="capital" value="Swiss"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0506" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0507" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0603" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Zurich 0604" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="5"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0605" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0606" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0704" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="1"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0705" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0706" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0707" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0803" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0804" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="1"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0805" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0806" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0904" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
<option name="territoryEffect" value="Frontier"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0905" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
<option name="territoryEffect" value="Frontier"/>
<option name="capital" value="Austrians"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0906" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 1004" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 1005" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
<option name="territoryEffect" value="Frontier"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 1105" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Record Box" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="isImpassable" value="true"/>
</attachment>
<attachment name="territoryEffectAttachment" attachTo="Frontier" javaClass="games.strategy.triplea.attachments.TerritoryEffectAttachment" type="territoryEffect">
<option name="combatDefenseEffect" value="Austrian_Inf_XX_6-6-2" count="0"/>
</attachment>
<attachment name="playerAttachment" attachTo="Austrians" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
<option name="retainCapitalNumber" value="0"/>
<option name="retainCapitalProduceNumber" value="0"/>
<option name="movementLimit" value="owned:Austrian_Inf_XX_6-6-2:Weakened-Austrian-Infantry-Division:Shattered-Austrian-Infantry-Division" count="3"/>
<option name="attackingLimit" value="owned:Austrian_Inf_XX_6-6-2:Weakened-Austrian-Infantry-Division:Shattered-Austrian-Infantry-Division" count="6"/>
<option name="movementLimit" value="owned:Austrian_Cav_X_3-2-3" count="5"/>
<option name="attackingLimit" value="owned:Austrian_Cav_X_3-2-3" count="10"/>
</attachment>
<attachment name="playerAttachment" attachTo="Swiss" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
<option name="retainCapitalNumber" value="0"/>
<option name="retainCapitalProduceNumber" value="0"/>
<option name="movementLimit" value="owned:Swiss_Mtn_XX_4-6-2:Weakened-Swiss-Mountain-Division:Shattered-Swiss-Mountain-Division" count="3"/>
<option name="attackingLimit" value="owned:Swiss_Mtn_XX_4-6-2:Weakened-Swiss-Mountain-Division:Shattered-Swiss-Mountain-Division" count="6"/>
<option name="movementLimit" value="owned:Swiss_Inf_X_2-3-2" count="5"/>
<option name="attackingLimit" value="owned:Swiss_Inf_X_2-3-2" count="10"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="War" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="war"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Neutrality" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Refuge" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
<option name="canMoveLandUnitsOverOwnedLand" value="true"/>
<option name="canMoveAirUnitsOverOwnedLand" value="true"/>
<option name="canLandAirUnitsOnOwnedLand" value="true"/>
<option name="canMoveIntoDuringCombatMove" value="false"/>
</attachment>
<attachment name="unitAttachment" attachTo="anY" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="movement" value="0"/>
</attachment>
<attachment name="if_fe5f2d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="1-+"/>
</attachment>
<attachment name="conditionAttachment_The_AI_plays_the_Austrians" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Austrians"/>
</attachment>
<attachment name="conditionAttachment_Seats_are_known" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="switch" value="false"/>
</attachment>
<attachment name="if_a3fe46" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_Seats_are_known"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_82ca94" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_a3fe46"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_81e8ef" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_AI_plays_the_Austrians:if_82ca94"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_10522a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="battle" value="Austrians:any:any:currentRound:Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105"/>
</attachment>
<attachment name="if_21c1e6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="1"/>
<option name="unitPresence" value="Austrian_Inf_XX_6-6-2:Weakened-Austrian-Infantry-Division:Shattered-Austrian-Infantry-Division" count="3"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_1aca51" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="1"/>
<option name="unitPresence" value="Austrian_Cav_X_3-2-3" count="5"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_1bbe2b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_21c1e6:if_1aca51"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_86910d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="each"/>
<option name="unitPresence" value="Austrian_Inf_XX_6-6-2:Weakened-Austrian-Infantry-Division:Shattered-Austrian-Infantry-Division" count="4"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_776266" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="each"/>
<option name="unitPresence" value="Austrian_Cav_X_3-2-3" count="6"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_35c215" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Overstacked-Hex" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_a1e060" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="32"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_dfcae0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Overstacked-Hex" count="32"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_aba112" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="16"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_eda14a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Overstacked-Hex" count="16"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_68e355" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="8"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_0a238c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Overstacked-Hex" count="8"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_432147" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="4"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_d759ed" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Overstacked-Hex" count="4"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_5089e4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="2"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_89b9d3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Overstacked-Hex" count="2"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_98dfcc" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_07489f" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Overstacked-Hex" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_1d11ed" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_dae21c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_5836f0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="2"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_79f8f4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="3"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_a5051d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="4"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_b00220" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="5"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_ef2cc9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="6"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_9909a0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="7"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_822217" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="8"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_91cc1e" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="9"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_9306fb" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="10"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_ce837d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="11"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_0c0eaa" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="12"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_591fec" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="13"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_507bf3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="14"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_b4e4cb" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="15"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="conditionAttachment_The_AI_plays_the_Swiss" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_9d0d71" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_AI_plays_the_Swiss:if_82ca94"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_9ecdd7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="battle" value="Swiss:any:any:currentRound:Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105"/>
</attachment>
<attachment name="if_76d24d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="1"/>
<option name="unitPresence" value="Swiss_Mtn_XX_4-6-2:Weakened-Swiss-Mountain-Division:Shattered-Swiss-Mountain-Division" count="3"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_cfe3de" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_550678" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_76d24d:if_cfe3de"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_8277ca" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="each"/>
<option name="unitPresence" value="Swiss_Mtn_XX_4-6-2:Weakened-Swiss-Mountain-Division:Shattered-Swiss-Mountain-Division" count="4"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_a03c60" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="each"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="6"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_df19f7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="2"/>
</attachment>
<attachment name="if_da4519" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0805" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_60c13d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0805" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_4d946b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0805" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_79421a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0804" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_21ca8c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0804" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_91c7e4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0804" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_d533ec" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_da4519:if_60c13d:if_4d946b"/>
</attachment>
<attachment name="if_d4d6b6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d533ec"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_12dd68" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0803" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_ca8f8f" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0803" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_a75998" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0803" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_ad7e14" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_79421a:if_21ca8c:if_91c7e4"/>
</attachment>
<attachment name="if_d6df4c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d533ec:if_ad7e14"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_bd32f7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0706" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_eb71ba" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0706" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_ee7f6d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0706" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_66e685" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_12dd68:if_ca8f8f:if_a75998"/>
</attachment>
<attachment name="if_c70ee9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d533ec:if_ad7e14:if_66e685"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_6091e3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0705" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_f6ac70" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0705" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_4b8c14" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0705" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_5247b5" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_bd32f7:if_eb71ba:if_ee7f6d"/>
</attachment>
<attachment name="if_ef4aea" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d533ec:if_ad7e14:if_66e685:if_5247b5"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_7a0373" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0806" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_769e57" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0806" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_fba8e1" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0806" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_a51fe1" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_6091e3:if_f6ac70:if_4b8c14"/>
</attachment>
<attachment name="if_2ebd83" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d533ec:if_ad7e14:if_66e685:if_5247b5:if_a51fe1"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_1316fb" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0906" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_2cf98b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0906" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_15d8c6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0906" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_296a65" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_7a0373:if_769e57:if_fba8e1"/>
</attachment>
<attachment name="if_4b3808" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d533ec:if_ad7e14:if_66e685:if_5247b5:if_a51fe1:if_296a65"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_039509" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0704" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_6ad48b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0704" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_465c76" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0704" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_95e2ba" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_1316fb:if_2cf98b:if_15d8c6"/>
</attachment>
<attachment name="if_56b761" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d533ec:if_ad7e14:if_66e685:if_5247b5:if_a51fe1:if_296a65:if_95e2ba"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_389c33" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_df19f7:if_fe5f2d"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="conditionAttachment_Swiss_stand_fast" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="switch" value="false"/>
</attachment>
<attachment name="if_57fd51" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_Swiss_stand_fast"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_5466a6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Bern 0505" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_86ae71" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Zurich 0604" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_7c82df" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_AI_plays_the_Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="conditionAttachment_The_campaign_is_over" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="switch" value="false"/>
</attachment>
<attachment name="if_3474ef" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_campaign_is_over"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_956391" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Bern 0505" count="1"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_a0cb5a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Zurich 0604" count="1"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_a45a24" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="1"/>
<option name="players" value="Referee"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_410797" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="2"/>
<option name="players" value="Referee"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_d273b9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="3"/>
<option name="players" value="Referee"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_64fae7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="tally" count="4"/>
<option name="players" value="Referee"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_f286bc" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="32768"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_9c94f5" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="32768"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_753343" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="16384"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_b9292e" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="16384"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_2cdb80" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="8192"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_02e8bd" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="8192"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_89de2b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="4096"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_64cfe7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="4096"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_675d0e" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="2048"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_8c1dfc" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="2048"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_a1e66a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="1024"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_49df01" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="1024"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_4e5b93" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="512"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_0f9dab" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="512"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_2455f6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="256"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_063903" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="256"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_0ff01f" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="128"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_ad38e0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="128"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_564f9a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="64"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_aa3896" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="64"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_2c6e11" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="32"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_51bb25" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="32"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_e4e8f6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="16"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_2bbbbe" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="16"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_24696a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="8"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_7a19ee" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="8"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_22446d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="4"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_880861" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="4"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_ca87e9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="2"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_92ff21" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="2"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_e7b9a0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_05b382" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_f779cb" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="3"/>
</attachment>
<attachment name="if_ba0f35" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrian-Lead-Point" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_cd8f77" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss-Lead-Point" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_d31d31" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_ba0f35"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_3c78d3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_ba0f35:if_cd8f77"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_64ec0d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="1"/>
<option name="unitPresence" value="Swiss-Order-to-Hold:Swiss_city_AA" count="1"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_e0b9e0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0206:Hex 0305:Hex 0306:Hex 0404:Hex 0405:Hex 0406:Hex 0407:Hex 0504:Bern 0505:Hex 0506:Hex 0507:Hex 0603:Zurich 0604:Hex 0605:Hex 0606:Hex 0704:Hex 0705:Hex 0706:Hex 0707:Hex 0803:Hex 0804:Hex 0805:Hex 0806:Hex 0904:Hex 0905:Hex 0906:Hex 1004:Hex 1005:Hex 1105" count="1"/>
<option name="unitPresence" value="Austrians_city_AA" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="conditionAttachment_Objective_hex_0505" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Bern 0505" count="1"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="conditionAttachment_Objective_hex_0604" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Zurich 0604" count="1"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_d6e9ab" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="map" count="1"/>
<option name="unitPresence" value="anY" count="1"/>
<option name="players" value="Austrians:Swiss"/>
</attachment>
<attachment name="triggerAttachmentReserves_may_pass_through" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Overstacked-Hex" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_hex_is_overstacked" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_86910d"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Overstacked-Hex" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_hex_is_overstacked_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_776266"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Overstacked-Hex" count="1"/>
</attachment>
<attachment name="triggerAttachmentReserves_may_pass_through_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_81e8ef:if_10522a:if_1bbe2b"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
<option name="playerProperty" value="movementLimit" count="-reset-"/>
<option name="playerProperty" value="movementLimit" count="9:owned:Austrian_Inf_XX_6-6-2:Weakened-Austrian-Infantry-Division:Shattered-Austrian-Infantry-Division"/>
<option name="playerProperty" value="movementLimit" count="15:owned:Austrian_Cav_X_3-2-3"/>
<option name="activateTrigger" value="triggerAttachmentReserves_may_pass_through:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_hex_is_overstacked:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_hex_is_overstacked_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentAustrians_after_battles" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:austriansBattle"/>
<option name="activateTrigger" value="triggerAttachmentReserves_may_pass_through_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_limit_returns" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:tally" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_hex_is_overstacked__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_86910d"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:tally" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_hex_is_overstacked___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_776266"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:tally" count="1"/>
</attachment>
<attachment name="triggerAttachmentThe_winners_may_stay" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a1e060:if_dfcae0"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:tally:Overstacked-Hex" count="32"/>
</attachment>
<attachment name="triggerAttachmentThe_winners_may_stay_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_aba112:if_eda14a"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:tally:Overstacked-Hex" count="16"/>
</attachment>
<attachment name="triggerAttachmentThe_winners_may_stay__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_68e355:if_0a238c"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:tally:Overstacked-Hex" count="8"/>
</attachment>
<attachment name="triggerAttachmentThe_winners_may_stay___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_432147:if_d759ed"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:tally:Overstacked-Hex" count="4"/>
</attachment>
<attachment name="triggerAttachmentThe_winners_may_stay____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_5089e4:if_89b9d3"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:tally:Overstacked-Hex" count="2"/>
</attachment>
<attachment name="triggerAttachmentThe_winners_may_stay_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_98dfcc:if_07489f"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:tally:Overstacked-Hex" count="1"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="resource" value="Victory-Points"/>
<option name="resourceCount" value="1"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_dae21c"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_5836f0"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_79f8f4"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a5051d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_b00220"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ef2cc9"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_9909a0"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_822217"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_91cc1e"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined__________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_9306fb"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined___________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ce837d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined____________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_0c0eaa"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_____________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_591fec"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined______________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_507bf3"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_______________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_b4e4cb"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_1d11ed"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians:Swiss"/>
<option name="notification" value="overstacked_Austrians"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined__________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined___________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined____________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_____________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined______________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_______________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_limit_returns_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:tally" count="9999"/>
</attachment>
<attachment name="triggerAttachmentThe_limit_returns__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Overstacked-Hex" count="9999"/>
</attachment>
<attachment name="triggerAttachmentThe_limit_returns___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_35c215"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
<option name="playerProperty" value="movementLimit" count="-reset-"/>
<option name="playerProperty" value="movementLimit" count="3:owned:Austrian_Inf_XX_6-6-2:Weakened-Austrian-Infantry-Division:Shattered-Austrian-Infantry-Division"/>
<option name="playerProperty" value="movementLimit" count="5:owned:Austrian_Cav_X_3-2-3"/>
<option name="activateTrigger" value="triggerAttachmentThe_limit_returns:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_hex_is_overstacked__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_hex_is_overstacked___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay_____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_limit_returns_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_limit_returns__:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentAustrians_after_noncombat_move" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:austriansNonCombatMove"/>
<option name="activateTrigger" value="triggerAttachmentThe_limit_returns___:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentA_hex_is_overstacked____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_8277ca"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Overstacked-Hex" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_hex_is_overstacked_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a03c60"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Overstacked-Hex" count="1"/>
</attachment>
<attachment name="triggerAttachmentReserves_may_pass_through__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_9d0d71:if_9ecdd7:if_550678"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
<option name="playerProperty" value="movementLimit" count="-reset-"/>
<option name="playerProperty" value="movementLimit" count="9:owned:Swiss_Mtn_XX_4-6-2:Weakened-Swiss-Mountain-Division:Shattered-Swiss-Mountain-Division"/>
<option name="playerProperty" value="movementLimit" count="15:owned:Swiss_Inf_X_2-3-2"/>
<option name="activateTrigger" value="triggerAttachmentReserves_may_pass_through:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_hex_is_overstacked____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_hex_is_overstacked_____:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_after_battles" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:swissBattle"/>
<option name="activateTrigger" value="triggerAttachmentReserves_may_pass_through__:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentA_hex_is_overstacked______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_8277ca"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:tally" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_hex_is_overstacked_______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a03c60"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:tally" count="1"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="resource" value="Victory-Points"/>
<option name="resourceCount" value="1"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_dae21c"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined__________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_5836f0"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined___________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_79f8f4"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined____________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a5051d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_____________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_b00220"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined______________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ef2cc9"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_______________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_9909a0"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined________________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_822217"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_________________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_91cc1e"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined__________________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_9306fb"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined___________________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ce837d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined____________________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_0c0eaa"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined_____________________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_591fec"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined______________________________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_507bf3"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_is_fined__32" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_b4e4cb"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentOverstacking_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_1d11ed"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians:Swiss"/>
<option name="notification" value="overstacked_Swiss"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined__________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined___________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined____________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_____________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined______________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_______________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined________________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_________________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined__________________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined___________________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined____________________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined_____________________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined______________________________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_is_fined__32:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_limit_returns____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_35c215"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
<option name="playerProperty" value="movementLimit" count="-reset-"/>
<option name="playerProperty" value="movementLimit" count="3:owned:Swiss_Mtn_XX_4-6-2:Weakened-Swiss-Mountain-Division:Shattered-Swiss-Mountain-Division"/>
<option name="playerProperty" value="movementLimit" count="5:owned:Swiss_Inf_X_2-3-2"/>
<option name="activateTrigger" value="triggerAttachmentThe_limit_returns:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_hex_is_overstacked______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_hex_is_overstacked_______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_winners_may_stay_____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOverstacking_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_limit_returns_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_limit_returns__:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_after_noncombat_move" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:swissNonCombatMove"/>
<option name="activateTrigger" value="triggerAttachmentThe_limit_returns____:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentA_unit_arrives" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_da4519:if_60c13d:if_4d946b"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0805:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_unit_arrives_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_79421a:if_21ca8c:if_91c7e4:if_d4d6b6"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0804:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_unit_arrives__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_12dd68:if_ca8f8f:if_a75998:if_d6df4c"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0803:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_unit_arrives___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_bd32f7:if_eb71ba:if_ee7f6d:if_c70ee9"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0706:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_unit_arrives____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_6091e3:if_f6ac70:if_4b8c14:if_ef4aea"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0705:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_unit_arrives_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_7a0373:if_769e57:if_fba8e1:if_2ebd83"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0806:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_unit_arrives______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_1316fb:if_2cf98b:if_15d8c6:if_4b3808"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0906:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentA_unit_arrives_______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_039509:if_6ad48b:if_465c76:if_56b761"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0704:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentReinforcements_of_turn_2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_df19f7"/>
<option name="when" value="before:never"/>
<option name="activateTrigger" value="triggerAttachmentA_unit_arrives:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_unit_arrives_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_unit_arrives__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_unit_arrives___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_unit_arrives____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_unit_arrives_____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_unit_arrives______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_unit_arrives_______:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_initial_phase" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:swissUserActions"/>
<option name="activateTrigger" value="triggerAttachmentReinforcements_of_turn_2:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentReinforcements_of_turn_2_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_df19f7"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="notification" value="reinforcements_Swiss_2"/>
</attachment>
<attachment name="triggerAttachmentHold_Bern_0505" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_5466a6"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Bern 0505:Swiss-Order-to-Hold" count="1"/>
</attachment>
<attachment name="triggerAttachmentHold_Zurich_0604" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_86ae71"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Zurich 0604:Swiss-Order-to-Hold" count="1"/>
</attachment>
<attachment name="triggerAttachmentThe_AI_is_to_stand_fast" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_AI_plays_the_Swiss:if_57fd51"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Swiss_stand_fast"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="territoryEffects" value="Frontier"/>
<option name="territoryEffectProperty" value="unitsNotAllowed" count="Swiss_Mtn_XX_4-6-2:Weakened-Swiss-Mountain-Division:Shattered-Swiss-Mountain-Division:Swiss_Inf_X_2-3-2"/>
<option name="activateTrigger" value="triggerAttachmentHold_Bern_0505:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentHold_Zurich_0604:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentA_human_takes_over" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="removeUnits" value="all:Swiss-Order-to-Hold" count="9999"/>
</attachment>
<attachment name="triggerAttachmentA_human_takes_over_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_7c82df:conditionAttachment_Swiss_stand_fast"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Swiss_stand_fast"/>
<option name="playerProperty" value="switch" count="false"/>
<option name="territoryEffects" value="Frontier"/>
<option name="territoryEffectProperty" value="unitsNotAllowed" count="-reset-"/>
<option name="activateTrigger" value="triggerAttachmentA_human_takes_over:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_before_combat_move" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_389c33"/>
<option name="when" value="before:swissCombatMove"/>
<option name="activateTrigger" value="triggerAttachmentReinforcements_of_turn_2_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_AI_is_to_stand_fast:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentA_human_takes_over_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_score_is_set" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Swiss-Score-of-Zero" count="1"/>
</attachment>
<attachment name="triggerAttachmentThe_score_is_set_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Austrian-Score-of-Zero" count="1"/>
<option name="activateTrigger" value="triggerAttachmentThe_score_is_set:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentAustrians_game_start" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="activateTrigger" value="triggerAttachmentThe_score_is_set_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentHexes_worth_2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_956391"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:tally" count="2"/>
</attachment>
<attachment name="triggerAttachmentHexes_worth_1" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a0cb5a"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:tally" count="1"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="3"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="3"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="resource" value="Victory-Points"/>
<option name="resourceCount" value="3"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a45a24"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians:Swiss"/>
<option name="notification" value="score_0_to_3"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="1"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="resource" value="Victory-Points"/>
<option name="resourceCount" value="1"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="2"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="2"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="resource" value="Victory-Points"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes_______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_98dfcc:if_410797"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians:Swiss"/>
<option name="notification" value="score_1_to_2"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes_____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes______:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="2"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="2"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes_________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="resource" value="Victory-Points"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes__________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="placement" value="Record Box:Swiss-Lead-Point" count="1"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes___________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="resource" value="Victory-Points"/>
<option name="resourceCount" value="1"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes____________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_5089e4:if_d273b9"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians:Swiss"/>
<option name="notification" value="score_2_to_1"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes_________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes__________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes___________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes_____________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Score-of-Zero" count="9999"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="3"/>
<option name="placement" value="Record Box:Austrian-Lead-Point" count="3"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes______________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="resource" value="Victory-Points"/>
<option name="resourceCount" value="3"/>
</attachment>
<attachment name="triggerAttachmentPoints_for_hexes_______________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_79f8f4:if_64fae7"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians:Swiss"/>
<option name="notification" value="score_3_to_0"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes_____________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes______________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_f286bc:if_9c94f5"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="32768"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_753343:if_b9292e"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="16384"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_2cdb80:if_02e8bd"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="8192"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_89de2b:if_64cfe7"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="4096"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_675d0e:if_8c1dfc"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="2048"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a1e66a:if_49df01"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="1024"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_4e5b93:if_0f9dab"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="512"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel_______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_2455f6:if_063903"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="256"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_0ff01f:if_ad38e0"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="128"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel_________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_564f9a:if_aa3896"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="64"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel__________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_2c6e11:if_51bb25"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="32"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel___________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_e4e8f6:if_2bbbbe"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="16"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel____________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_24696a:if_7a19ee"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="8"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel_____________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_22446d:if_880861"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="4"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel______________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ca87e9:if_92ff21"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="2"/>
</attachment>
<attachment name="triggerAttachmentEqual_points_cancel_______________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_e7b9a0:if_05b382"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrian-Lead-Point:Swiss-Lead-Point" count="1"/>
</attachment>
<attachment name="triggerAttachmentAustrians_win" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="victory" value="victory_Austrians"/>
</attachment>
<attachment name="triggerAttachmentAustrians_win_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ba0f35"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_campaign_is_over"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="activateTrigger" value="triggerAttachmentAustrians_win:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_win" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="victory" value="victory_Swiss"/>
</attachment>
<attachment name="triggerAttachmentSwiss_win_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_cd8f77:if_d31d31"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_campaign_is_over"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_win:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_win__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="victory" value="victory_on_a_tie"/>
</attachment>
<attachment name="triggerAttachmentSwiss_win___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_3c78d3"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_campaign_is_over"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_win__:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_campaign_ends" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_f779cb"/>
<option name="when" value="before:never"/>
<option name="activateTrigger" value="triggerAttachmentAustrians_win_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_win_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_win___:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_turn_is_scored" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:tally" count="9999"/>
</attachment>
<attachment name="triggerAttachmentThe_turn_is_scored_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_3474ef"/>
<option name="when" value="before:never"/>
<option name="activateTrigger" value="triggerAttachmentHexes_worth_2:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentHexes_worth_1:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes_______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes____________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentPoints_for_hexes_______________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel_____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel_______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel_________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel__________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel___________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel____________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel_____________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel______________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEqual_points_cancel_______________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_campaign_ends:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_turn_is_scored:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_round_end" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:endRoundStep"/>
<option name="activateTrigger" value="triggerAttachmentThe_turn_is_scored_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_game_begins" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="players" value="Austrians:Swiss"/>
<option name="notification" value="welcome"/>
</attachment>
<attachment name="triggerAttachmentCaptured_equipment_is_destroyed" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_64ec0d"/>
<option name="when" value="after:austriansBattle"/>
<option name="players" value="Austrians"/>
<option name="removeUnits" value="all:Swiss-Order-to-Hold:Swiss_city_AA" count="9999"/>
</attachment>
<attachment name="triggerAttachmentCaptured_equipment_is_destroyed_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_e0b9e0"/>
<option name="when" value="after:swissBattle"/>
<option name="players" value="Swiss"/>
<option name="removeUnits" value="all:Austrians_city_AA" count="9999"/>
</attachment>
<attachment name="triggerAttachmentHits_weaken" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_82ca94"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="unitType" value="Austrian_Inf_XX_6-6-2"/>
<option name="unitProperty" value="whenHitPointsDamagedChangesInto" count="1:false:Weakened-Austrian-Infantry-Division"/>
</attachment>
<attachment name="triggerAttachmentHits_weaken_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_82ca94"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="unitType" value="Austrian_Inf_XX_6-6-2"/>
<option name="unitProperty" value="whenHitPointsDamagedChangesInto" count="2:false:Shattered-Austrian-Infantry-Division"/>
</attachment>
<attachment name="triggerAttachmentHits_weaken__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_82ca94"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="unitType" value="Weakened-Austrian-Infantry-Division"/>
<option name="unitProperty" value="whenHitPointsDamagedChangesInto" count="1:false:Shattered-Austrian-Infantry-Division"/>
</attachment>
<attachment name="triggerAttachmentHits_weaken___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_82ca94"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="unitType" value="Swiss_Mtn_XX_4-6-2"/>
<option name="unitProperty" value="whenHitPointsDamagedChangesInto" count="1:false:Weakened-Swiss-Mountain-Division"/>
</attachment>
<attachment name="triggerAttachmentHits_weaken____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_82ca94"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="unitType" value="Swiss_Mtn_XX_4-6-2"/>
<option name="unitProperty" value="whenHitPointsDamagedChangesInto" count="2:false:Shattered-Swiss-Mountain-Division"/>
</attachment>
<attachment name="triggerAttachmentHits_weaken_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_82ca94"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="unitType" value="Weakened-Swiss-Mountain-Division"/>
<option name="unitProperty" value="whenHitPointsDamagedChangesInto" count="1:false:Shattered-Swiss-Mountain-Division"/>
</attachment>
<attachment name="triggerAttachmentA_human_plays_the_Swiss" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Swiss"/>
<option name="playerProperty" value="switch" count="false"/>
</attachment>
<attachment name="triggerAttachmentSeats" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_d6e9ab"/>
<option name="when" value="before:gameInitDelegate"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Seats_are_known"/>
<option name="playerProperty" value="switch" count="true"/>
</attachment>
<attachment name="triggerAttachmentSeat_of_the_Austrians" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_d6e9ab"/>
<option name="when" value="before:gameInitDelegate"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Austrians"/>
<option name="playerProperty" value="isAI" count="true"/>
</attachment>
<attachment name="triggerAttachmentSeat_of_the_Swiss" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_d6e9ab"/>
<option name="when" value="before:gameInitDelegate"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Swiss"/>
<option name="playerProperty" value="isAI" count="true"/>
</attachment>
<attachment name="userActionAttachment_A_human_plays_the_Swiss" attachTo="Swiss" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
<option name="conditions" value="if_a3fe46:conditionAttachment_The_AI_plays_the_Swiss"/>
<option name="activateTrigger" value="triggerAttachmentA_human_plays_the_Swiss:1:false:false:true:true"/>
<option name="text" value="Swiss_claim_the_seat"/>
</attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Hex 0904" owner="Austrians"/>
      <territoryOwner territory="Hex 0905" owner="Austrians"/>
      <territoryOwner territory="Hex 1004" owner="Austrians"/>
      <territoryOwner territory="Hex 1005" owner="Austrians"/>
      <territoryOwner territory="Hex 1105" owner="Austrians"/>
      <territoryOwner territory="Hex 0206" owner="Swiss"/>
      <territoryOwner territory="Hex 0305" owner="Swiss"/>
      <territoryOwner territory="Hex 0306" owner="Swiss"/>
      <territoryOwner territory="Hex 0404" owner="Swiss"/>
      <territoryOwner territory="Hex 0405" owner="Swiss"/>
      <territoryOwner territory="Hex 0406" owner="Swiss"/>
      <territoryOwner territory="Hex 0407" owner="Swiss"/>
      <territoryOwner territory="Hex 0504" owner="Swiss"/>
      <territoryOwner territory="Bern 0505" owner="Swiss"/>
      <territoryOwner territory="Hex 0506" owner="Swiss"/>
      <territoryOwner territory="Hex 0507" owner="Swiss"/>
      <territoryOwner territory="Hex 0603" owner="Swiss"/>
      <territoryOwner territory="Zurich 0604" owner="Swiss"/>
      <territoryOwner territory="Hex 0605" owner="Swiss"/>
      <territoryOwner territory="Hex 0606" owner="Swiss"/>
      <territoryOwner territory="Hex 0704" owner="Swiss"/>
      <territoryOwner territory="Hex 0705" owner="Swiss"/>
      <territoryOwner territory="Hex 0706" owner="Swiss"/>
      <territoryOwner territory="Hex 0707" owner="Swiss"/>
      <territoryOwner territory="Hex 0803" owner="Swiss"/>
      <territoryOwner territory="Hex 0804" owner="Swiss"/>
      <territoryOwner territory="Hex 0805" owner="Swiss"/>
      <territoryOwner territory="Hex 0806" owner="Swiss"/>
      <territoryOwner territory="Hex 0906" owner="Swiss"/>
      <territoryOwner territory="Record Box" owner="Referee"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="Austrian_Inf_XX_6-6-2" territory="Hex 0905" quantity="1" owner="Austrians"/>
      <unitPlacement unitType="Austrian_Cav_X_3-2-3" territory="Hex 0905" quantity="1" owner="Austrians"/>
      <unitPlacement unitType="Swiss_Mtn_XX_4-6-2" territory="Hex 0804" quantity="1" owner="Swiss"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Austrians" resource="PUs" quantity="0"/>
      <resourceGiven player="Swiss" resource="PUs" quantity="0"/>
    </resourceInitialize>
    <relationshipInitialize>
      <relationship player1="Austrians" player2="Swiss" type="War" roundValue="1"/>
      <relationship player1="Referee" player2="Swiss" type="Neutrality" roundValue="1"/>
      <relationship player1="Austrians" player2="Referee" type="Neutrality" roundValue="1"/>
    </relationshipInitialize>
  </initialize>
  <propertyList>
    <property name="Low Luck" value="false" editable="true"><boolean/></property>
    <property name="Low Luck for AntiAircraft" value="false" editable="true"><boolean/></property>
    <property name="Use Triggers" value="true" editable="false"><boolean/></property>
    <property name="Units May Give Bonus Movement" value="true" editable="false"><boolean/></property>
    <property name="Enter Territories With Higher Movement Costs Then Remaining Moves" value="true" editable="false"><boolean/></property>
    <property name="Multiple AA Per Territory" value="true" editable="false"><boolean/></property>
    <property name="AA Territory Restricted" value="true" editable="false"><boolean/></property>
    <property name="Choose AA Casualties" value="true" editable="false"><boolean/></property>
    <property name="Land Battle Rounds" value="3" editable="false"><number min="0" max="3"/></property>
    <property name="neutralCharge" value="0" editable="false"><number min="0" max="9"/></property>
    <property name="maxFactoriesPerTerritory" value="1" editable="false"><number min="1" max="9"/></property>
    <property name="mapName" value="alps" editable="false"><string/></property>
    <property name="notes"><value>&lt;table border=&#34;0&#34; width=&#34;600&#34;&gt;&lt;tr&gt;&lt;td&gt;
&lt;h1&gt;Alps&lt;/h1&gt;
&lt;img src=&#34;preview.png&#34;/&gt;
&lt;p&gt;&lt;/p&gt;
&lt;br/&gt;
&lt;p&gt;The game enforces every rule below, and tells you when one takes effect. It calls turns rounds. The
Resources tab shows the Victory Points, and the Objectives tab who holds each hex that scores. Point
at a counter to see what it is, and at a hex to read its terrain in the status bar.&lt;/p&gt;

&lt;h2&gt;Victory Points&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;The game ends after turn 3. The side with more Victory Points wins, and a tie goes to the Swiss.&lt;/li&gt;
&lt;li&gt;After each turn, whoever holds one of these scores 2 Victory Points for it: Bern 0505.&lt;/li&gt;
&lt;li&gt;After each turn, whoever holds one of these scores 1 Victory Point for it: Zurich 0604.&lt;/li&gt;
&lt;li&gt;Both scores stand in the Resources tab and in the box beside the board. The status bar shows that of the side whose turn it is.&lt;/li&gt;
&lt;li&gt;TripleA shows other figures, and none is a score. A hex&amp;#39;s &amp;#34;AI lure&amp;#34; or &amp;#34;Production&amp;#34; only tells the AI where to go. &amp;#34;TUV&amp;#34; is attack and defence added up. &amp;#34;PUs&amp;#34; are money, of which there is none here.&lt;/li&gt;
&lt;/ul&gt;
&lt;h2&gt;Movement&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;The Austrians move first. A turn is a combat move, battles and a non-combat move; a ground unit moves in only one of the two.&lt;/li&gt;
&lt;li&gt;A counter shows attack, defence and movement. Movement is the order of battle&amp;#39;s divided by 3 and rounded up. An aircraft&amp;#39;s covers the way there and back.&lt;/li&gt;
&lt;li&gt;In the combat move, mobile units take the empty enemy hexes on their way: TripleA calls that blitzing. Other units stop in the first enemy hex.&lt;/li&gt;
&lt;li&gt;Nobody blitzes in a marsh or mountain hex: a move that enters one may take only the hex where it ends.&lt;/li&gt;
&lt;li&gt;Sizes in regimental equivalents (RE): XX 3, X 1.&lt;/li&gt;
&lt;/ul&gt;
&lt;h2&gt;Battle&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Each unit rolls a die of 12 sides, and hits on its strength or less. Divisions and corps take 3 hits, and all others one.&lt;/li&gt;
&lt;li&gt;Each hit weakens a division for the rest of the game, and its counter shows the new figures: in red, and on red once the next hit would destroy it.&lt;/li&gt;
&lt;li&gt;A battle lasts at most 3 rounds. If both sides remain, the hex is contested: in its turn the other side must leave, or attack.&lt;/li&gt;
&lt;li&gt;Aircraft attack with their tactical bombing strength, at least 1, and defend with their strength in the air.&lt;/li&gt;
&lt;li&gt;Before a battle, each point of AA fires one shot at attacking aircraft, and hits on a 1.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: A fortified hexside helps its hex against an attack from any direction.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;Stacking&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;A hex holds 3 divisions or corps and 5 smaller ground units of each side. No unit may enter or pass through a hex that is full.&lt;/li&gt;
&lt;li&gt;Attacks add up: 6 divisions and 10 smaller units may attack one hex, from any number of hexes, with any number of aircraft.&lt;/li&gt;
&lt;li&gt;The winners may leave a hex overstacked. They all stay and all defend it, at no cost, and it counts as full until enough of them have left.&lt;/li&gt;
&lt;li&gt;In the non-combat move after a battle, your units may pass through full and overstacked hexes, so reserves can follow through a breach. Each further hex that is overstacked when that move ends gives the enemy 1 Victory Point.&lt;/li&gt;
&lt;/ul&gt;
&lt;h2&gt;Reinforcements&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Reinforcements for the Swiss on turn 2: Infantry Brigade 2 within 2 of Austrian border.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: A unit arrives in the first of its hexes that its side holds, with room and without enemy troops; if there is none, it is lost. A replacement appears where the first unit named stands, even beyond the stacking limit. The others leave from wherever they are. If one is lost, nothing changes.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;The AI&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;When the AI plays the Swiss, its ground units never enter the land of the Austrians. Any that begin a turn in a fort, or in a hex that scores, stay there, unless that hex has been lost once.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: TripleA 1.9 cannot tell a human from the AI: press &amp;#34;A human plays the Swiss&amp;#34;.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;Where this game is not the board game&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Battles are TripleA&amp;#39;s, die by die: there are no odds columns, and no defender retreats.&lt;/li&gt;
&lt;li&gt;TripleA has no zones of control: a unit may move past an enemy, so only a line without gaps, or rough ground, holds a front. There is no weather.&lt;/li&gt;
&lt;li&gt;TripleA has no rules for hexsides. A major river counts for the hexes on both its banks, whichever way a unit comes, and a lesser river counts for nothing.&lt;/li&gt;
&lt;li&gt;Supply matters only for surrender. Self-supported units, armour and engineers have no special effects, and a division that is destroyed leaves no cadre.&lt;/li&gt;
&lt;li&gt;Aircraft land in any friendly hex and fight with the ground units. There is no air combat of its own, no strategic bombing, and no limit to an airbase after the set-up.&lt;/li&gt;
&lt;li&gt;The set-up is fixed when the map is built. Another seed, or a pin, changes it.&lt;/li&gt;
&lt;/ul&gt;
&lt;h2&gt;In TripleA 1.9, and others before 2.7&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Every hex costs 1 to enter.&lt;/li&gt;
&lt;li&gt;A division that is hit keeps its full strength. Its figures turn red, and the hits last.&lt;/li&gt;
&lt;/ul&gt;


&lt;p&gt;A unit&#39;s ratings are its attack, defence and movement.&lt;/p&gt;
&lt;h2&gt;Austrian army, played by the Austrians&lt;/h2&gt;
&lt;table border=&#34;0&#34; cellspacing=&#34;0&#34; cellpadding=&#34;5&#34; width=&#34;590&#34;&gt;
&lt;tr&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Unit&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Counters&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Ratings&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Also&lt;/u&gt;&lt;/th&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;Infantry Division&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;6-6-2&lt;/td&gt;&lt;td&gt;3 RE; takes 3 hits; mobile&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;Cavalry Brigade&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;3-2-3&lt;/td&gt;&lt;td&gt;1 RE; mobile&lt;/td&gt;&lt;/tr&gt;

&lt;/table&gt;
&lt;h2&gt;Swiss army, played by the Swiss&lt;/h2&gt;
&lt;table border=&#34;0&#34; cellspacing=&#34;0&#34; cellpadding=&#34;5&#34; width=&#34;590&#34;&gt;
&lt;tr&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Unit&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Counters&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Ratings&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Also&lt;/u&gt;&lt;/th&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;Mountain Division&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;4-6-2&lt;/td&gt;&lt;td&gt;3 RE; takes 3 hits; mobile&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;Infantry Brigade&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;2-3-2&lt;/td&gt;&lt;td&gt;1 RE; mobile&lt;/td&gt;&lt;/tr&gt;

&lt;/table&gt;

&lt;h2&gt;Credits&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Made with triplea-generator.&lt;/li&gt;
&lt;/ul&gt;

&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
</value></property>
  </propertyList>
</game>
