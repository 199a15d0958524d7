//! Items three cells long, most of them drawn on the diagonal.

use twemoji_assets::svg::codes::*;

use super::entry::{Entry, entry};
use crate::games::seek::rules::category::Category::*;

/// The 3×1 items.
pub static LONG: &[Entry] = &[
    entry(&U_1F346, -40, "aubergine", "茄子", &[Vegetable]),
    entry(&U_1F953, -45, "bacon", "培根", &[]),
    entry(&U_1F956, 45, "baguette", "法棍面包", &[]),
    entry(&U_1F97F, 0, "ballet flat", "船鞋", &[Footwear]),
    entry(&U_1F955, 45, "carrot", "胡萝卜", &[Vegetable]),
    entry(&U_1FA88, 45, "flute", "笛子", &[Instrument]),
    entry(&U_1F32D, -45, "hot dog", "热狗", &[]),
    entry(&U_1FAA2, 45, "knot", "绳结", &[]),
    entry(&U_1FADB, 50, "pea pod", "豌豆荚", &[Vegetable]),
    entry(&U_270F, -45, "pencil", "铅笔", &[]),
    entry(&U_1F4CF, -45, "ruler", "尺子", &[]),
    entry(&U_1F9F7, 45, "safety pin", "别针", &[]),
    entry(&U_1FA9A, -35, "saw", "锯子", &[]),
    entry(&U_1FA9B, -45, "screwdriver", "螺丝刀", &[]),
    entry(&U_1F6F9, 45, "skateboard", "滑板", &[Wheels]),
    entry(&U_1F527, -45, "spanner", "扳手", &[]),
    entry(&U_1F489, 45, "syringe", "注射器", &[]),
    entry(&U_1FAA5, -45, "toothbrush", "牙刷", &[]),
    entry(&U_1F526, -45, "torch", "手电筒", &[]),
];

/// The 1×3 items.
pub static POLE: &[Entry] = &[
    entry(&U_1F9EC, -45, "DNA", "双螺旋", &[]),
    entry(&U_1F962, -45, "chopsticks", "筷子", &[]),
    entry(&U_1F58D, -45, "crayon", "蜡笔", &[]),
    entry(&U_1F952, -45, "cucumber", "黄瓜", &[Vegetable]),
    entry(&U_1FAB6, -45, "feather", "羽毛", &[]),
    entry(&U_1F9E8, -45, "firecracker", "鞭炮", &[]),
    entry(&U_1F3B8, -45, "guitar", "吉他", &[Instrument]),
    entry(&U_1F58C, -45, "paintbrush", "油画笔", &[]),
    entry(&U_1F4CE, 45, "paper clip", "回形针", &[]),
    entry(&U_1F95C, -45, "peanut", "花生", &[]),
    entry(&U_1FA79, -45, "plaster", "创可贴", &[]),
    entry(&U_1FAA0, -40, "plunger", "马桶搋子", &[]),
    entry(&U_1FA8F, -45, "shovel", "铲子", &[]),
    entry(&U_1F944, 0, "spoon", "勺子", &[]),
    entry(&U_1F5E1, 135, "sword", "剑", &[]),
    entry(&U_1F9EA, -45, "test tube", "试管", &[]),
    entry(&U_1F321, -45, "thermometer", "温度计", &[]),
    entry(&U_1F3BB, -45, "violin", "小提琴", &[Instrument]),
];
