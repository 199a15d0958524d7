//! The set layouts. Saves and records go by a level's number, so none may be changed or moved.

use super::Layout;

/// The layout, its fewest steps, and its Chinese and English names.
type Entry = (&'static str, u8, &'static str, &'static str);

/// Our own, for a child to start on.
const EASY: [Entry; 20] = [
    ("aCCb/aCCb/..../.d../....", 2, "初出茅庐", "First Outing"),
    ("aCCb/aCCb/..../.de./....", 3, "左右让路", "Step Aside"),
    ("aCCb/aCCb/d..e/.fg./.fg.", 3, "大开城门", "Open the Gates"),
    (".CC./.CC./.ab./dabe/....", 4, "二将守路", "Two Sentries"),
    ("aCCb/aCCb/..../..../deef", 5, "绕道而行", "The Long Way Round"),
    (".CC./.CC./abde/.fg./.fg.", 6, "小兵列队", "Soldiers in a Row"),
    (".CC./.CC./abde/abde/.fg.", 7, "四将并肩", "Shoulder to Shoulder"),
    ("aCCb/aCCb/d..e/..../fggh", 8, "关公守门", "Guan Yu at the Gate"),
    ("aCCb/aCCb/defg/h..i/h..i", 9, "见缝插针", "Find the Gap"),
    (".CC./.CC./abde/abde/fghi", 10, "众志成城", "A Wall of Men"),
    ("aCCb/aCCb/.de./fdeg/.hi.", 11, "雁行之阵", "Wild Geese"),
    (".CC./.CC./aabb/defg/hefi", 12, "两道木桥", "Two Bridges"),
    ("aCCb/dCCe/fghi/fjji/....", 13, "口袋之阵", "The Pocket"),
    (".CC./.CC./abbd/efgh/eijh", 14, "林间小路", "Forest Path"),
    ("aCCb/aCCb/.de./f..g/hiij", 15, "声东击西", "The Feint"),
    ("aCCb/aCCb/deef/ghij/....", 16, "严阵以待", "Hold the Line"),
    (".CC./aCCb/adeb/.ff./ghij", 17, "步步为营", "Step by Step"),
    ("aCCb/dCCe/dffe/ghij/....", 18, "柳暗花明", "A Way Appears"),
    (".CC./aCCb/deef/dghf/i..j", 19, "狭路相逢", "The Narrow Road"),
    (".CC./aCCb/addb/efgh/.ij.", 20, "整装待发", "Ready to Ride"),
];

/// The layouts, the Chinese names and the counts are traditional. The English is model-written.
const TRADITIONAL: [Entry; 38] = [
    ("abCC/ddCC/eeff/gghh/..ij", 22, "前呼后拥", "Grand Escort"),
    ("aaCC/bbCC/ddee/f.gh/i.jh", 28, "比翼横空", "Wing to Wing"),
    ("aCCb/dCCe/.ff./ghij/ghij", 32, "捷足先登", "Swift Feet First"),
    ("aCCb/dCCe/ffgg/hhii/.jj.", 34, "勇闯五关", "Through Five Passes"),
    ("aCCb/dCCe/fggh/fijh/.ij.", 34, "兵临曹营", "Troops at the Camp"),
    ("aabb/dCCe/dCCe/fggh/i..j", 36, "五将逼宫", "Five at the Palace"),
    ("aCCb/aCCd/effg/ehig/.ji.", 39, "一路顺风", "Fair Wind"),
    ("CCaa/CCbb/deff/degh/i..j", 39, "四将连关", "Four Linked Gates"),
    ("aCCb/dCCe/fghh/fgii/.jj.", 40, "堵塞要道", "Choke Point"),
    ("CCaa/CCbd/efbg/efhi/.jj.", 42, "前挡后阻", "Barred Front and Back"),
    ("aCCb/aCCd/effg/eh.g/ih.j", 47, "雨声淅沥", "Pattering Rain"),
    ("aCCb/dCCe/fghi/fghi/.jj.", 54, "左右布兵", "Troops on Both Flanks"),
    ("abde/aCCe/fCCg/hiig/h..j", 56, "四面楚歌", "Foes on Every Side"),
    ("aCCb/aCCd/efgh/efgi/.jj.", 58, "一路进军", "Onward March"),
    ("aCCb/aCCb/defg/hiij/h..j", 60, "齐头并进", "Marching Abreast"),
    ("aCCb/aCCd/effg/ehij/.hi.", 62, "围而不歼", "Surrounded but Spared"),
    ("aCCb/aCCd/eefg/hiij/h..j", 62, "插翅难飞", "Wings Won't Help"),
    ("aCCb/aCCb/deef/ghij/g..j", 70, "指挥若定", "Calm Command"),
    ("aCCb/dCCe/dfge/hfgi/.jj.", 70, "桃花园中", "In the Peach Garden"),
    ("CCab/CCab/ddef/ghij/gh..", 71, "屯兵东路", "Eastern Garrison"),
    (".CC./aCCb/adeb/fdeg/hhij", 72, "将拥曹营", "Generals Crowd the Camp"),
    ("aCCb/dCCe/dffe/ghij/g..j", 72, "兵分三路", "Three Columns"),
    ("aCCb/aCCd/effg/ehhg/i..j", 73, "双将挡路", "Two Bar the Road"),
    ("CCab/CCdb/eeff/gghh/i..j", 75, "夹道藏兵", "Roadside Ambush"),
    ("aCCb/dCCe/f.gg/f.hh/iijj", 77, "四路进兵", "Four-Way Advance"),
    ("aCCb/aCCd/eeff/gghh/i..j", 79, "水泄不通", "Watertight"),
    ("aCCb/aCCb/deef/dghf/i..j", 81, "横刀立马", "Blade at the Ready"),
    ("aCCb/aCCb/de.f/ge.h/iijj", 81, "守口如瓶之一", "Sealed Lips I"),
    ("aCCb/aCCb/ddee/fg.h/ig.j", 83, "横马当关", "Horse across the Pass"),
    ("aCCb/dCCb/effg/ehhi/.jj.", 87, "兵挡将阻", "Blocked and Barred"),
    ("aCCb/aCCd/effg/hhii/.jj.", 87, "入地无门", "Nowhere to Hide"),
    ("aCCb/aCCb/deef/gghh/i..j", 98, "层峦叠嶂", "Ridge upon Ridge"),
    ("abde/fbde/gghi/jjCC/..CC", 98, "近在咫尺", "So Near"),
    ("aCCb/dCCe/df.e/gf.h/iijj", 99, "守口如瓶之二", "Sealed Lips II"),
    ("aCCb/aCCb/deef/ghhi/.jj.", 102, "层层设防之一", "Line upon Line I"),
    ("aCCb/aCCb/ddee/fggh/i..j", 103, "瓮中之鳖", "Turtle in a Jar"),
    ("aCCb/dCCe/dffe/ghhi/.jj.", 120, "层层设防之二", "Line upon Line II"),
    ("abde/CCfe/CCfg/.hhg/.ijj", 138, "峰回路转", "The Winding Road"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const COUNT: u8 = (EASY.len() + TRADITIONAL.len()) as u8;

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// The level that starts as `layout` stands, whatever its letters.
    pub fn starting_at(layout: &Layout) -> Option<Self> {
        let text = layout.relettered().to_string();
        Self::all().find(|level| level.text() == text)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn is_traditional(self) -> bool {
        usize::from(self.0) > EASY.len()
    }

    pub fn text(self) -> &'static str {
        self.entry().0
    }

    pub fn layout(self) -> Layout {
        self.text().parse().expect("every level is tested")
    }

    pub fn fewest_steps(self) -> u32 {
        self.entry().1.into()
    }

    pub fn chinese(self) -> &'static str {
        self.entry().2
    }

    pub fn english(self) -> &'static str {
        self.entry().3
    }

    fn entry(self) -> Entry {
        let index = usize::from(self.0) - 1;
        EASY.get(index).copied().unwrap_or_else(|| TRADITIONAL[index - EASY.len()])
    }
}
