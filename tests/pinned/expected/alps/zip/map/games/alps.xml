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
    <unit name="Austrian_Cav_X_3-2-3"/>
    <unit name="Swiss_Mtn_XX_4-6-2"/>
    <unit name="Swiss_Inf_X_2-3-2"/>
    <unit name="tally"/>
    <unit name="Austrians_victory_point"/>
    <unit name="Austrians_city_AA"/>
    <unit name="Swiss_victory_point"/>
    <unit name="Swiss_city_AA"/>
  </unitList>
  <relationshipTypes>
    <relationshipType name="War"/>
    <relationshipType name="Neutrality"/>
    <relationshipType name="Refuge"/>
  </relationshipTypes>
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
      <step name="austriansAftermathUserActions" delegate="userActions" player="Referee" display="Aftermath"></step>
      <step name="austriansNonCombatMove" delegate="move" player="Austrians" display="Non Combat Move"></step>
      <step name="austriansEndTurn" delegate="endTurnWithoutIncome" player="Austrians"></step>
      <step name="swissInitialUserActions" delegate="userActions" player="Referee" display="Initial Phase"></step>
      <step name="swissCombatMove" delegate="move" player="Swiss"><stepProperty name="resetUnitStateAtStart" value="true"/></step>
      <step name="swissBattle" delegate="battle" player="Swiss"></step>
      <step name="swissAftermathUserActions" delegate="userActions" player="Referee" display="Aftermath"></step>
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
    <productionRule name="buy_Austrian_Cav_X_3-2-3">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="Austrian_Cav_X_3-2-3" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Swiss_Mtn_XX_4-6-2">
      <cost resource="PUs" quantity="10"/>
      <result resourceOrUnit="Swiss_Mtn_XX_4-6-2" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Swiss_Inf_X_2-3-2">
      <cost resource="PUs" quantity="5"/>
      <result resourceOrUnit="Swiss_Inf_X_2-3-2" quantity="1"/>
    </productionRule>
    <productionRule name="buy_tally">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="tally" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Austrians_victory_point">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="Austrians_victory_point" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Austrians_city_AA">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="Austrians_city_AA" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Swiss_victory_point">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="Swiss_victory_point" quantity="1"/>
    </productionRule>
    <productionRule name="buy_Swiss_city_AA">
      <cost resource="PUs" quantity="1"/>
      <result resourceOrUnit="Swiss_city_AA" quantity="1"/>
    </productionRule>
    <productionFrontier name="production">
      <frontierRules name="buy_Austrian_Inf_XX_6-6-2"/>
      <frontierRules name="buy_Austrian_Cav_X_3-2-3"/>
      <frontierRules name="buy_Swiss_Mtn_XX_4-6-2"/>
      <frontierRules name="buy_Swiss_Inf_X_2-3-2"/>
      <frontierRules name="buy_tally"/>
      <frontierRules name="buy_Austrians_victory_point"/>
      <frontierRules name="buy_Austrians_city_AA"/>
      <frontierRules name="buy_Swiss_victory_point"/>
      <frontierRules name="buy_Swiss_city_AA"/>
    </productionFrontier>
    <playerProduction player="Austrians" frontier="production"/>
    <playerProduction player="Swiss" frontier="production"/>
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
<attachment name="unitAttachment" attachTo="Austrian_Cav_X_3-2-3" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="3"/>
<option name="defense" value="2"/>
<option name="movement" value="3"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss_Mtn_XX_4-6-2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="4"/>
<option name="defense" value="6"/>
<option name="movement" value="2"/>
<option name="hitPoints" value="3"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="Swiss_Inf_X_2-3-2" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="attack" value="2"/>
<option name="defense" value="3"/>
<option name="movement" value="2"/>
<option name="canBlitz" value="true"/>
</attachment>
<attachment name="unitAttachment" attachTo="tally" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="isInfrastructure" value="true"/>
<option name="movement" value="0"/>
</attachment>
<attachment name="unitAttachment" attachTo="Austrians_victory_point" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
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
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 0905" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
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
</attachment>
<attachment name="territoryAttachment" attachTo="Hex 1105" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Record Box" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="isImpassable" value="true"/>
</attachment>
<attachment name="playerAttachment" attachTo="Austrians" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
<option name="retainCapitalNumber" value="0"/>
<option name="retainCapitalProduceNumber" value="0"/>
<option name="movementLimit" value="owned:Austrian_Inf_XX_6-6-2" count="3"/>
<option name="attackingLimit" value="owned:Austrian_Inf_XX_6-6-2" count="3"/>
<option name="movementLimit" value="owned:Austrian_Cav_X_3-2-3" count="5"/>
<option name="attackingLimit" value="owned:Austrian_Cav_X_3-2-3" count="5"/>
</attachment>
<attachment name="playerAttachment" attachTo="Swiss" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
<option name="retainCapitalNumber" value="0"/>
<option name="retainCapitalProduceNumber" value="0"/>
<option name="movementLimit" value="owned:Swiss_Mtn_XX_4-6-2" count="3"/>
<option name="attackingLimit" value="owned:Swiss_Mtn_XX_4-6-2" count="3"/>
<option name="movementLimit" value="owned:Swiss_Inf_X_2-3-2" count="5"/>
<option name="attackingLimit" value="owned:Swiss_Inf_X_2-3-2" count="5"/>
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
<attachment name="if_fe5f2d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="1-+"/>
</attachment>
<attachment name="if_df19f7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="2"/>
</attachment>
<attachment name="if_ab8831" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0805" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_54da0b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0805" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_779aa6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0805" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_b298a7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0804" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_8fb281" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0804" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_c36383" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0804" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_d9cd83" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_ab8831:if_54da0b:if_779aa6"/>
</attachment>
<attachment name="if_b7b56a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d9cd83"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_b17c35" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0803" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_fa2b9a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0803" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_b2ceee" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0803" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_0999e2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_b298a7:if_8fb281:if_c36383"/>
</attachment>
<attachment name="if_9b45c7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d9cd83:if_0999e2"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_b08199" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0706" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_0ec058" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0706" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_0b28b4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0706" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_22e5a7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_b17c35:if_fa2b9a:if_b2ceee"/>
</attachment>
<attachment name="if_5960ad" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d9cd83:if_0999e2:if_22e5a7"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_ee0344" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0705" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_96ab32" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0705" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_144c6a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0705" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_e2f7cf" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_b08199:if_0ec058:if_0b28b4"/>
</attachment>
<attachment name="if_5e7f43" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d9cd83:if_0999e2:if_22e5a7:if_e2f7cf"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_f41131" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0806" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_58e226" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0806" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_cf8d60" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0806" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_ff50ab" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_ee0344:if_96ab32:if_144c6a"/>
</attachment>
<attachment name="if_739085" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d9cd83:if_0999e2:if_22e5a7:if_e2f7cf:if_ff50ab"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_adb8c7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0906" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_ac930c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0906" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_bef06f" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0906" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_935bef" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_f41131:if_58e226:if_cf8d60"/>
</attachment>
<attachment name="if_d37460" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d9cd83:if_0999e2:if_22e5a7:if_e2f7cf:if_ff50ab:if_935bef"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_ea572e" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Hex 0704" count="1"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_6e42fc" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0704" count="1"/>
<option name="players" value="Austrians"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_93ccad" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Hex 0704" count="1"/>
<option name="unitPresence" value="Swiss_Inf_X_2-3-2" count="5"/>
<option name="players" value="Swiss"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_b77fcc" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_adb8c7:if_ac930c:if_bef06f"/>
</attachment>
<attachment name="if_042764" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d9cd83:if_0999e2:if_22e5a7:if_e2f7cf:if_ff50ab:if_935bef:if_b77fcc"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_5b05a1" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Bern 0505" count="each"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_3d85ae" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Bern 0505" count="each"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_241953" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Zurich 0604" count="each"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="if_a6a05f" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Zurich 0604" count="each"/>
<option name="players" value="Swiss"/>
</attachment>
<attachment name="if_f779cb" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="3"/>
</attachment>
<attachment name="if_f72d5a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="524288"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_c8a3a9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="524288"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_190e30" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="262144"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_bfe5d2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="262144"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_edc732" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="131072"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_2af4b0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="131072"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_285ef3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="65536"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_1c3f9a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="65536"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_f2ae3f" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="32768"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_1b0afb" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="32768"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_a7ccc3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="16384"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_5c8bc7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="16384"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_62754f" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="8192"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_89fdc7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="8192"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_fb7167" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="4096"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_fa56c3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="4096"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_aea086" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="2048"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_586301" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="2048"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_7b2abd" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="1024"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_1d6ad7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="1024"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_73e3c4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="512"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_4c429c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="512"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_3bf921" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="256"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_5c1c42" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="256"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_d90f81" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="128"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_0b4e8d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="128"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_e9cde7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="64"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_99bc4d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="64"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_68de5b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="32"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_8b4bb9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="32"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_6651bd" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="16"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_75c99c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="16"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_7a3e6e" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="8"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_fa957d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="8"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_df2baa" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="4"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_a2a9ff" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="4"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_297336" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="2"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_3aedc7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="2"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_d6e831" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_48a93a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_0cc2e7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Austrians_victory_point" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_967081" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Record Box" count="1"/>
<option name="unitPresence" value="Swiss_victory_point" count="1"/>
<option name="players" value="Referee"/>
</attachment>
<attachment name="if_5cfed7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_0cc2e7"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_8668e3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_0cc2e7:if_967081"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="conditionAttachment_Objective_hex_0505" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Bern 0505" count="1"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="conditionAttachment_Objective_hex_0604" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Zurich 0604" count="1"/>
<option name="players" value="Austrians"/>
</attachment>
<attachment name="triggerAttachmentCaptured_equipment_is_destroyed" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="removeUnits" value="all:Swiss_city_AA" count="9999"/>
</attachment>
<attachment name="triggerAttachmentAustrians_after_battles" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:austriansAftermathUserActions"/>
<option name="activateTrigger" value="triggerAttachmentCaptured_equipment_is_destroyed:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentCaptured_equipment_is_destroyed_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="removeUnits" value="all:Austrians_city_AA" count="9999"/>
</attachment>
<attachment name="triggerAttachmentSwiss_after_battles" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:swissAftermathUserActions"/>
<option name="activateTrigger" value="triggerAttachmentCaptured_equipment_is_destroyed_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_Inf_X_2-3-2_arrives" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ab8831:if_54da0b:if_779aa6"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0805:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentSwiss_Inf_X_2-3-2_arrives_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_b298a7:if_8fb281:if_c36383:if_b7b56a"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0804:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentSwiss_Inf_X_2-3-2_arrives__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_b17c35:if_fa2b9a:if_b2ceee:if_9b45c7"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0803:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentSwiss_Inf_X_2-3-2_arrives___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_b08199:if_0ec058:if_0b28b4:if_5960ad"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0706:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentSwiss_Inf_X_2-3-2_arrives____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ee0344:if_96ab32:if_144c6a:if_5e7f43"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0705:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentSwiss_Inf_X_2-3-2_arrives_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_f41131:if_58e226:if_cf8d60:if_739085"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0806:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentSwiss_Inf_X_2-3-2_arrives______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_adb8c7:if_ac930c:if_bef06f:if_d37460"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0906:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentSwiss_Inf_X_2-3-2_arrives_______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ea572e:if_6e42fc:if_93ccad:if_042764"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="placement" value="Hex 0704:Swiss_Inf_X_2-3-2" count="1"/>
</attachment>
<attachment name="triggerAttachmentReinforcements_of_turn_2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_df19f7"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians:Swiss"/>
<option name="notification" value="reinforcements_Swiss_2"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_Inf_X_2-3-2_arrives:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_Inf_X_2-3-2_arrives_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_Inf_X_2-3-2_arrives__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_Inf_X_2-3-2_arrives___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_Inf_X_2-3-2_arrives____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_Inf_X_2-3-2_arrives_____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_Inf_X_2-3-2_arrives______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_Inf_X_2-3-2_arrives_______:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_initial_phase" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:swissInitialUserActions"/>
<option name="activateTrigger" value="triggerAttachmentReinforcements_of_turn_2:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentAustrians_score_for_a_hex_worth_2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentAustrians_score_for_a_hex_worth_2_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_5b05a1"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="2"/>
<option name="activateTrigger" value="triggerAttachmentAustrians_score_for_a_hex_worth_2:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_score_for_a_hex_worth_2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentSwiss_score_for_a_hex_worth_2_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_3d85ae"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="2"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_score_for_a_hex_worth_2:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentAustrians_score_for_a_hex_worth_1" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="1"/>
</attachment>
<attachment name="triggerAttachmentAustrians_score_for_a_hex_worth_1_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_241953"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Austrians_victory_point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentAustrians_score_for_a_hex_worth_1:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_score_for_a_hex_worth_1" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="1"/>
</attachment>
<attachment name="triggerAttachmentSwiss_score_for_a_hex_worth_1_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a6a05f"/>
<option name="when" value="before:never"/>
<option name="placement" value="Record Box:Swiss_victory_point" count="1"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_score_for_a_hex_worth_1:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment524288_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="524288"/>
</attachment>
<attachment name="triggerAttachment524288_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_f72d5a:if_c8a3a9"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="524288"/>
<option name="activateTrigger" value="triggerAttachment524288_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment262144_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="262144"/>
</attachment>
<attachment name="triggerAttachment262144_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_190e30:if_bfe5d2"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="262144"/>
<option name="activateTrigger" value="triggerAttachment262144_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment131072_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="131072"/>
</attachment>
<attachment name="triggerAttachment131072_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_edc732:if_2af4b0"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="131072"/>
<option name="activateTrigger" value="triggerAttachment131072_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment65536_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="65536"/>
</attachment>
<attachment name="triggerAttachment65536_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_285ef3:if_1c3f9a"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="65536"/>
<option name="activateTrigger" value="triggerAttachment65536_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment32768_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="32768"/>
</attachment>
<attachment name="triggerAttachment32768_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_f2ae3f:if_1b0afb"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="32768"/>
<option name="activateTrigger" value="triggerAttachment32768_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment16384_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="16384"/>
</attachment>
<attachment name="triggerAttachment16384_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a7ccc3:if_5c8bc7"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="16384"/>
<option name="activateTrigger" value="triggerAttachment16384_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment8192_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="8192"/>
</attachment>
<attachment name="triggerAttachment8192_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_62754f:if_89fdc7"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="8192"/>
<option name="activateTrigger" value="triggerAttachment8192_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment4096_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="4096"/>
</attachment>
<attachment name="triggerAttachment4096_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fb7167:if_fa56c3"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="4096"/>
<option name="activateTrigger" value="triggerAttachment4096_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment2048_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="2048"/>
</attachment>
<attachment name="triggerAttachment2048_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_aea086:if_586301"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="2048"/>
<option name="activateTrigger" value="triggerAttachment2048_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment1024_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="1024"/>
</attachment>
<attachment name="triggerAttachment1024_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_7b2abd:if_1d6ad7"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="1024"/>
<option name="activateTrigger" value="triggerAttachment1024_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment512_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="512"/>
</attachment>
<attachment name="triggerAttachment512_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_73e3c4:if_4c429c"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="512"/>
<option name="activateTrigger" value="triggerAttachment512_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment256_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="256"/>
</attachment>
<attachment name="triggerAttachment256_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_3bf921:if_5c1c42"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="256"/>
<option name="activateTrigger" value="triggerAttachment256_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment128_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="128"/>
</attachment>
<attachment name="triggerAttachment128_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_d90f81:if_0b4e8d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="128"/>
<option name="activateTrigger" value="triggerAttachment128_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment64_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="64"/>
</attachment>
<attachment name="triggerAttachment64_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_e9cde7:if_99bc4d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="64"/>
<option name="activateTrigger" value="triggerAttachment64_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment32_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="32"/>
</attachment>
<attachment name="triggerAttachment32_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_68de5b:if_8b4bb9"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="32"/>
<option name="activateTrigger" value="triggerAttachment32_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment16_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="16"/>
</attachment>
<attachment name="triggerAttachment16_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_6651bd:if_75c99c"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="16"/>
<option name="activateTrigger" value="triggerAttachment16_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment8_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="8"/>
</attachment>
<attachment name="triggerAttachment8_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_7a3e6e:if_fa957d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="8"/>
<option name="activateTrigger" value="triggerAttachment8_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment4_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="4"/>
</attachment>
<attachment name="triggerAttachment4_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_df2baa:if_a2a9ff"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="4"/>
<option name="activateTrigger" value="triggerAttachment4_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment2_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="2"/>
</attachment>
<attachment name="triggerAttachment2_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_297336:if_3aedc7"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="2"/>
<option name="activateTrigger" value="triggerAttachment2_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachment1_points_of_each_side_cancel" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Swiss_victory_point" count="1"/>
</attachment>
<attachment name="triggerAttachment1_points_of_each_side_cancel_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_d6e831:if_48a93a"/>
<option name="when" value="before:never"/>
<option name="removeUnits" value="Record Box:Austrians_victory_point" count="1"/>
<option name="activateTrigger" value="triggerAttachment1_points_of_each_side_cancel:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentAustrians_win" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_0cc2e7"/>
<option name="when" value="before:never"/>
<option name="players" value="Austrians"/>
<option name="victory" value="victory_Austrians"/>
</attachment>
<attachment name="triggerAttachmentSwiss_win" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_967081:if_5cfed7"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="victory" value="victory_Swiss"/>
</attachment>
<attachment name="triggerAttachmentThe_scores_are_level" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_8668e3"/>
<option name="when" value="before:never"/>
<option name="players" value="Swiss"/>
<option name="victory" value="victory_on_a_tie"/>
</attachment>
<attachment name="triggerAttachmentThe_campaign_ends" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_f779cb"/>
<option name="when" value="before:never"/>
<option name="activateTrigger" value="triggerAttachment524288_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment262144_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment131072_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment65536_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment32768_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment16384_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment8192_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment4096_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment2048_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment1024_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment512_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment256_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment128_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment64_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment32_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment16_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment8_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment4_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment2_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachment1_points_of_each_side_cancel_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentAustrians_win:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_win:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_scores_are_level:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentSwiss_round_end" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:endRoundStep"/>
<option name="activateTrigger" value="triggerAttachmentAustrians_score_for_a_hex_worth_2_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_score_for_a_hex_worth_2_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentAustrians_score_for_a_hex_worth_1_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentSwiss_score_for_a_hex_worth_1_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_campaign_ends:1:false:false:true:true"/>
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
    <property name="Units Repair Hits Start Turn" value="true" editable="false"><boolean/></property>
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
Objectives tab shows who holds each city. Point at a counter to see the historical units of its kind.&lt;/p&gt;

&lt;h2&gt;Victory&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;The game ends after turn 3. The side with more victory points wins, and a tie goes to the Swiss.&lt;/li&gt;
&lt;li&gt;After each turn, whoever holds one of these scores 2 victory points for it: Bern 0505.&lt;/li&gt;
&lt;li&gt;After each turn, whoever holds one of these scores 1 victory point for it: Zurich 0604.&lt;/li&gt;
&lt;li&gt;The score stands in the box beside the board, and as &amp;#34;PUs&amp;#34; in the Players or Stats tab. When the game ends, the box keeps only the winner&amp;#39;s lead.&lt;/li&gt;
&lt;/ul&gt;
&lt;h2&gt;Movement&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;The Austrians move first. A turn is a combat move, battles and a non-combat move; a ground unit moves in only one of the two.&lt;/li&gt;
&lt;li&gt;A counter shows attack, defence and movement in hexes. Movement is the order of battle&amp;#39;s divided by 3 and rounded up. An aircraft&amp;#39;s covers the way there and back.&lt;/li&gt;
&lt;li&gt;Mobile units pass through empty enemy hexes and take them, but stop in marsh or mountain. Other units stop in the first enemy hex.&lt;/li&gt;
&lt;li&gt;A hex holds 3 divisions or corps and 5 smaller ground units of each side, in attack too.&lt;/li&gt;
&lt;li&gt;Sizes in regimental equivalents (RE): XX 3, X 1.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: A full hex cannot be passed through.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;Battle&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Each unit rolls a die of 12 sides, and hits on its strength or less. Divisions and corps take 3 hits, and recover one as each of their own turns begins. All others take one.&lt;/li&gt;
&lt;li&gt;A battle lasts at most 3 rounds. If both sides remain, the hex is contested: in its turn the other side must leave, or attack.&lt;/li&gt;
&lt;li&gt;Aircraft attack with their tactical bombing strength, at least 1, and defend with their strength in the air.&lt;/li&gt;
&lt;li&gt;Before a battle, each point of AA fires one shot at attacking aircraft, and hits on a 1.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: A fortified hexside helps its hex against an attack from any direction.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;Reinforcements&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Reinforcements for the Swiss on turn 2: Inf X 2 within 2 of Austrian border.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: A unit arrives in the first of its hexes that its side holds, with room and without enemy troops; if there is none, it is lost. A replacement appears where the first unit named stands, even beyond the stacking limit. The others leave from wherever they are. If one is lost, nothing changes.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;Where this game is not the board game&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Battles are TripleA&amp;#39;s, die by die: there are no odds columns, and no defender retreats.&lt;/li&gt;
&lt;li&gt;Zones of control do not stop or slow a move. Terrain and rivers cost no movement, and rivers do not help a defender. There is no exploitation phase, and no weather.&lt;/li&gt;
&lt;li&gt;Supply matters only for surrender. Self-supported units, armour and engineers have no special effects, and a division that is destroyed leaves no cadre.&lt;/li&gt;
&lt;li&gt;Aircraft land in any friendly hex and fight with the ground units. There is no air combat of its own, no strategic bombing, and no limit to an airbase after the set-up.&lt;/li&gt;
&lt;li&gt;The set-up is fixed when the map is built. Another seed, or a pin, changes it.&lt;/li&gt;
&lt;li&gt;The &amp;#34;production&amp;#34; of a hex and the &amp;#34;cost&amp;#34; of a unit only guide the AI. Nothing is bought.&lt;/li&gt;
&lt;/ul&gt;


&lt;p&gt;A unit&#39;s ratings are its attack, defence and movement.&lt;/p&gt;
&lt;h2&gt;Austrian army, played by the Austrians&lt;/h2&gt;
&lt;table border=&#34;0&#34; cellspacing=&#34;0&#34; cellpadding=&#34;5&#34; width=&#34;590&#34;&gt;
&lt;tr&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Unit&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Counters&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Ratings&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Also&lt;/u&gt;&lt;/th&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;Austrian Inf XX 6-6-2&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;6-6-2&lt;/td&gt;&lt;td&gt;3 RE; takes 3 hits; mobile&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;Austrian Cav X 3-2-3&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;3-2-3&lt;/td&gt;&lt;td&gt;1 RE; mobile&lt;/td&gt;&lt;/tr&gt;

&lt;/table&gt;
&lt;h2&gt;Swiss army, played by the Swiss&lt;/h2&gt;
&lt;table border=&#34;0&#34; cellspacing=&#34;0&#34; cellpadding=&#34;5&#34; width=&#34;590&#34;&gt;
&lt;tr&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Unit&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Counters&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Ratings&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Also&lt;/u&gt;&lt;/th&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;Swiss Mtn XX 4-6-2&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;4-6-2&lt;/td&gt;&lt;td&gt;3 RE; takes 3 hits; mobile&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;Swiss Inf X 2-3-2&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;2-3-2&lt;/td&gt;&lt;td&gt;1 RE; mobile&lt;/td&gt;&lt;/tr&gt;

&lt;/table&gt;

&lt;h2&gt;Credits&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;Made with triplea-generator.&lt;/li&gt;
&lt;/ul&gt;

&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
</value></property>
  </propertyList>
</game>
