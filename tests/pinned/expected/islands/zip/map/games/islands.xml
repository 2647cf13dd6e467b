<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Made by triplea-generator. Change the scenario and build again, rather than this file. -->
<game>
  <info name="Islands" version="1.0"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <triplea minimumVersion="1.9"/>
  <diceSides value="6"/>
  <map>
    <territory name="West Isle"/>
    <territory name="Enclave"/>
    <territory name="East Isle"/>
    <territory name="Headland"/>
    <territory name="Upper Sea Zone" water="true"/>
    <territory name="Lower Sea Zone" water="true"/>
    <connection t1="East Isle" t2="Headland"/>
    <connection t1="East Isle" t2="Lower Sea Zone"/>
    <connection t1="East Isle" t2="Upper Sea Zone"/>
    <connection t1="Enclave" t2="West Isle"/>
    <connection t1="Headland" t2="Upper Sea Zone"/>
    <connection t1="Headland" t2="West Isle"/>
    <connection t1="Lower Sea Zone" t2="Upper Sea Zone"/>
    <connection t1="Lower Sea Zone" t2="West Isle"/>
    <connection t1="Upper Sea Zone" t2="West Isle"/>
  </map>
  <resourceList>
    <resource name="PUs"/>
  </resourceList>
  <playerList>
    <player name="Westerners" optional="false"/>
    <player name="Easterners" optional="false"/>
    <player name="Cape" optional="false"/>
    <player name="Enclave" optional="true" defaultType="DoesNothing" isHidden="true"/>
    <player name="Referee" optional="true" defaultType="DoesNothing" isHidden="true"/>
    <alliance player="Westerners" alliance="Red"/>
    <alliance player="Easterners" alliance="Blue"/>
    <alliance player="Cape" alliance="Blue"/>
    <alliance player="Enclave" alliance="Enclave alone"/>
  </playerList>
  <unitList>
    <unit name="infantry"/>
    <unit name="fighter"/>
    <unit name="transport"/>
    <unit name="factory"/>
    <unit name="anY"/>
  </unitList>
  <relationshipTypes>
    <relationshipType name="War"/>
    <relationshipType name="Allied"/>
    <relationshipType name="Neutrality"/>
    <relationshipType name="Friendly"/>
    <relationshipType name="Recruitable"/>
    <relationshipType name="Refuge"/>
    <relationshipType name="Truce"/>
    <relationshipType name="Dissolved"/>
    <relationshipType name="At_Peace"/>
    <relationshipType name="At_War"/>
    <relationshipType name="Capital_Recruited"/>
    <relationshipType name="Capital_Lost"/>
    <relationshipType name="Out_Of_The_War"/>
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
      <step name="westernersUserActions" delegate="userActions" player="Westerners"></step>
      <step name="westernersPurchase" delegate="purchase" player="Westerners"></step>
      <step name="westernersCombatMove" delegate="move" player="Westerners"><stepProperty name="resetUnitStateAtStart" value="true"/></step>
      <step name="westernersBattle" delegate="battle" player="Westerners"></step>
      <step name="westernersNonCombatMove" delegate="move" player="Westerners" display="Non Combat Move"></step>
      <step name="westernersPlace" delegate="place" player="Westerners"></step>
      <step name="westernersEndTurn" delegate="endTurn" player="Westerners"></step>
      <step name="easternersUserActions" delegate="userActions" player="Easterners"></step>
      <step name="easternersPurchase" delegate="purchase" player="Easterners"></step>
      <step name="easternersCombatMove" delegate="move" player="Easterners"><stepProperty name="resetUnitStateAtStart" value="true"/></step>
      <step name="easternersBattle" delegate="battle" player="Easterners"></step>
      <step name="easternersNonCombatMove" delegate="move" player="Easterners" display="Non Combat Move"></step>
      <step name="easternersPlace" delegate="place" player="Easterners"></step>
      <step name="easternersEndTurn" delegate="endTurn" player="Easterners"></step>
      <step name="capeUserActions" delegate="userActions" player="Cape"></step>
      <step name="capePurchase" delegate="purchase" player="Cape"></step>
      <step name="capeCombatMove" delegate="move" player="Cape"><stepProperty name="resetUnitStateAtStart" value="true"/></step>
      <step name="capeBattle" delegate="battle" player="Cape"></step>
      <step name="capeNonCombatMove" delegate="move" player="Cape" display="Non Combat Move"></step>
      <step name="capePlace" delegate="place" player="Cape"></step>
      <step name="capeEndTurn" delegate="endTurn" player="Cape"></step>
      <step name="endRoundStep" delegate="endRound"></step>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="buy_infantry">
      <cost resource="PUs" quantity="3"/>
      <result resourceOrUnit="infantry" quantity="1"/>
    </productionRule>
    <productionRule name="buy_fighter">
      <cost resource="PUs" quantity="12"/>
      <result resourceOrUnit="fighter" quantity="1"/>
    </productionRule>
    <productionRule name="buy_transport">
      <cost resource="PUs" quantity="8"/>
      <result resourceOrUnit="transport" quantity="1"/>
    </productionRule>
    <productionRule name="buy_factory">
      <cost resource="PUs" quantity="15"/>
      <result resourceOrUnit="factory" quantity="1"/>
    </productionRule>
    <productionFrontier name="production">
      <frontierRules name="buy_infantry"/>
      <frontierRules name="buy_fighter"/>
      <frontierRules name="buy_transport"/>
      <frontierRules name="buy_factory"/>
    </productionFrontier>
    <playerProduction player="Westerners" frontier="production"/>
    <playerProduction player="Easterners" frontier="production"/>
    <playerProduction player="Cape" frontier="production"/>
    <playerProduction player="Enclave" frontier="production"/>
  </production>
  <technology>
    <technologies>
      <techname name="noTechnology"/>
    </technologies>
  </technology>
  <attachmentList>
<attachment name="conditionAttachment_Seats_10215" attachTo="Westerners" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="conditionAttachment_Seats_10215" attachTo="Easterners" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="conditionAttachment_Seats_10215" attachTo="Cape" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="conditionAttachment_Seats_10215" attachTo="Enclave" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="unitAttachment" attachTo="infantry" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="movement" value="1"/>
<option name="attack" value="1"/>
<option name="defense" value="2"/>
<option name="transportCost" value="1"/>
<option name="canBeCapturedOnEnteringBy" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="unitAttachment" attachTo="fighter" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="movement" value="4"/>
<option name="attack" value="3"/>
<option name="defense" value="4"/>
<option name="isAir" value="true"/>
<option name="canBeCapturedOnEnteringBy" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="unitAttachment" attachTo="transport" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="movement" value="2"/>
<option name="defense" value="1"/>
<option name="transportCapacity" value="2"/>
<option name="isSea" value="true"/>
<option name="canBeCapturedOnEnteringBy" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="unitAttachment" attachTo="factory" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="movement" value="0"/>
<option name="isInfrastructure" value="true"/>
<option name="isFactory" value="true"/>
<option name="canBeCapturedOnEnteringBy" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="territoryAttachment" attachTo="West Isle" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="6"/>
<option name="captureUnitOnEnteringBy" value="Westerners:Easterners:Cape"/>
<option name="capital" value="Westerners"/>
<option name="originalFactory" value="true"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Enclave" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="1"/>
<option name="captureUnitOnEnteringBy" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="territoryAttachment" attachTo="East Isle" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="4"/>
<option name="captureUnitOnEnteringBy" value="Westerners:Easterners:Cape"/>
<option name="capital" value="Easterners"/>
<option name="originalFactory" value="true"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Headland" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="2"/>
<option name="captureUnitOnEnteringBy" value="Westerners:Easterners:Cape"/>
<option name="capital" value="Cape"/>
<option name="originalFactory" value="true"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Upper Sea Zone" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
<option name="captureUnitOnEnteringBy" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="territoryAttachment" attachTo="Lower Sea Zone" javaClass="games.strategy.triplea.attachments.TerritoryAttachment" type="territory">
<option name="production" value="0"/>
<option name="captureUnitOnEnteringBy" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="playerAttachment" attachTo="Westerners" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
<option name="destroysPUs" value="false"/>
</attachment>
<attachment name="playerAttachment" attachTo="Easterners" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
<option name="destroysPUs" value="false"/>
</attachment>
<attachment name="playerAttachment" attachTo="Cape" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
<option name="destroysPUs" value="false"/>
</attachment>
<attachment name="playerAttachment" attachTo="Enclave" javaClass="games.strategy.triplea.attachments.PlayerAttachment" type="player">
<option name="destroysPUs" value="false"/>
</attachment>
<attachment name="rulesAttachment" attachTo="Westerners" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="unlimitedProduction" value="true"/>
</attachment>
<attachment name="rulesAttachment" attachTo="Easterners" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="unlimitedProduction" value="true"/>
</attachment>
<attachment name="rulesAttachment" attachTo="Cape" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="unlimitedProduction" value="true"/>
<option name="movementRestrictionType" value="allowed"/>
<option name="movementRestrictionTerritories" value="Headland"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="War" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="war"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Allied" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="allied"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Neutrality" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Friendly" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="allied"/>
<option name="canMoveThroughCanals" value="false"/>
<option name="canMoveAirUnitsOverOwnedLand" value="false"/>
<option name="canLandAirUnitsOnOwnedLand" value="false"/>
<option name="canMoveLandUnitsOverOwnedLand" value="false"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Recruitable" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="allied"/>
<option name="canMoveThroughCanals" value="false"/>
<option name="canMoveAirUnitsOverOwnedLand" value="false"/>
<option name="canLandAirUnitsOnOwnedLand" value="false"/>
<option name="canTakeOverOwnedTerritory" value="true"/>
<option name="canMoveIntoDuringCombatMove" value="false"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Refuge" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
<option name="canMoveLandUnitsOverOwnedLand" value="true"/>
<option name="canMoveAirUnitsOverOwnedLand" value="true"/>
<option name="canLandAirUnitsOnOwnedLand" value="true"/>
<option name="canMoveIntoDuringCombatMove" value="false"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Truce" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Dissolved" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
<option name="canTakeOverOwnedTerritory" value="true"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="At_Peace" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="At_War" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Capital_Recruited" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Capital_Lost" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
</attachment>
<attachment name="relationshipTypeAttachment" attachTo="Out_Of_The_War" javaClass="games.strategy.triplea.attachments.RelationshipTypeAttachment" type="relationship">
<option name="archeType" value="neutral"/>
</attachment>
<attachment name="unitAttachment" attachTo="anY" javaClass="games.strategy.triplea.attachments.UnitAttachment" type="unitType">
<option name="movement" value="0"/>
</attachment>
<attachment name="if_436f64" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Cape:Referee:At_Peace"/>
</attachment>
<attachment name="if_b2c505" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="3-+"/>
</attachment>
<attachment name="if_bedf99" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_436f64:if_b2c505"/>
</attachment>
<attachment name="if_307167" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="4-+"/>
</attachment>
<attachment name="if_59b2e2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Enclave" count="1"/>
<option name="players" value="Enclave"/>
</attachment>
<attachment name="if_9fe128" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_307167:if_59b2e2"/>
</attachment>
<attachment name="if_9c9232" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_bedf99:if_9fe128"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_3bab05" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Cape:Referee:At_Peace"/>
</attachment>
<attachment name="if_fe5f2d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="1-+"/>
</attachment>
<attachment name="if_953ab9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="4"/>
</attachment>
<attachment name="if_dc4431" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_bedf99"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_307824" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_dc4431"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_ce64c5" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Enclave" count="1"/>
<option name="players" value="Enclave"/>
</attachment>
<attachment name="if_02d2e7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Enclave:Referee:At_Peace"/>
</attachment>
<attachment name="if_11f063" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Westerners:Cape:War"/>
</attachment>
<attachment name="if_50f884" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="enemyPresenceTerritories" value="controlled" count="1"/>
<option name="players" value="Cape"/>
</attachment>
<attachment name="if_b40763" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_b6db59" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="players" value="Cape"/>
</attachment>
<attachment name="if_7f59a2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_b40763:if_b6db59"/>
</attachment>
<attachment name="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="switch" value="false"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_8bb9ff" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_96ddb5" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_b40763:if_b6db59:if_8bb9ff"/>
</attachment>
<attachment name="if_886339" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_50f884:if_96ddb5"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_22cc8a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_436f64:if_11f063:if_886339"/>
</attachment>
<attachment name="if_a98e49" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="East Isle" count="1"/>
<option name="unitPresence" value="infantry" count="1"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_f7839b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="East Isle" count="1"/>
<option name="players" value="Westerners"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_30a9d6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_436f64:if_a98e49:if_f7839b"/>
</attachment>
<attachment name="if_ebb5a4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_22cc8a:if_30a9d6"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_3c15a4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Cape:Referee:At_Peace"/>
</attachment>
<attachment name="if_77a29b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_22cc8a"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_5e5b04" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_77a29b"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_b58349" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="battle" value="Westerners:Cape:any:currentRound:West Isle:Enclave:East Isle:Headland:Upper Sea Zone:Lower Sea Zone"/>
</attachment>
<attachment name="if_09474d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_436f64:if_b58349"/>
</attachment>
<attachment name="if_ebca75" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="battle" value="Westerners:any:any:currentRound:East Isle"/>
</attachment>
<attachment name="if_67f0c7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="East Isle" count="1"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_f7c96a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_436f64:if_ebca75:if_67f0c7"/>
</attachment>
<attachment name="if_8bb21a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="battle" value="Westerners:Enclave:any:currentRound:Enclave"/>
</attachment>
<attachment name="if_48188c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_59b2e2:if_02d2e7"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_49c6bf" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_8bb21a:if_48188c"/>
</attachment>
<attachment name="if_c57e15" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Westerners:Cape:Truce"/>
</attachment>
<attachment name="if_02c002" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_09474d:if_f7c96a:if_49c6bf:if_c57e15"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_61b5f3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_09474d"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_fd9d9e" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_61b5f3"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_1ef36d" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Enclave:Referee:At_Peace"/>
</attachment>
<attachment name="if_637981" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_ce64c5:if_1ef36d"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_1852c5" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_09474d:if_f7c96a"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_7791bc" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_1852c5"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_02d2e7_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Enclave:Referee:At_Peace"/>
</attachment>
<attachment name="if_02d2e7__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Enclave:Referee:At_Peace"/>
</attachment>
<attachment name="if_dcdcb5" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Enclave" count="1"/>
<option name="players" value="Easterners"/>
</attachment>
<attachment name="if_00a8d7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_dcdcb5:if_02d2e7"/>
</attachment>
<attachment name="if_5a2978" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_00a8d7"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_b5d815" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Enclave" count="1"/>
<option name="players" value="Cape"/>
</attachment>
<attachment name="if_5776a6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_b5d815:if_02d2e7"/>
</attachment>
<attachment name="if_cab5c6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_5776a6"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_de5804" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_c57e15"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="conditionAttachment_The_game_is_decided" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="switch" value="false"/>
</attachment>
<attachment name="if_0fa443" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_game_is_decided"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_8b5cc2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="West Isle" count="1"/>
<option name="players" value="Easterners:Cape"/>
</attachment>
<attachment name="if_d86ea4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_67f0c7:if_fe5f2d:if_0fa443"/>
</attachment>
<attachment name="if_c66665" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_d86ea4"/>
<option name="conditionType" value="OR"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_df19f7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="2"/>
</attachment>
<attachment name="if_f779cb" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="3"/>
</attachment>
<attachment name="if_18c6ee" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="5"/>
</attachment>
<attachment name="if_3ac2f6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="6"/>
</attachment>
<attachment name="if_94aa76" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="7"/>
</attachment>
<attachment name="if_a5bd25" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="8"/>
</attachment>
<attachment name="if_feacf9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="9"/>
</attachment>
<attachment name="if_906ee6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="10"/>
</attachment>
<attachment name="if_1ac42e" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="11"/>
</attachment>
<attachment name="if_2ff102" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="12"/>
</attachment>
<attachment name="if_78ccc3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="13"/>
</attachment>
<attachment name="if_809c91" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="14"/>
</attachment>
<attachment name="if_7c4f1f" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="15"/>
</attachment>
<attachment name="if_8bb68a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="16"/>
</attachment>
<attachment name="if_51e487" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="17"/>
</attachment>
<attachment name="if_da2b31" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="18"/>
</attachment>
<attachment name="if_e0eb60" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="19"/>
</attachment>
<attachment name="if_95130a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="20"/>
</attachment>
<attachment name="if_a857de" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="21"/>
</attachment>
<attachment name="if_9ec2e0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="22"/>
</attachment>
<attachment name="if_eab0cf" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="23"/>
</attachment>
<attachment name="if_08a9fb" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="24"/>
</attachment>
<attachment name="if_ccdb5a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="25"/>
</attachment>
<attachment name="if_0b3853" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="26"/>
</attachment>
<attachment name="if_99741c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="27"/>
</attachment>
<attachment name="if_44e588" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="28"/>
</attachment>
<attachment name="if_13e153" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="29"/>
</attachment>
<attachment name="if_230c3c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="30"/>
</attachment>
<attachment name="if_df51c9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="rounds" value="31"/>
</attachment>
<attachment name="conditionAttachment_The_AI_plays_the_Easterners" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Easterners"/>
</attachment>
<attachment name="if_57f894" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="West Isle" count="1"/>
<option name="unitPresence" value="infantry" count="1"/>
<option name="players" value="Easterners"/>
</attachment>
<attachment name="conditionAttachment_An_envoy_goes_to_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="switch" value="false"/>
</attachment>
<attachment name="conditionAttachment_The_AI_plays_the_Cape" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Cape"/>
</attachment>
<attachment name="if_29b2ef" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Cape:Referee:At_Peace"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_7e0247" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="West Isle" count="1"/>
<option name="unitPresence" value="infantry" count="1"/>
<option name="players" value="Cape"/>
</attachment>
<attachment name="conditionAttachment_The_AI_plays_the_Westerners" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_974b76" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_AI_plays_the_Westerners"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_883169" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_974b76"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_ec8a2c" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_883169"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="if_42c3f9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_b40763:if_b6db59:if_11f063:if_436f64"/>
</attachment>
<attachment name="if_c1ddb4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_42c3f9"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_a23511" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="1"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_61bf9a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="2"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_e7bafd" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="3"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_0717cf" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="4"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_bbbfd0" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="5"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_7fdba8" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="6"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_9a5239" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="7"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_387681" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="8"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_14071b" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="9"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_d5bb7a" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="10"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_a4b2ee" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="11"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_12a33e" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="Upper Sea Zone" count="1"/>
<option name="directExclusionTerritories" value="Upper Sea Zone" count="1"/>
<option name="unitPresence" value="transport:fighter" count="12"/>
<option name="players" value="Westerners"/>
</attachment>
<attachment name="if_a244c4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_7f59a2"/>
<option name="conditionType" value="OR"/>
</attachment>
<attachment name="if_8a32d3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_886339"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="conditionAttachment_Seats_are_known" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="switch" value="false"/>
</attachment>
<attachment name="if_a3fe46" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="conditionAttachment_Seats_are_known"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="conditionAttachment_Objective_victory_red" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_67f0c7:if_fe5f2d"/>
</attachment>
<attachment name="conditionAttachment_Objective_victory_blue" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="conditions" value="if_8b5cc2:if_fe5f2d"/>
</attachment>
<attachment name="conditionAttachment_Objective_entry_Cape" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="relationship" value="Cape:Referee:At_Peace"/>
<option name="invert" value="true"/>
</attachment>
<attachment name="conditionAttachment_Objective_minor_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directOwnershipTerritories" value="Enclave" count="1"/>
<option name="players" value="Easterners:Cape"/>
</attachment>
<attachment name="if_2febbe" attachTo="Referee" javaClass="games.strategy.triplea.attachments.RulesAttachment" type="player">
<option name="directPresenceTerritories" value="map" count="1"/>
<option name="unitPresence" value="anY" count="1"/>
<option name="players" value="Westerners:Easterners:Cape"/>
</attachment>
<attachment name="triggerAttachmentCape_enter_the_war" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Cape"/>
<option name="playerAttachmentName" value="RulesAttachment" count="rulesAttachment"/>
<option name="playerProperty" value="movementRestrictionTerritories" count="-reset-"/>
<option name="relationshipChange" value="Cape:Referee:any:At_War"/>
<option name="relationshipChange" value="Cape:Easterners:Friendly:Allied"/>
<option name="relationshipChange" value="Cape:Westerners:Neutrality:War"/>
</attachment>
<attachment name="triggerAttachmentIt_is_turn_3_summer_1901" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_b2c505:if_3bab05"/>
<option name="when" value="before:never"/>
<option name="players" value="Westerners:Easterners:Cape"/>
<option name="notification" value="entry_Cape_on_time"/>
<option name="activateTrigger" value="triggerAttachmentCape_enter_the_war:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_schedule_for_turn_4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_307167:if_59b2e2:if_953ab9:if_307824"/>
<option name="when" value="before:never"/>
<option name="players" value="Westerners:Easterners:Cape"/>
<option name="notification" value="schedule_4_Enclave"/>
</attachment>
<attachment name="triggerAttachmentThe_schedule_for_turn_4_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_307167:if_59b2e2:if_953ab9:if_dc4431"/>
<option name="when" value="before:never"/>
<option name="notification" value="schedule_4_Enclave"/>
</attachment>
<attachment name="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Easterners" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_02d2e7"/>
<option name="when" value="before:never"/>
<option name="players" value="Easterners"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentEnclave_join_the_Easterners" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Enclave"/>
<option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
<option name="playerProperty" value="captureUnitOnEnteringBy" count="-reset-Easterners"/>
<option name="relationshipChange" value="Enclave:Referee:any:At_War"/>
<option name="relationshipChange" value="Enclave:Easterners:anyNeutral:Dissolved"/>
<option name="changeOwnership" value="all:Enclave:Easterners:true"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="-2"/>
</attachment>
<attachment name="triggerAttachmentEnclave_keep_to_the_schedule" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_307167:if_59b2e2:if_ce64c5"/>
<option name="when" value="before:never"/>
<option name="activateTrigger" value="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Easterners:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEnclave_join_the_Easterners:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentWesterners_turn_start" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_9c9232"/>
<option name="when" value="before:westernersUserActions"/>
<option name="activateTrigger" value="triggerAttachmentIt_is_turn_3_summer_1901:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_schedule_for_turn_4:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_schedule_for_turn_4_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEnclave_keep_to_the_schedule:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_Westerners_attack" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_11f063:if_886339:if_3bab05"/>
<option name="when" value="before:never"/>
<option name="players" value="Westerners:Easterners:Cape"/>
<option name="notification" value="entry_Cape_attacked_by_Westerners"/>
<option name="activateTrigger" value="triggerAttachmentCape_enter_the_war:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_Westerners_have_invaded_East_Isle" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_a98e49:if_f7839b:if_3c15a4:if_5e5b04"/>
<option name="when" value="before:never"/>
<option name="players" value="Westerners:Easterners:Cape"/>
<option name="notification" value="entry_Cape_Westerners_invade_East_Isle"/>
<option name="activateTrigger" value="triggerAttachmentCape_enter_the_war:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_Westerners_have_invaded_East_Isle_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_a98e49:if_f7839b:if_3c15a4:if_77a29b"/>
<option name="when" value="before:never"/>
<option name="notification" value="entry_Cape_Westerners_invade_East_Isle"/>
<option name="activateTrigger" value="triggerAttachmentCape_enter_the_war:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentWesterners_after_combat_move" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ebb5a4"/>
<option name="when" value="after:westernersCombatMove"/>
<option name="activateTrigger" value="triggerAttachmentThe_Westerners_attack:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_Westerners_have_invaded_East_Isle:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_Westerners_have_invaded_East_Isle_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_Westerners_attack_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_b58349:if_3bab05"/>
<option name="when" value="before:never"/>
<option name="players" value="Westerners:Easterners:Cape"/>
<option name="notification" value="entry_Cape_attacked_by_Westerners"/>
<option name="activateTrigger" value="triggerAttachmentCape_enter_the_war:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_Westerners_have_invaded_East_Isle__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_ebca75:if_67f0c7:if_3c15a4:if_fd9d9e"/>
<option name="when" value="before:never"/>
<option name="players" value="Westerners:Easterners:Cape"/>
<option name="notification" value="entry_Cape_Westerners_invade_East_Isle"/>
<option name="activateTrigger" value="triggerAttachmentCape_enter_the_war:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_Westerners_have_invaded_East_Isle___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_ebca75:if_67f0c7:if_3c15a4:if_61b5f3"/>
<option name="when" value="before:never"/>
<option name="notification" value="entry_Cape_Westerners_invade_East_Isle"/>
<option name="activateTrigger" value="triggerAttachmentCape_enter_the_war:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Easterners_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_02d2e7_"/>
<option name="when" value="before:never"/>
<option name="players" value="Easterners"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentEnclave_take_a_side" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Westerners:Easterners"/>
<option name="notification" value="attacked_Enclave_join_Easterners"/>
<option name="activateTrigger" value="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Easterners_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEnclave_join_the_Easterners:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentWesterners_attack_the_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_8bb21a:if_48188c:if_637981:if_7791bc"/>
<option name="when" value="before:never"/>
<option name="activateTrigger" value="triggerAttachmentEnclave_take_a_side:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Easterners__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_02d2e7__"/>
<option name="when" value="before:never"/>
<option name="players" value="Easterners"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentEnclave_take_a_side_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="notification" value="attacked_Enclave_join_Easterners"/>
<option name="activateTrigger" value="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Easterners__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentEnclave_join_the_Easterners:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentWesterners_attack_the_Enclave_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_8bb21a:if_48188c:if_637981:if_1852c5"/>
<option name="when" value="before:never"/>
<option name="activateTrigger" value="triggerAttachmentEnclave_take_a_side_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_truce_of_the_Westerners_and_Cape_ends" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_c57e15"/>
<option name="when" value="before:never"/>
<option name="relationshipChange" value="Westerners:Cape:any:War"/>
</attachment>
<attachment name="triggerAttachmentWesterners_after_battles" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_02c002"/>
<option name="when" value="after:westernersBattle"/>
<option name="activateTrigger" value="triggerAttachmentThe_Westerners_attack_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_Westerners_have_invaded_East_Isle__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_Westerners_have_invaded_East_Isle___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentWesterners_attack_the_Enclave:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentWesterners_attack_the_Enclave_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentThe_truce_of_the_Westerners_and_Cape_ends:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentEasterners_recruit_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Enclave"/>
<option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
<option name="playerProperty" value="captureUnitOnEnteringBy" count="-reset-Easterners"/>
<option name="relationshipChange" value="Enclave:Referee:any:Capital_Recruited"/>
<option name="changeOwnership" value="Enclave:Easterners:Easterners:true"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="-2"/>
</attachment>
<attachment name="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Easterners___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Easterners"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentOther_Enclave_stay_neutral" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Enclave"/>
<option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
<option name="playerProperty" value="captureUnitOnEnteringBy" count="-reset-"/>
</attachment>
<attachment name="triggerAttachmentEasterners_recruit_Enclave_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_dcdcb5:if_02d2e7"/>
<option name="when" value="before:never"/>
<option name="players" value="Easterners"/>
<option name="notification" value="recruit_Enclave_for_Easterners"/>
<option name="activateTrigger" value="triggerAttachmentEasterners_recruit_Enclave:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Easterners___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOther_Enclave_stay_neutral:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentEasterners_after_noncombat_move" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_5a2978"/>
<option name="when" value="after:easternersNonCombatMove"/>
<option name="activateTrigger" value="triggerAttachmentEasterners_recruit_Enclave_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentCape_recruit_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Enclave"/>
<option name="playerAttachmentName" value="PlayerAttachment" count="playerAttachment"/>
<option name="playerProperty" value="captureUnitOnEnteringBy" count="-reset-Cape"/>
<option name="relationshipChange" value="Enclave:Referee:any:Capital_Recruited"/>
<option name="changeOwnership" value="Enclave:Cape:Cape:true"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="-2"/>
</attachment>
<attachment name="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Cape" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Cape"/>
<option name="resource" value="PUs"/>
<option name="resourceCount" value="2"/>
</attachment>
<attachment name="triggerAttachmentCape_recruit_Enclave_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_b5d815:if_02d2e7"/>
<option name="when" value="before:never"/>
<option name="players" value="Cape"/>
<option name="notification" value="recruit_Enclave_for_Cape"/>
<option name="activateTrigger" value="triggerAttachmentCape_recruit_Enclave:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentTreasury_of_the_Enclave_goes_to_the_Cape:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentOther_Enclave_stay_neutral:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentCape_after_noncombat_move" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_cab5c6"/>
<option name="when" value="after:capeNonCombatMove"/>
<option name="activateTrigger" value="triggerAttachmentCape_recruit_Enclave_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentCape_after_battles" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_de5804"/>
<option name="when" value="after:capeBattle"/>
<option name="activateTrigger" value="triggerAttachmentThe_truce_of_the_Westerners_and_Cape_ends:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentVictory_for_the_Red" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Westerners"/>
<option name="victory" value="victory_red"/>
</attachment>
<attachment name="triggerAttachmentVictory_for_the_Red_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_67f0c7:if_fe5f2d:if_0fa443"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_game_is_decided"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="activateTrigger" value="triggerAttachmentVictory_for_the_Red:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentVictory_for_the_Blue" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="players" value="Easterners:Cape"/>
<option name="victory" value="victory_blue"/>
</attachment>
<attachment name="triggerAttachmentVictory_for_the_Blue_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_8b5cc2:if_fe5f2d:if_0fa443:if_c66665"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_game_is_decided"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="activateTrigger" value="triggerAttachmentVictory_for_the_Blue:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentCape_round_end" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:endRoundStep"/>
<option name="activateTrigger" value="triggerAttachmentVictory_for_the_Red_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentVictory_for_the_Blue_:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentThe_game_begins" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:gameInitDelegate"/>
<option name="players" value="Westerners:Easterners:Cape"/>
<option name="notification" value="welcome"/>
</attachment>
<attachment name="triggerAttachmentTurn_2" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_df19f7"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_2"/>
</attachment>
<attachment name="triggerAttachmentTurn_3" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_f779cb"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_3"/>
</attachment>
<attachment name="triggerAttachmentTurn_4" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_953ab9"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_4"/>
</attachment>
<attachment name="triggerAttachmentTurn_5" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_18c6ee"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_5"/>
</attachment>
<attachment name="triggerAttachmentTurn_6" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_3ac2f6"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_6"/>
</attachment>
<attachment name="triggerAttachmentTurn_7" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_94aa76"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_7"/>
</attachment>
<attachment name="triggerAttachmentTurn_8" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a5bd25"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_8"/>
</attachment>
<attachment name="triggerAttachmentTurn_9" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_feacf9"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_9"/>
</attachment>
<attachment name="triggerAttachmentTurn_10" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_906ee6"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_10"/>
</attachment>
<attachment name="triggerAttachmentTurn_11" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_1ac42e"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_11"/>
</attachment>
<attachment name="triggerAttachmentTurn_12" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_2ff102"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_12"/>
</attachment>
<attachment name="triggerAttachmentTurn_13" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_78ccc3"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_13"/>
</attachment>
<attachment name="triggerAttachmentTurn_14" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_809c91"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_14"/>
</attachment>
<attachment name="triggerAttachmentTurn_15" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_7c4f1f"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_15"/>
</attachment>
<attachment name="triggerAttachmentTurn_16" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_8bb68a"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_16"/>
</attachment>
<attachment name="triggerAttachmentTurn_17" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_51e487"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_17"/>
</attachment>
<attachment name="triggerAttachmentTurn_18" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_da2b31"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_18"/>
</attachment>
<attachment name="triggerAttachmentTurn_19" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_e0eb60"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_19"/>
</attachment>
<attachment name="triggerAttachmentTurn_20" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_95130a"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_20"/>
</attachment>
<attachment name="triggerAttachmentTurn_21" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a857de"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_21"/>
</attachment>
<attachment name="triggerAttachmentTurn_22" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_9ec2e0"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_22"/>
</attachment>
<attachment name="triggerAttachmentTurn_23" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_eab0cf"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_23"/>
</attachment>
<attachment name="triggerAttachmentTurn_24" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_08a9fb"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_24"/>
</attachment>
<attachment name="triggerAttachmentTurn_25" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_ccdb5a"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_25"/>
</attachment>
<attachment name="triggerAttachmentTurn_26" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_0b3853"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_26"/>
</attachment>
<attachment name="triggerAttachmentTurn_27" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_99741c"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_27"/>
</attachment>
<attachment name="triggerAttachmentTurn_28" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_44e588"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_28"/>
</attachment>
<attachment name="triggerAttachmentTurn_29" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_13e153"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_29"/>
</attachment>
<attachment name="triggerAttachmentTurn_30" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_230c3c"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_30"/>
</attachment>
<attachment name="triggerAttachmentTurn_31" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_df51c9"/>
<option name="when" value="before:westernersUserActions"/>
<option name="notification" value="date_31"/>
</attachment>
<attachment name="triggerAttachmentThe_Westerners_own_no_sea" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:westernersBattle"/>
<option name="changeOwnership" value="Upper Sea Zone:Westerners:Neutral:false"/>
<option name="changeOwnership" value="Lower Sea Zone:Westerners:Neutral:false"/>
</attachment>
<attachment name="triggerAttachmentThe_Easterners_own_no_sea" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:easternersBattle"/>
<option name="changeOwnership" value="Upper Sea Zone:Easterners:Neutral:false"/>
<option name="changeOwnership" value="Lower Sea Zone:Easterners:Neutral:false"/>
</attachment>
<attachment name="triggerAttachmentThe_Cape_own_no_sea" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:capeBattle"/>
<option name="changeOwnership" value="Upper Sea Zone:Cape:Neutral:false"/>
<option name="changeOwnership" value="Lower Sea Zone:Cape:Neutral:false"/>
</attachment>
<attachment name="triggerAttachmentEasterners_can_reach_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_AI_plays_the_Easterners:if_59b2e2:if_57f894"/>
<option name="when" value="before:easternersPurchase"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_An_envoy_goes_to_Enclave"/>
<option name="playerProperty" value="switch" count="true"/>
</attachment>
<attachment name="triggerAttachmentEasterners_reach_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="conditionAttachment_An_envoy_goes_to_Enclave"/>
<option name="when" value="before:easternersNonCombatMove"/>
<option name="changeOwnership" value="Enclave:Enclave:Easterners:false"/>
</attachment>
<attachment name="triggerAttachmentCape_can_reach_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="conditionAttachment_The_AI_plays_the_Cape:if_29b2ef:if_59b2e2:if_7e0247"/>
<option name="when" value="before:capePurchase"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_An_envoy_goes_to_Enclave"/>
<option name="playerProperty" value="switch" count="true"/>
</attachment>
<attachment name="triggerAttachmentCape_reach_Enclave" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="conditionAttachment_An_envoy_goes_to_Enclave"/>
<option name="when" value="before:capeNonCombatMove"/>
<option name="changeOwnership" value="Enclave:Enclave:Cape:false"/>
</attachment>
<attachment name="triggerAttachmentWesterners_spare_the_Cape" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_883169"/>
<option name="when" value="before:westernersPurchase"/>
<option name="relationshipChange" value="Westerners:Cape:War:Neutrality"/>
</attachment>
<attachment name="triggerAttachmentWesterners_may_attack_the_Cape" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_436f64:if_ec8a2c"/>
<option name="when" value="before:westernersPurchase"/>
<option name="relationshipChange" value="Westerners:Cape:Neutrality:War"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a23511"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-1:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_61bf9a"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-2:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone__" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_e7bafd"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-3:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone___" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_0717cf"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-4:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_bbbfd0"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-5:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone_____" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_7fdba8"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-6:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_9a5239"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-7:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone_______" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_387681"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-8:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_14071b"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-9:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone_________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_d5bb7a"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-10:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone__________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_a4b2ee"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-11:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone___________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_12a33e"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="true"/>
<option name="playerProperty" value="unitPresence" count="-reset-12:transport:fighter"/>
</attachment>
<attachment name="triggerAttachmentNeutral_ships_lie_in_Upper_Sea_Zone" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_c1ddb4"/>
<option name="when" value="before:westernersCombatMove"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone_:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone__:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone___:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone_____:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone_______:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone_________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone__________:1:false:false:true:true"/>
<option name="activateTrigger" value="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone___________:1:false:false:true:true"/>
</attachment>
<attachment name="triggerAttachmentShips_are_counted_in_Upper_Sea_Zone____________" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="after:westernersBattle"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Fleets_lie_still_in_Upper_Sea_Zone"/>
<option name="playerProperty" value="switch" count="false"/>
</attachment>
<attachment name="triggerAttachmentWesterners_and_Cape_hold_their_fire" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_11f063:if_436f64:if_a244c4:if_8a32d3"/>
<option name="when" value="after:westernersCombatMove"/>
<option name="relationshipChange" value="Westerners:Cape:any:Truce"/>
</attachment>
<attachment name="triggerAttachmentWesterners_and_Cape_hold_their_fire_" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_11f063:if_436f64:if_a244c4"/>
<option name="when" value="after:capeCombatMove"/>
<option name="relationshipChange" value="Westerners:Cape:any:Truce"/>
</attachment>
<attachment name="triggerAttachmentA_human_plays_the_Easterners" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Easterners"/>
<option name="playerProperty" value="switch" count="false"/>
</attachment>
<attachment name="triggerAttachmentA_human_plays_the_Cape" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Cape"/>
<option name="playerProperty" value="switch" count="false"/>
</attachment>
<attachment name="triggerAttachmentA_human_plays_the_Westerners" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_fe5f2d"/>
<option name="when" value="before:never"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Westerners"/>
<option name="playerProperty" value="switch" count="false"/>
</attachment>
<attachment name="triggerAttachmentSeats" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_2febbe"/>
<option name="when" value="before:gameInitDelegate"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_Seats_are_known"/>
<option name="playerProperty" value="switch" count="true"/>
</attachment>
<attachment name="triggerAttachmentSeat_of_the_Easterners" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_2febbe"/>
<option name="when" value="before:gameInitDelegate"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Easterners"/>
<option name="playerProperty" value="isAI" count="true"/>
</attachment>
<attachment name="triggerAttachmentSeat_of_the_Cape" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_2febbe"/>
<option name="when" value="before:gameInitDelegate"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Cape"/>
<option name="playerProperty" value="isAI" count="true"/>
</attachment>
<attachment name="triggerAttachmentSeat_of_the_Westerners" attachTo="Referee" javaClass="games.strategy.triplea.attachments.TriggerAttachment" type="player">
<option name="conditions" value="if_2febbe"/>
<option name="when" value="before:gameInitDelegate"/>
<option name="playerAttachmentName" value="RulesAttachment" count="conditionAttachment_The_AI_plays_the_Westerners"/>
<option name="playerProperty" value="isAI" count="true"/>
</attachment>
<attachment name="userActionAttachment_A_human_plays_the_Easterners" attachTo="Easterners" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
<option name="conditions" value="if_a3fe46:conditionAttachment_The_AI_plays_the_Easterners"/>
<option name="activateTrigger" value="triggerAttachmentA_human_plays_the_Easterners:1:false:false:true:true"/>
<option name="text" value="Easterners_claim_the_seat"/>
</attachment>
<attachment name="userActionAttachment_A_human_plays_the_forces_of_Cape" attachTo="Cape" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
<option name="conditions" value="if_a3fe46:conditionAttachment_The_AI_plays_the_Cape:if_29b2ef"/>
<option name="activateTrigger" value="triggerAttachmentA_human_plays_the_Cape:1:false:false:true:true"/>
<option name="text" value="Cape_claim_the_seat"/>
</attachment>
<attachment name="userActionAttachment_A_human_plays_the_Westerners" attachTo="Westerners" javaClass="games.strategy.triplea.attachments.UserActionAttachment" type="player">
<option name="conditions" value="if_a3fe46:conditionAttachment_The_AI_plays_the_Westerners"/>
<option name="activateTrigger" value="triggerAttachmentA_human_plays_the_Westerners:1:false:false:true:true"/>
<option name="text" value="Westerners_claim_the_seat"/>
</attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="West Isle" owner="Westerners"/>
      <territoryOwner territory="East Isle" owner="Easterners"/>
      <territoryOwner territory="Headland" owner="Cape"/>
      <territoryOwner territory="Enclave" owner="Enclave"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="infantry" territory="West Isle" quantity="6" owner="Westerners"/>
      <unitPlacement unitType="fighter" territory="West Isle" quantity="1" owner="Westerners"/>
      <unitPlacement unitType="factory" territory="West Isle" quantity="1" owner="Westerners"/>
      <unitPlacement unitType="transport" territory="Lower Sea Zone" quantity="2" owner="Westerners"/>
      <unitPlacement unitType="infantry" territory="East Isle" quantity="4" owner="Easterners"/>
      <unitPlacement unitType="fighter" territory="East Isle" quantity="1" owner="Easterners"/>
      <unitPlacement unitType="factory" territory="East Isle" quantity="1" owner="Easterners"/>
      <unitPlacement unitType="transport" territory="Upper Sea Zone" quantity="1" owner="Easterners"/>
      <unitPlacement unitType="infantry" territory="Headland" quantity="2" owner="Cape"/>
      <unitPlacement unitType="factory" territory="Headland" quantity="1" owner="Cape"/>
      <unitPlacement unitType="infantry" territory="Enclave" quantity="1" owner="Enclave"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Westerners" resource="PUs" quantity="10"/>
      <resourceGiven player="Easterners" resource="PUs" quantity="8"/>
      <resourceGiven player="Cape" resource="PUs" quantity="0"/>
      <resourceGiven player="Enclave" resource="PUs" quantity="2"/>
    </resourceInitialize>
    <relationshipInitialize>
      <relationship player1="Easterners" player2="Westerners" type="War" roundValue="1"/>
      <relationship player1="Cape" player2="Westerners" type="War" roundValue="1"/>
      <relationship player1="Enclave" player2="Westerners" type="War" roundValue="1"/>
      <relationship player1="Cape" player2="Easterners" type="Friendly" roundValue="1"/>
      <relationship player1="Easterners" player2="Enclave" type="Recruitable" roundValue="1"/>
      <relationship player1="Cape" player2="Enclave" type="Recruitable" roundValue="1"/>
      <relationship player1="Referee" player2="Westerners" type="At_War" roundValue="1"/>
      <relationship player1="Easterners" player2="Referee" type="At_War" roundValue="1"/>
      <relationship player1="Cape" player2="Referee" type="At_Peace" roundValue="1"/>
      <relationship player1="Enclave" player2="Referee" type="At_Peace" roundValue="1"/>
    </relationshipInitialize>
  </initialize>
  <propertyList>
    <property name="Low Luck" value="false" editable="true"><boolean/></property>
    <property name="Low Luck for AntiAircraft" value="false" editable="true"><boolean/></property>
    <property name="Always on AA" value="false" editable="true"><boolean/></property>
    <property name="WW2V2" value="true" editable="false"><boolean/></property>
    <property name="Submersible Subs" value="true" editable="false"><boolean/></property>
    <property name="Units Repair Hits End Turn" value="true" editable="false"><boolean/></property>
    <property name="Produce fighters on carriers" value="true" editable="false"><boolean/></property>
    <property name="Allied Air Independent" value="true" editable="false"><boolean/></property>
    <property name="AA Territory Restricted" value="true" editable="false"><boolean/></property>
    <property name="Unit Placement In Enemy Seas" value="true" editable="false"><boolean/></property>
    <property name="Neutrals Are Blitzable" value="true" editable="false"><boolean/></property>
    <property name="Neutral Flyover Allowed" value="true" editable="false"><boolean/></property>
    <property name="Use Triggers" value="true" editable="false"><boolean/></property>
    <property name="Capture Units On Entering Territory" value="true" editable="false"><boolean/></property>
    <property name="Movement By Territory Restricted" value="true" editable="false"><boolean/></property>
    <property name="neutralCharge" value="0" editable="false"><number min="0" max="9"/></property>
    <property name="maxFactoriesPerTerritory" value="1" editable="false"><number min="1" max="9"/></property>
    <property name="mapName" value="islands" editable="false"><string/></property>
    <property name="notes"><value>&lt;table border=&#34;0&#34; width=&#34;600&#34;&gt;&lt;tr&gt;&lt;td&gt;
&lt;h1&gt;Islands&lt;/h1&gt;
&lt;img src=&#34;preview.png&#34;/&gt;
&lt;p&gt;Two islands at war.&lt;/p&gt;
&lt;br/&gt;
&lt;p&gt;The game enforces every rule below, and tells you when one takes effect. The Objectives tab shows
the terms of victory, and what each side has achieved.
The turns are summer 1900, winter 1900, summer 1901 and so on. The game calls them rounds,
and calls IPC &#34;PUs&#34;.&lt;/p&gt;

&lt;h2&gt;Powers, in order of play&lt;/h2&gt;
&lt;table border=&#34;0&#34; cellspacing=&#34;0&#34; cellpadding=&#34;5&#34; width=&#34;590&#34;&gt;
&lt;tr&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Power&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Side&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Treasury&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Income&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Areas and their income&lt;/u&gt;&lt;/th&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td bgcolor=&#34;#b83f31&#34;&gt;&lt;/td&gt;&lt;td&gt;&lt;b&gt;Westerners&lt;/b&gt;&lt;/td&gt;&lt;td&gt;Red&lt;/td&gt;&lt;td&gt;10&lt;/td&gt;&lt;td&gt;6&lt;/td&gt;&lt;td&gt;West Isle (6)&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td bgcolor=&#34;#7a84c6&#34;&gt;&lt;/td&gt;&lt;td&gt;&lt;b&gt;Easterners&lt;/b&gt;&lt;/td&gt;&lt;td&gt;Blue&lt;/td&gt;&lt;td&gt;8&lt;/td&gt;&lt;td&gt;4&lt;/td&gt;&lt;td&gt;East Isle (4)&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td bgcolor=&#34;#8c5a3c&#34;&gt;&lt;/td&gt;&lt;td&gt;&lt;b&gt;Cape&lt;/b&gt;&lt;/td&gt;&lt;td&gt;Blue&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;td&gt;2&lt;/td&gt;&lt;td&gt;Headland (2)&lt;/td&gt;&lt;/tr&gt;

&lt;/table&gt;

&lt;h2&gt;Victory&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;A side wins by meeting one of these when a round ends. The earlier one counts.&lt;/li&gt;
&lt;li&gt;Red: hold East Isle.&lt;/li&gt;
&lt;li&gt;Blue: hold West Isle.&lt;/li&gt;
&lt;/ul&gt;
&lt;h2&gt;Powers at peace&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;The forces of Cape join the Blue at the start of turn 3 (summer 1901), or when they are attacked, or when ground units of the Red attack East Isle.&lt;/li&gt;
&lt;li&gt;Until then a power buys and places units and moves them within its own land. It makes no attack and no move at sea, and its borders are closed to its friends.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: So that a human can attack it, TripleA shows a power at peace as &amp;#34;at War&amp;#34;. You may fly over it, and its warships block your way. The AI never attacks it, and spares a minor that it protects. A power at peace may move within its own land in either of its movement phases.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;Recruiting minors&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;In your non-combat move, move a ground unit into an area of a minor that leans to your side. When the move ends, the area and the units in it are yours.&lt;/li&gt;
&lt;li&gt;Each area is recruited by itself. The minor&amp;#39;s fleet and treasury come with its capital.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: The area is yours from the moment that the unit enters. So aircraft can land there and its factory can be used in the same turn, and a fast unit recruits an area that it only drives through. An area that was recruited and then lost goes to whichever power takes it back. The AI seldom moves in to recruit. Instead it gains, each turn, every friendly area that lies next to its ground units as the turn begins. The first power of a side also gains the one with the strongest forces that its transports could carry them to.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;Attacking minors&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;A minor that is attacked on land, at sea or from the air joins the attacker&amp;#39;s enemies with all its areas and units, even when the attack fails. An attack on an area that was recruited from it counts too.&lt;/li&gt;
&lt;li&gt;It joins the Westerners or Easterners; if they are out, their next ally.&lt;/li&gt;
&lt;/ul&gt;
&lt;p&gt;&lt;i&gt;How the game does it: The minor changes sides when the attacker&amp;#39;s battles are over. No power can attack a minor that leans to its own side. A power that may attack a minor may also fly over it, and the minor&amp;#39;s warships block its way as an enemy&amp;#39;s would. An attack on a sea zone is an attack on every fleet in it, a neutral&amp;#39;s too. Ships that already lie in a zone with a neutral&amp;#39;s do not fight them, unless you send more ships or aircraft there, or attack that neutral elsewhere. But more than 12 ships and aircraft always do.&lt;/i&gt;&lt;/p&gt;
&lt;h2&gt;The schedule&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;At the start of these turns, whatever is still neutral of a minor joins the side that it leans to.&lt;/li&gt;
&lt;li&gt;Turn 4 (winter 1901): Enclave.&lt;/li&gt;
&lt;/ul&gt;


&lt;h2&gt;Units&lt;/h2&gt;
&lt;table border=&#34;0&#34; cellspacing=&#34;0&#34; cellpadding=&#34;5&#34; width=&#34;590&#34;&gt;
&lt;tr&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Unit&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Cost&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Attack&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Defence&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Move&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Also&lt;/u&gt;&lt;/th&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;&lt;b&gt;infantry&lt;/b&gt;&lt;/td&gt;&lt;td&gt;3&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;2&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;size 1&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;&lt;b&gt;fighter&lt;/b&gt;&lt;/td&gt;&lt;td&gt;12&lt;/td&gt;&lt;td&gt;3&lt;/td&gt;&lt;td&gt;4&lt;/td&gt;&lt;td&gt;4&lt;/td&gt;&lt;td&gt;&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;&lt;b&gt;transport&lt;/b&gt;&lt;/td&gt;&lt;td&gt;8&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;td&gt;1&lt;/td&gt;&lt;td&gt;2&lt;/td&gt;&lt;td&gt;carries units up to size 2 in all&lt;/td&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td&gt;&lt;b&gt;factory&lt;/b&gt;&lt;/td&gt;&lt;td&gt;15&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;td&gt;0&lt;/td&gt;&lt;td&gt;builds units&lt;/td&gt;&lt;/tr&gt;

&lt;/table&gt;
&lt;p&gt;Movement and combat follow TripleA&#39;s World War II Revised rules, without technology. The factories
that a power starts with build any number of units; any other builds as many as its area&#39;s income.&lt;/p&gt;

&lt;h2&gt;Minors&lt;/h2&gt;
&lt;table border=&#34;0&#34; cellspacing=&#34;0&#34; cellpadding=&#34;5&#34; width=&#34;590&#34;&gt;
&lt;tr&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Minor&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Leans to&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Treasury&lt;/u&gt;&lt;/th&gt;&lt;th align=&#34;left&#34;&gt;&lt;u&gt;Areas and their income, the capital first&lt;/u&gt;&lt;/th&gt;&lt;/tr&gt;
&lt;tr valign=&#34;top&#34;&gt;&lt;td bgcolor=&#34;#c9c4b8&#34;&gt;&lt;/td&gt;&lt;td&gt;&lt;b&gt;Enclave&lt;/b&gt;&lt;/td&gt;&lt;td&gt;Blue&lt;/td&gt;&lt;td&gt;2&lt;/td&gt;&lt;td&gt;Enclave (1)&lt;/td&gt;&lt;/tr&gt;

&lt;/table&gt;

&lt;h2&gt;The board&lt;/h2&gt;
&lt;ul&gt;
&lt;/ul&gt;

&lt;h2&gt;Credits&lt;/h2&gt;
&lt;ul&gt;
&lt;li&gt;All of it is made up.&lt;/li&gt;
&lt;li&gt;Made with triplea-generator.&lt;/li&gt;
&lt;/ul&gt;

&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;
</value></property>
  </propertyList>
</game>
