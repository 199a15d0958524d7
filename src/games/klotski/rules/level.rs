//! The set layouts. Saves and records go by a level's number, so none may be changed or moved.

use super::Layout;

/// The layout, its fewest steps, and its name.
type Entry = (&'static str, u8, &'static str);

/// Our own, for a child to start on.
const EASY: [Entry; 20] = [
    ("aCCb/aCCb/..../.d../....", 2, "First Outing"),
    ("aCCb/aCCb/..../.de./....", 3, "Step Aside"),
    ("aCCb/aCCb/d..e/.fg./.fg.", 3, "Open the Gates"),
    (".CC./.CC./.ab./dabe/....", 4, "Two Sentries"),
    ("aCCb/aCCb/..../..../deef", 5, "The Long Way Round"),
    (".CC./.CC./abde/.fg./.fg.", 6, "Soldiers in a Row"),
    (".CC./.CC./abde/abde/.fg.", 7, "Shoulder to Shoulder"),
    ("aCCb/aCCb/d..e/..../fggh", 8, "Guan Yu at the Gate"),
    ("aCCb/aCCb/defg/h..i/h..i", 9, "Find the Gap"),
    (".CC./.CC./abde/abde/fghi", 10, "A Wall of Men"),
    ("aCCb/aCCb/.de./fdeg/.hi.", 11, "Wild Geese"),
    (".CC./.CC./aabb/defg/hefi", 12, "Two Bridges"),
    ("aCCb/dCCe/fghi/fjji/....", 13, "The Pocket"),
    (".CC./.CC./abbd/efgh/eijh", 14, "Forest Path"),
    ("aCCb/aCCb/.de./f..g/hiij", 15, "The Feint"),
    ("aCCb/aCCb/deef/ghij/....", 16, "Hold the Line"),
    (".CC./aCCb/adeb/.ff./ghij", 17, "Step by Step"),
    ("aCCb/dCCe/dffe/ghij/....", 18, "A Way Appears"),
    (".CC./aCCb/deef/dghf/i..j", 19, "The Narrow Road"),
    (".CC./aCCb/addb/efgh/.ij.", 20, "Ready to Ride"),
];

/// The layouts and the counts are traditional. The names are model-written, from the Chinese ones.
const TRADITIONAL: [Entry; 38] = [
    ("abCC/ddCC/eeff/gghh/..ij", 22, "Grand Escort"),
    ("aaCC/bbCC/ddee/f.gh/i.jh", 28, "Wing to Wing"),
    ("aCCb/dCCe/.ff./ghij/ghij", 32, "Swift Feet First"),
    ("aCCb/dCCe/ffgg/hhii/.jj.", 34, "Through Five Passes"),
    ("aCCb/dCCe/fggh/fijh/.ij.", 34, "Troops at the Camp"),
    ("aabb/dCCe/dCCe/fggh/i..j", 36, "Five at the Palace"),
    ("aCCb/aCCd/effg/ehig/.ji.", 39, "Fair Wind"),
    ("CCaa/CCbb/deff/degh/i..j", 39, "Four Linked Gates"),
    ("aCCb/dCCe/fghh/fgii/.jj.", 40, "Choke Point"),
    ("CCaa/CCbd/efbg/efhi/.jj.", 42, "Barred Front and Back"),
    ("aCCb/aCCd/effg/eh.g/ih.j", 47, "Pattering Rain"),
    ("aCCb/dCCe/fghi/fghi/.jj.", 54, "Troops on Both Flanks"),
    ("abde/aCCe/fCCg/hiig/h..j", 56, "Foes on Every Side"),
    ("aCCb/aCCd/efgh/efgi/.jj.", 58, "Onward March"),
    ("aCCb/aCCb/defg/hiij/h..j", 60, "Marching Abreast"),
    ("aCCb/aCCd/effg/ehij/.hi.", 62, "Surrounded but Spared"),
    ("aCCb/aCCd/eefg/hiij/h..j", 62, "Wings Won't Help"),
    ("aCCb/aCCb/deef/ghij/g..j", 70, "Calm Command"),
    ("aCCb/dCCe/dfge/hfgi/.jj.", 70, "In the Peach Garden"),
    ("CCab/CCab/ddef/ghij/gh..", 71, "Eastern Garrison"),
    (".CC./aCCb/adeb/fdeg/hhij", 72, "Generals Crowd the Camp"),
    ("aCCb/dCCe/dffe/ghij/g..j", 72, "Three Columns"),
    ("aCCb/aCCd/effg/ehhg/i..j", 73, "Two Bar the Road"),
    ("CCab/CCdb/eeff/gghh/i..j", 75, "Roadside Ambush"),
    ("aCCb/dCCe/f.gg/f.hh/iijj", 77, "Four-Way Advance"),
    ("aCCb/aCCd/eeff/gghh/i..j", 79, "Watertight"),
    ("aCCb/aCCb/deef/dghf/i..j", 81, "Blade at the Ready"),
    ("aCCb/aCCb/de.f/ge.h/iijj", 81, "Sealed Lips I"),
    ("aCCb/aCCb/ddee/fg.h/ig.j", 83, "Horse across the Pass"),
    ("aCCb/dCCb/effg/ehhi/.jj.", 87, "Blocked and Barred"),
    ("aCCb/aCCd/effg/hhii/.jj.", 87, "Nowhere to Hide"),
    ("aCCb/aCCb/deef/gghh/i..j", 98, "Ridge upon Ridge"),
    ("abde/fbde/gghi/jjCC/..CC", 98, "So Near"),
    ("aCCb/dCCe/df.e/gf.h/iijj", 99, "Sealed Lips II"),
    ("aCCb/aCCb/deef/ghhi/.jj.", 102, "Line upon Line I"),
    ("aCCb/aCCb/ddee/fggh/i..j", 103, "Turtle in a Jar"),
    ("aCCb/dCCe/dffe/ghhi/.jj.", 120, "Line upon Line II"),
    ("abde/CCfe/CCfg/.hhg/.ijj", 138, "The Winding Road"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);
    /// 横刀立马.
    pub const BEST_KNOWN: Self = Self(47);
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

    /// In English, and translated in `klotski.po`.
    pub fn name(self) -> &'static str {
        self.entry().2
    }

    fn entry(self) -> Entry {
        let index = usize::from(self.0) - 1;
        EASY.get(index).copied().unwrap_or_else(|| TRADITIONAL[index - EASY.len()])
    }
}
