map_name: "war_economy"
version: 1
games:
- game_name: "World 1939 War Economy"
  file_name: "war_economy.xml"
- game_name: "World 1939 War Economy - Historical Entry"
  file_name: "war_economy_2.xml"
