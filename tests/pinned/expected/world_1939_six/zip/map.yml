map_name: "world_1939_six"
version: 1
games:
- game_name: "World 1939 Six Powers"
  file_name: "world_1939_six.xml"
- game_name: "World 1939 Six Powers - Historical Entry"
  file_name: "world_1939_six_2.xml"
