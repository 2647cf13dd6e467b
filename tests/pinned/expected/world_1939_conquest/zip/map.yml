map_name: "world_1939_conquest"
version: 1
games:
- game_name: "World 1939 Conquest"
  file_name: "world_1939_conquest.xml"
