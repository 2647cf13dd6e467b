map_name: "europe_1914"
version: 1
games:
- game_name: "Europe 1914"
  file_name: "europe_1914.xml"
