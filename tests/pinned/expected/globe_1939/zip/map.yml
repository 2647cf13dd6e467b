map_name: "globe_1939"
version: 1
games:
- game_name: "Globe 1939"
  file_name: "globe_1939.xml"
