<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.huarong.Huarong</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Huarong</name>
  <summary>Sliding puzzles, Klotski, jigsaws and hidden objects</summary>
  <description>
    <p>Huarong has four puzzle games. Slide numbered tiles or pictures into order, on boards from 2×2 to 20×20. In Klotski, move blocks aside to free the largest one. Cut any photo into a jigsaw, or find hidden objects in a busy scene. There are levels, hints and new puzzles every day. Huarong works offline and has no ads.</p>
  </description>
  <launchable type="desktop-id">app.huarong.Huarong.desktop</launchable>
  <provides>
    <binary>huarong</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
