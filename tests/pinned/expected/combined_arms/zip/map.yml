map_name: "combined_arms"
version: 1
games:
- game_name: "World 1939 with Combined Arms"
  file_name: "combined_arms.xml"
- game_name: "World 1939 with Combined Arms - Historical Entry"
  file_name: "combined_arms_2.xml"
