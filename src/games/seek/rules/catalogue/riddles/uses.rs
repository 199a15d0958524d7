//! Clues about what a thing is for. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "head",
        english: "rides around on your head",
        chinese: "戴在头上",
        fits: "🧢👑🎓🎧⛑👒🎩",
        arguable: "🪣🌸🧥🌼💎🪶🪭👓🥽🌺🌿👄💄🧴🪷📎📞🩹🪒🎗🎀🌹🧣🚿🤿⛄🩺🌻🕶🎭🌷☂🌂",
    },
    Clue {
        id: "clothes",
        english: "clothes to wear",
        chinese: "衣服裤子",
        fits: "👙🧥👗👖🦺🩳🩱👕",
        arguable: "🎒🧶🥿👢🥾🥊🧢👑🩴👓🧤🥽🎓👜⛑👠⛸👞🎖🪡🧵🎗🎀💍🛼👟🧣🛍🤿🧦🩺👒🕶🎭🎩⌚",
    },
    Clue {
        id: "warm",
        english: "worn on a snowy day",
        chinese: "下雪天穿戴",
        fits: "👢🥾🧥🧤🧣🧦",
        arguable: "🎒🧶🥿🛏👙🥊🧢👑👗🔥🩴👓🥽🎓👜🎧⛑👠⛸👖\
                   👞🎀💍🛼👟🦺🐏🩳🛷❄⛄☀👒🕶🩱👕🎩☂🌂⌚",
    },
    Clue {
        id: "shade",
        english: "keeps off sun or rain",
        chinese: "遮阳挡雨",
        fits: "⛱🧢👒⛺☂🌂",
        arguable: "🚑👢🥾🚄🚌🚡🏎🚓🚕🚗🚙📦🏰🎄⛪🎪☁🧥🍸🍹👑🚪👗🏭🍂🚒🪭👓🧤🥽🎓🚁⛑🏥🏠🏡\
                   🛖🏝👖🌿🌳🧴🪷🍁🏍🛵🍄🗞🌴🪂🌲✈🪴🦺🧣🏫🛡⛴🚢🛳🤿🏟🕶👕🎩🗼🚜🚂🚃🚚🚛🛻",
    },
    Clue {
        id: "beach",
        english: "worn at the beach",
        chinese: "在海滩上穿戴",
        fits: "👙🩴🤿👒🕶🩱",
        arguable: "🎒🥿⛱👢🥾🪣🧢🧥👑👗👓🧤🥽🎓👜🎧⛑🌺👠🏝👖👞🛟\
                   💄🧴🌴🎗🎀💍🛼👟🦺🧣🐚🛍🩳🪏🧦🧳☀👕🎩☂🌂⌚🌊",
    },
    Clue {
        id: "bags",
        english: "bags and cases",
        chinese: "箱包",
        fits: "🎒💼👜🛍🧳",
        arguable: "🧺🥊🪣📦✉🗄📁🍵💰🛢📬📮🎁🧧🛒🧰🪎🗑",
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
        english: "leaves its mark on paper",
        chinese: "能写能画",
        fits: "🖍🖌🖊🖋✏",
        arguable: "📖📚🧹📅📋🧭🖱📌📍✉🪶📁🎓🪪⌨💻💄🪄🗺📱🗞🎨📎🐾🖨🤖📏📜📐",
    },
    Clue {
        id: "measures",
        english: "measures things",
        chinese: "用来测量",
        fits: "📏⚖📐⏱🌡",
        arguable: "🧮⏰🍼🔋🍺🪣📅🗜📋☕🧭⏳🫙🪢💻🔎🗺🔬🥛📱🧫⛽🧵📡🥄🩺💉🔭🧪⌚",
    },
    Clue {
        id: "toolbox",
        english: "kept in a toolbox",
        chinese: "工具箱里有",
        fits: "🗜🔨🔩🪚🪛🔧",
        arguable: "🪓🔋🧹🪣⛓🖍📌📍⚙👓🧤🥽⛑🪝🔑🗝🔪🪢💡🧴🧲🔎🪡🔒\
                   🖌📎🖊🖋✏⛏🩹🔌🪠🪒🧵📏🧷🦺✂📐🪏🧽🕶🗡🧰🪥🔦",
    },
    Clue {
        id: "sewing",
        english: "for sewing or knitting",
        chinese: "做针线活用",
        fits: "🧶🪡🧵🧷✂",
        arguable: "🧺👙🐛🥢🧥🖍📌📍👗🪭👓🧤🪝👖🪢🧲🔎📎🖊\
                   🖋✏🎗🎀📏🦺🧣📐🐏🩳🧦🕷🕸🩱💉👕🏷🧸🧰",
    },
    Clue {
        id: "fastens",
        english: "holds things together",
        chinese: "用来固定东西",
        fits: "⛓🗜🪢🔩📎🧷",
        arguable: "⚓🎒🧶🧺🧱💼🪣📦🥢📋🦀🩼🍡🧬📌📍✉🗄🎣📁⚙🔨👜❤💜🍯🪝🫙🔑\
                   🗝🍴🦞🧴🧲🪡🔒🩹🔌🪠🎁🧩🧵🎗🎀💍🥪🧣✂🪛🛍🪏🔧🕸🧳🏷🧰🦷🏗",
    },
    Clue {
        id: "cleans",
        english: "dirt's worst enemy",
        chinese: "脏东西的克星",
        fits: "🛁🧹🚿🧼🧽🪥",
        arguable: "🧺🫧🪣🪶🚒🧯⛲🦠🧤🥽🧊🍋🧴🪞🖌💊🩹🪠🪒🤖🧂🪏☀💉🧪🧻🦷🌪🚜🗑💧🌊",
    },
    Clue {
        id: "doctor",
        english: "helps the sick or hurt",
        chinese: "生病受伤用得上",
        fits: "🚑🩼🏥💊🩹🩺💉🌡",
        arguable: "🍎🍏🍼🍌🛁🛏🫐🦴🍚🥦🏎🚓🚕🚗🚙🥕📋🌼🧬🐕🐩🐶🚒🧯🧄🦠\
                   🫚👓🧤🥽🍇🍵❤💜🚁⛑🍯🧊🧃🔪🌿🍋🛟🧴🔬🥛📱🍄🪡🍊🧫📞\
                   🧵🎗🌹🧷🦺⚖🧣✂🌱🚿🧼🧽🥄🍲🌻🫖🧸☎🧪🧻🧰🦷🪥🔦🌷💧",
    },
    Clue {
        id: "rescue",
        english: "helps in an emergency",
        chinese: "危急时能救命",
        fits: "🚑🚒🧯🏥🛟",
        arguable: "⏰⚓🪓💳💴🔋🔔🚲🪣📯🚌🕯🛶🏎🚓🚕🚗🚙⛓🧥🧭🩼🐕🐩🐶🚪🕊🧨🎣🚩🔥🧤🥽🔨❤💜\
                   🚁⛑🪝🧊🔑🗝🔪🪢🪜💡🧲🗺📢📣🎙🎤📱💰🏍🛵🪡🪂📞⛏💊✈🩹🪠📻🚧🤖🧷🦺⛵📡🪚\
                   ✂🪛🛡⛴🚢🛳🪏🚿🤿🥤🔧🚤🛥🩺🗡💉☎🔭⛺🌡🥫🧰🎩🔦🏗🚜🚥🚦🚚🚛🛻☂🌂💧",
    },
    Clue {
        id: "science",
        english: "a scientist's equipment",
        chinese: "科研器材",
        fits: "🥽🔬🧫🔭🧪",
        arguable: "🧮⏰🍼🔋🦴📖📚🪣📅📷🕯💿🗜📋🧥☄🧭🖱🖍💎🧬🌍🗄🎥🎞🧯🔥💾🛸📁⚙🦠👓\
                   🧤🎓🔨🎧⛑🏥⏳🧊🫙🕹⌨🔪💻💡⚡🧴🧲🔎🗺🎙🎤🪞📱🌙🐀🐁🗞🔩🛢🖌🖊🖋✏\
                   ⛏💊🔌🖨📻🤖🪨🚀📏🦺📡🪐⚖✂🪛📜📐🪏🤿🔧🥄🩺⏱🕶💉📺🌡🧰🔦⌚💧",
    },
    Clue {
        id: "electric",
        english: "lives on electricity",
        chinese: "靠吃电过日子",
        fits: "🎮💻💡📱🖨📻🤖📺🔦🚥🚦",
        arguable: "⏰🚑💳💈🛁🔋🔔🚲🚄🚌🚡📷🕯🏎🚓🚕🚗🚙🏰💿🎄⛪🎪☕🖱🏭🎡🎥🎞🚒💾🛸\
                   ⛲🍳⚙🎸🎧🚁🏥🏠🏡🕹⌨🏮⚡🧲📢📣🎙🎤🔬🏍🛵🔒⛽📞🎹✈🔌🎃🪒🚧🚀📡\
                   🪚⚖🏫🛴🪛⛴🚢🛳🚿🛹🛋🚤🛥🏟⏱🫖☎🔭🌡🪥🗼🏗🚜🚂🚃🚚🚛🛻📼⌚",
    },
    Clue {
        id: "engine",
        english: "guzzles fuel to go",
        chinese: "喝饱了油才肯跑",
        fits: "🚑🚌🏎🚓🚕🚗🚙🚒🚁🏍✈⛴🚢🛳🚤🛥🚜🚚🚛🛻",
        arguable: "💈🔋🚲🚄🚡🛶🏭🎡🛸⚙🛵🛢🪂⛽🖨🤖🚀🛼⛵🪚🛴🛹🛷🏗🚂🚃",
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
        chinese: "玩具和游戏用品",
        fits: "♟🎲🎮🪁🀄🪆🧩🧸🪀",
        arguable: "🧮🚑🏈🏸🧶🎈⚾🏀🐻🚲🪃🏹🥊🧱🫧🪣🚄🚌🛶🏎🚓🚕🚗🚙🏰🎪🧭🖍\
                   🏏👑🎯🦕🦖🐉🥁🪘🦆🎡🚒🧨🎣🪈🥏🛸🪭⚽🎸🚁🏒🐎⛸🕹⌨🪢🏮💻\
                   🛟🪄🧲🔎🪇📢📣🎙🎤📱🏍🛵🎨🐼🎉🎹✈🎁🐇🐰🧧🎀🤖🚀🛼⛵🛴🛡\
                   🪏🛹🛷🤿⛄🧦🚤🛥🗡🏓🔭📺🎾🎭🎩🏗🚜🚂🚃🚚🚛🛻🎺🦄🏐🎐",
    },
    Clue {
        id: "sport",
        english: "sports equipment",
        chinese: "体育用品",
        fits: "🏈🏸⚾🏀🥊🏏⚽🏒⛸🏓🎾🏐",
        arguable: "🎒🥿🎈🚲👙🪃👢🥾🏹🛶🧢🏎🚓🚕🚗🚙⛓♟🧥🧭🎯🎲🎣🚩🩴🥏🎮👓🧤🥽🎧⛑🪝🐎👖\
                   🕹🪁🪢🛟🀄🎖📢📣🏍🛵🪂🎗🛼👟🦺⛵🛴🛡🩳🛹🛷🤿🧦🚤🛥🏟⏱🕶🩱🗡👕⛺🏆⌚🪀",
    },
    Clue {
        id: "party",
        english: "at a birthday party",
        chinese: "生日派对上有",
        fits: "🎈🍰🎂🕯🎉🎁",
        arguable: "🍎🍏🍌💴🍺🧋🫧📯🍔🌯📅📷🍮📦🏰💿🪑🍾🧀🍒🍗🍫🎄🎪🍸🍹☕🍪👑🧁🍡🎲🍩👗🥁🪘\
                   🥚✉🎥🧨🚩🔥🍟🎮🍇🎸❤💜👠🌭🍦🍨🧊🧃🔪🍴🏮🍭🪄🪇📢📣🎙🎤🥛📱🥮🎵🍜🍊🥞🍑\
                   🎹🥧🍕🍿🥨🧩📻🧧🎗🎀💍🌹🥗🥪🍧🛍🥤🍝🥄⭐🍓🌻🍣🌮🧸🎭🎩🎺🌷🦄🧇🍉🍷🍬🪀",
    },
    Clue {
        id: "treasure",
        english: "money or treasure",
        chinese: "金银财宝",
        fits: "💴🪙👑💎💰💍🪎",
        arguable: "🧮💳🔔💼🏰⛓🪸🐉🥟👜🪪🏝🔑🗝🗺🎖🪞🛢🦪🔒🐖🐷🎁🧧🪨📜🐚🛍⭐🗡🎟🎫🏆🏺⌚",
    },
    Clue {
        id: "noise",
        english: "made to make a noise",
        chinese: "造出来就为了响",
        fits: "⏰🔔📯🥁🪘🧨🪇📢📣📻🎷🪊🎺",
        arguable: "🧮🪗🚑🎈🪕🐝🚲🚄🚌📷🏎🚓🚕🚗🚙💿🍾🐤🐓🐔⛪🐂🐄🐮🎲🐕🐩🐶🦆🐘🎥🚒🪈\
                   🐸🎮🪿🦗🎸🔨🪉🎧🚁🕹⌨💻⚡🦁👄🎙🎤📱🏍🛵🎵🦜🎉📞🎹🐖🐷✈🍿🖨🤖🚀📡\
                   🪚🏫🛴🐚⛴🚢🛳🚤🛥🏟🩺⏱🫖🧸☎📺🌪🚜🚥🚦🚂🚃🚚🚛🛻📼🎻🌋⌚🌊🎐",
    },
];
