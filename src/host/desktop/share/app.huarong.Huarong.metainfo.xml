<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.huarong.Huarong</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Huarong</name>
  <name xml:lang="zh-CN">华容道</name>
  <summary>Sliding puzzles, Klotski, jigsaws and hidden objects</summary>
  <summary xml:lang="zh-CN">数字华容道、经典华容道、拼图和找东西</summary>
  <description>
    <p>Slide numbered tiles or pictures into order on boards from 2×2 to 20×20, with hints, charts and averages. Get Cao Cao out of the classic Huarong Dao, cut any photo into a jigsaw, or find things in a packed scene. Huarong is offline and has no ads.</p>
    <p xml:lang="zh-CN">在 2×2 到 20×20 的棋盘上还原数字或图片，附有提示、图表和平均成绩。也可以在经典华容道里帮曹操脱身，把任意照片做成拼图，或在满满的场景里找东西。完全离线，没有广告。</p>
  </description>
  <launchable type="desktop-id">app.huarong.Huarong.desktop</launchable>
  <provides>
    <binary>huarong</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
