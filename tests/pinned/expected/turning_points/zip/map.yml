map_name: "turning_points"
version: 1
games:
- game_name: "World 1939 Turning Points"
  file_name: "turning_points.xml"
- game_name: "World 1939 Turning Points - Historical Entry"
  file_name: "turning_points_2.xml"
