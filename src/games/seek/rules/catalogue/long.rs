//! Sticks, most of them drawn on the diagonal. The names are model-labelled.

use twemoji_assets::svg::codes::*;

use super::entry::{Entry, entry};

/// The 3×1 things.
pub static LONG: &[Entry] = &[
    entry(&U_1F346, -40, "aubergine", "茄子"),
    entry(&U_1F953, -45, "bacon", "培根"),
    entry(&U_1F956, 45, "baguette", "法棍面包"),
    entry(&U_1F97F, 0, "ballet flat", "平底鞋"),
    entry(&U_1F9B4, -45, "bone", "骨头"),
    entry(&U_1F955, 45, "carrot", "胡萝卜"),
    entry(&U_1F41B, -50, "caterpillar", "毛毛虫"),
    entry(&U_1F361, -45, "dessert skewer", "糯米团子串"),
    entry(&U_1FA88, 45, "flute", "笛子"),
    entry(&U_1F453, 0, "glasses", "眼镜"),
    entry(&U_1F32D, -45, "hot dog", "热狗"),
    entry(&U_1FAA2, 45, "knot", "绳结"),
    entry(&U_1F45E, -35, "leather shoe", "皮鞋"),
    entry(&U_1F5DE, 45, "newspaper", "报纸"),
    entry(&U_1F529, -45, "nut and bolt", "螺栓"),
    entry(&U_1FADB, 50, "pea pod", "豌豆荚"),
    entry(&U_270F, -45, "pencil", "铅笔"),
    entry(&U_1F4CF, -45, "ruler", "尺子"),
    entry(&U_1F9F7, 45, "safety pin", "别针"),
    entry(&U_1FA9A, -35, "saw", "锯子"),
    entry(&U_1FA9B, -45, "screwdriver", "螺丝刀"),
    entry(&U_1F6F9, 45, "skateboard", "滑板"),
    entry(&U_1F527, -45, "spanner", "扳手"),
    entry(&U_1F576, 0, "sunglasses", "太阳镜"),
    entry(&U_1F360, 55, "sweet potato", "红薯"),
    entry(&U_1F489, 45, "syringe", "注射器"),
    entry(&U_1FAA5, -45, "toothbrush", "牙刷"),
    entry(&U_1F526, -45, "torch", "手电筒"),
];

/// The 1×3 things.
pub static POLE: &[Entry] = &[
    entry(&U_1F9F9, -45, "broom", "扫帚"),
    entry(&U_1F962, -45, "chopsticks", "筷子"),
    entry(&U_2604, -35, "comet", "彗星"),
    entry(&U_1F58D, -45, "crayon", "蜡笔"),
    entry(&U_1F3CF, 45, "cricket bat", "板球拍"),
    entry(&U_1FA7C, -40, "crutch", "拐杖"),
    entry(&U_1F952, -45, "cucumber", "黄瓜"),
    entry(&U_1F9EC, -45, "DNA", "双螺旋"),
    entry(&U_1FAB6, -45, "feather", "羽毛"),
    entry(&U_1F9E8, -45, "firecracker", "鞭炮"),
    entry(&U_1F3B8, -45, "guitar", "吉他"),
    entry(&U_1F52A, 40, "kitchen knife", "菜刀"),
    entry(&U_1F9A6, 45, "otter", "水獭"),
    entry(&U_1F58C, -45, "paintbrush", "画笔"),
    entry(&U_1F4CE, 45, "paper clip", "回形针"),
    entry(&U_1F95C, -45, "peanut", "花生"),
    entry(&U_1F58A, -40, "pen", "钢笔"),
    entry(&U_1F58B, -45, "pen", "钢笔"),
    entry(&U_1F4DE, 45, "phone receiver", "电话听筒"),
    entry(&U_1FA79, -45, "plaster", "创可贴"),
    entry(&U_1F50C, 35, "plug", "插头"),
    entry(&U_1FAA0, -40, "plunger", "马桶搋子"),
    entry(&U_1FA8F, -45, "shovel", "铁锹"),
    entry(&U_1F944, 0, "spoon", "勺子"),
    entry(&U_1F5E1, 135, "sword", "剑"),
    entry(&U_1F9EA, -45, "test tube", "试管"),
    entry(&U_1F321, -45, "thermometer", "温度计"),
    entry(&U_1F3BB, -45, "violin", "小提琴"),
];
