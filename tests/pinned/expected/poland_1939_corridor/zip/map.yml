map_name: "poland_1939_corridor"
version: 1
games:
- game_name: "Poland 1939 - The Corridor"
  file_name: "poland_1939_corridor.xml"
