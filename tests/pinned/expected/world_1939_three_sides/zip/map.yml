map_name: "world_1939_three_sides"
version: 1
games:
- game_name: "World 1939 Three Sides"
  file_name: "world_1939_three_sides.xml"
- game_name: "World 1939 Three Sides - Historical Entry"
  file_name: "world_1939_three_sides_2.xml"
