//! Clues about what a thing is for. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "head",
        english: "goes on your head",
        chinese: "戴在头上",
        fits: "🧢👑🎓🎧⛑👒🎩",
        arguable: "🪣🌸🧥🌼🪶🪭👓🥽🌺👄💄🧴🪷📞🩹🪒🎗🎀🌹🧣🚿🤿🩺🌻🕶🎭🌷☂🌂",
    },
    Clue {
        id: "clothes",
        english: "clothes to wear",
        chinese: "衣服裤子",
        fits: "👙🧥👗👖🦺🩳🩱👕",
        arguable: "🎒🧶🥿👢🥾🥊🧢👑🩴👓🧤🥽🎓👜⛑👠⛸👞🎖🪡🧵🎗🎀💍🛼👟🧣🛍🤿🧦🩺👒🕶🎩⌚",
    },
    Clue {
        id: "warm",
        english: "worn to keep warm",
        chinese: "穿戴着保暖",
        fits: "👢🥾🧥🧤🧣🧦",
        arguable: "🧶🥿🛏👙🥊🧢👑👗🔥🩴🥽🎓🎧⛑👠⛸👖👞🛼👟🦺🐏🩳⛄☀👒🩱👕🎩",
    },
    Clue {
        id: "shade",
        english: "keeps off sun or rain",
        chinese: "遮阳挡雨",
        fits: "⛱🧢👒⛺☂🌂",
        arguable: "🚑👢🥾🚄🚌🚡🏎🚓🚕🚗🚙🏰🎄⛪🎪☁🧥🍸🍹👑🚪🏭🍂🚒🪭👓🥽🎓⛑🏥🏠🏡🛖\
                   🏝🌳🧴🪷🍁🏍🛵🍄🗞🌴🪂🌲🪴🦺🧣🏫🛡⛴🚢🛳🤿🏟🕶👕🎩🗼🚜🚂🚃🚚🚛🛻",
    },
    Clue {
        id: "beach",
        english: "packed for the beach",
        chinese: "去海滩要带",
        fits: "⛱👙🩴🤿👒🕶🩱",
        arguable: "🏈🍎🍏🎒🏸🥿🍌💳💴⚾🧺🏀🍺🚲📖📚🪃💼🧋🪣🍔📷🛶🧢🏰🪑🍾🍫🍸🍹🥥☕🧭🍪🏏\
                   👗🎣🥏🪭⚽🍟👓🥽🍇🍵👜🎧🌭🍦🍨🧊🏝🧃🔑🗝🪁🛟🍭🧴🗺🥛📱🗞🍊🌴🍍🩹🍿📻🛼\
                   👟⛵🥪🐚🍧🛍🩳🪏🚿🛹🧼🥤🚤🛥🍓🧳☀👕🏓🧸🔭🎾⛺🧻🪥☂🌂🏐⌚🍉🌊🍷🍬",
    },
    Clue {
        id: "bags",
        english: "bags and cases",
        chinese: "箱包",
        fits: "🎒💼👜🛍🧳",
        arguable: "🧺🥊🪣📦✉🗄📁🍵💰🛢🎁🧧🛒🧰🪎🗑",
    },
    Clue {
        id: "cuts",
        english: "made for cutting",
        chinese: "能切能剪能砍",
        fits: "🪓🔪🪚✂🗡",
        arguable: "🏹🗜🦀🐊💎⚙🔨🪝⛸🍴🦞🪡🔩⛏🪒📏🪛📐🦈🪏🔧🧰🦷🚜",
    },
    Clue {
        id: "writes",
        english: "writes or draws",
        chinese: "能写能画",
        fits: "🖍🖌🖊🖋✏",
        arguable: "📖📚🧹📅📋🧭🖱✉🪶📁🎓🪪⌨💻💄🪄🗺📱🗞🎨🖨🤖📏📜📐",
    },
    Clue {
        id: "measures",
        english: "measures things",
        chinese: "用来测量",
        fits: "📏⚖📐⏱🌡",
        arguable: "🧮⏰🍼🔋🪣📅🗜📋🧭⏳🫙🪢💻🔎🗺🔬🥛📱🧫⛽📡🥄🩺💉🔭🧪⌚",
    },
    Clue {
        id: "toolbox",
        english: "kept in a toolbox",
        chinese: "工具箱里有",
        fits: "🗜🔨🔩🪚🪛🔧",
        arguable: "🧮🪓🔋🧱🧹⛓📋🧭🖍📌📍⚙👓🧤🥽🎧⛑🪝🔑🗝🔪🪢🪜💡🪵🧴🧲🔎\
                   🔬🪡🛢🔒🖌📎🖊🖋✏⛏🩹🔌🪠🪒🧵📏🧷🦺✂📐🪏🧽🕶🗡🌡🧰🪥🔦",
    },
    Clue {
        id: "sewing",
        english: "for sewing or knitting",
        chinese: "做针线活用",
        fits: "🧶🪡🧵🧷✂",
        arguable: "🧺👙🐛🥢🧥🖍📌📍👗🪭👓🧤🪝👖🪢🧲🔎📎🖊🖋✏🎗🎀📏🦺🧣📐🐏🩳🧦🕸🩱💉👕🏷🧰",
    },
    Clue {
        id: "fastens",
        english: "holds things together",
        chinese: "用来夹住或拴牢",
        fits: "⛓🗜🪢🔩📎🧷",
        arguable: "⚓🎒🧶🧺🧱💼🪣📦🥢📋🦀🍡🧬📌📍✉🗄🎣📁⚙🔨👜🍯🪝🫙🔑🗝\
                   🍴🦞🧲🪡🔒🩹🔌🪠🧩🧵🎗🎀💍🥪🧣✂🪛🛍🪏🔧🕸🧳🏷🧰🦷🏗",
    },
    Clue {
        id: "cleans",
        english: "keeps things clean",
        chinese: "用来洗刷打扫",
        fits: "🛁🧹🚿🧼🧽🪥",
        arguable: "🧺🫧🪣🪶🧯⛲🧤🥽🧊🍋🧴🪞🖌🩹🪠🪒🤖🧂🪏🧻🦷🌪🗑💧🌊",
    },
    Clue {
        id: "doctor",
        english: "helps the sick or hurt",
        chinese: "治病疗伤用",
        fits: "🚑🩼🏥💊🩹🩺💉🌡",
        arguable: "🍎🍏🍌🛁🛏🫐🦴🥦🥕📋🌼🧬🐕🐩🐶🚒🧯🧄🦠🫚👓🧤🥽🍇🍵❤💜🚁⛑🍯🧊🔪🌿\
                   🍋🛟🧴🔬🥛📱🪡🍊🧫📞🧵🎗🌹🧷🦺⚖✂🚿🧼🧽🥄🍲🫖🧸☎🧪🧻🧰🦷🪥🔦💧",
    },
    Clue {
        id: "rescue",
        english: "helps in an emergency",
        chinese: "危急时能救命",
        fits: "🚑🚒🧯🏥🛟",
        arguable: "⚓🪓💳💴🔋🔔🚲🪣📯🕯🛶🏎🚓🚕🚗🚙⛓🧥🧭🩼🐕🐩🐶🚪🕊🎣🚩🔥🥽🔨❤\
                   💜🚁⛑🪝🧊🔑🗝🔪🪢🪜🧲🗺📢📣📱💰🏍🛵🪂📞⛏💊✈🩹🪠📻🚧🤖🧷🦺⛵\
                   📡🛡⛴🚢🛳🪏🚿🤿🥤🔧🚤🛥🩺🗡💉☎🔭⛺🌡🥫🧰🎩🔦🏗🚜🚥🚦🚚🚛🛻💧",
    },
    Clue {
        id: "science",
        english: "a scientist's equipment",
        chinese: "科学家用得上",
        fits: "🥽🔬🧫🔭🧪",
        arguable: "🧮⏰🍼🔋🦴📖📚🪣📅📷💿🗜📋☄🧭🖱🖍💎🧬🌍🗄🎥🎞🧯🔥💾🛸📁⚙🦠👓\
                   🧤🎓🔨🎧⛑⏳🧊🫙🕹⌨💻💡⚡🧴🧲🔎🗺🎙🎤📱🌙🐀🐁🗞🔩🛢🖌🖊🖋✏⛏\
                   💊🔌🖨📻🤖🪨🚀📏🦺📡🪐⚖✂🪛📜📐🪏🤿🔧🥄🩺⏱🕶💉📺🌡🧰🔦⌚💧",
    },
    Clue {
        id: "electric",
        english: "needs electricity",
        chinese: "要用电",
        fits: "🎮💻💡📱🖨📻🤖📺🔦🚥🚦",
        arguable: "⏰🚑💳💈🔋🔔🚲🚄🚌🚡📷🕯🏎🚓🚕🚗🚙🏰💿🎄⛪🎪🖱🏭🎡🎥🎞🚒💾🛸\
                   ⛲🍳⚙🎸🎧🚁🏥🏠🏡🕹⌨🏮⚡🧲📢📣🎙🎤🔬🏍🛵⛽📞🎹✈🔌🪒🚧🚀📡\
                   🪚⚖🏫🛴🪛⛴🚢🛳🚿🛹🛋🚤🛥🏟⏱🫖☎🔭🌡🪥🗼🏗🚜🚂🚃🚚🚛🛻📼⌚",
    },
    Clue {
        id: "engine",
        english: "has an engine",
        chinese: "有发动机",
        fits: "🚑🚌🏎🚓🚕🚗🚙🚒🚁🏍🛵✈🚀⛴🚢🛳🚤🛥🚜🚚🚛🛻",
        arguable: "💈🔋🚲🚄🚡🛶🏭🎡🛸⚙🛢🪂⛽🖨🤖🛼⛵🪚🛴🛹🛷🏗🚂🚃",
    },
    Clue {
        id: "records",
        english: "records sound or pictures",
        chinese: "能拍照或录音",
        fits: "📷🎥🎙🎤📱",
        arguable: "📖📚💿📋🖱🖍🎞💾🎮🎸🎧🕹⌨💻📢📣🔬🪞🎵🗞\
                   🖌🎨🦜🖊🖋✏📞🎹🖨📻🤖📡📜☎🔭📺🚥🚦📼⌚",
    },
    Clue {
        id: "toys",
        english: "toys and games",
        chinese: "玩具和棋牌游戏",
        fits: "♟🎲🎮🪁🀄🪆🧩🧸🪀",
        arguable: "🧮🏈🏸🧶🎈⚾🏀🐻🚲🪃🏹🥊🧱🫧🪣🚌🏎🚓🚕🚗🚙🏰🎪🧭🖍🏏👑🎯🦕🦖🐉🥁🪘🦆\
                   🎡🚒🧨🎣🪈🥏🛸🪭⚽🎸🚁🏒🐎⛸🕹🪢🏮💻🛟🪄🧲🔎🪇📢📣📱🎨🐼🎉🎹✈🎁🐇🐰\
                   🧧🎀🤖🚀🛼⛵🛴🛡🪏🛹🛷⛄🧦🚤🛥🗡🏓🔭📺🎾🎭🎩🚜🚂🚃🚚🚛🛻🎺🦄🏐🎐",
    },
    Clue {
        id: "sport",
        english: "sports equipment",
        chinese: "体育用品",
        fits: "🏈🏸⚾🏀🥊🏏⚽🏒⛸🏓🎾🏐",
        arguable: "🎒🥿🚲👙🪃👢🥾🏹🛶🧢🏎🚓🚕🚗🚙⛓♟🧭🎯🎲🎣🚩🩴🥏🎮👓🧤🥽🎧⛑🪝🐎🪁\
                   🪢🛟🀄🎖📢📣🏍🛵🪂🛼👟🦺⛵🛴🛡🩳🛹🛷🤿🧦🚤🛥🏟⏱🕶🩱🗡👕⛺🏆⌚🪀",
    },
    Clue {
        id: "party",
        english: "made for a celebration",
        chinese: "过节庆祝用",
        fits: "🎈🍰🎂🍾🧨🏮🎉🎁🧧",
        arguable: "🪗🍎🍏🪕💴🍺🔔🧋🫧📯📅🕯🍮🌸🍗🍫🎄🎪🍸🍹🪙🍪👑🧁🌼🍡🎲🍩🐉👗🥁🪘🥟🥚\
                   ✉🎡🐟🐠🐡🚩🔥🪈🪭🎓🎸🪉❤💜🌺👠🍦🍨🧃🦁💄🍭🪄🀄🪇🎖📢📣🎙🎤💰🌙🥮🎵\
                   🍊🍑🎹🥧🍕🍿🎃🐇🐰🎗🎀💍🚀🌹🎷📜🍧🛍⛄🥤⭐🍲🌻🎭🎩🪊🏆🎺🌷🎻🎐🍷🍬",
    },
    Clue {
        id: "treasure",
        english: "money or treasure",
        chinese: "金银财宝",
        fits: "💴🪙👑💎💰💍🪎",
        arguable: "🧮💳🔔💼🪸🐉👜🪪🔑🗝🗺🎖🦪🔒🐖🐷🎁🧧📜🐚🛍⭐🗡🎟🎫🏆🏺⌚",
    },
];
