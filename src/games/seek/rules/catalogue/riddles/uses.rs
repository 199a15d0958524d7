//! Clues about what a thing is for. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "head",
        words: "rides around on your head",
        fits: "🧢👑🎓🎧⛑👒🎩",
        arguable: "🪣🌸🧥🌼💎🪶🪭👓🥽🌺🌿👄💄🧴🪷📎📞🩹🪒🎗🎀🌹🧣🚿🤿⛄🩺🌻🕶🎭🌷☂🌂",
    },
    Clue {
        id: "clothes",
        words: "clothes to wear",
        fits: "👙🧥👗👖🦺🩳🩱👕",
        arguable: "🎒🧶🥿👢🥾🥊🧢👑🩴👓🧤🥽🎓👜⛑👠⛸👞🎖🪡🧵🎗🎀💍🛼👟🧣🛍🤿🧦🩺👒🕶🎭🎩⌚",
    },
    Clue {
        id: "warm",
        words: "worn on a snowy day",
        fits: "👢🥾🧥🧤🧣🧦",
        arguable: "🎒🧶🥿🛏👙🥊🧢👑👗🔥🩴👓🥽🎓👜🎧⛑👠⛸👖\
                   👞🎀💍🛼👟🦺🐏🩳🛷❄⛄☀👒🕶🩱👕🎩☂🌂⌚",
    },
    Clue {
        id: "shade",
        words: "keeps off sun or rain",
        fits: "⛱🧢👒⛺☂🌂",
        arguable: "🚑👢🥾🚄🚌🚡🏎🚓🚕🚗🚙📦🏰🎄⛪🎪☁🧥🍸🍹👑🚪👗🏭🍂🚒🪭👓🧤🥽🎓🚁⛑🏥🏠🏡\
                   🛖🏝👖🌿🌳🧴🪷🍁🏍🛵🍄🗞🌴🪂🌲✈🪴🦺🧣🏫🛡⛴🚢🛳🤿🏟🕶👕🎩🗼🚜🚂🚃🚚🚛🛻",
    },
    Clue {
        id: "beach",
        words: "worn at the beach",
        fits: "👙🩴🤿👒🕶🩱",
        arguable: "🎒🥿⛱👢🥾🪣🧢🧥👑👗👓🧤🥽🎓👜🎧⛑🌺👠🏝👖👞🛟\
                   💄🧴🌴🎗🎀💍🛼👟🦺🧣🐚🛍🩳🪏🧦🧳☀👕🎩☂🌂⌚🌊",
    },
    Clue {
        id: "bags",
        words: "bags and cases",
        fits: "🎒💼👜🛍🧳",
        arguable: "🧺🥊🪣📦✉🗄📁🍵💰🛢📬📮🎁🧧🛒🧰🪎🗑",
    },
    Clue {
        id: "cuts",
        words: "made for cutting",
        fits: "🪓🔪🪚✂🗡",
        arguable: "🏹🗜🦀🐊💎⚙🔨🪝⛸🍴🦞🪡🔩⛏🪒📏🪛📐🦈🪏🔧🧰🦷🚜",
    },
    Clue {
        id: "writes",
        words: "leaves its mark on paper",
        fits: "🖍🖌🖊🖋✏",
        arguable: "📖📚🧹📅📋🧭🖱📌📍✉🪶📁🎓🪪⌨💻💄🪄🗺📱🗞🎨📎🐾🖨🤖📏📜📐",
    },
    Clue {
        id: "measures",
        words: "measures things",
        fits: "📏⚖📐⏱🌡",
        arguable: "🧮⏰🍼🔋🍺🪣📅🗜📋☕🧭⏳🫙🪢💻🔎🗺🔬🥛📱🧫⛽🧵📡🥄🩺💉🔭🧪⌚",
    },
    Clue {
        id: "toolbox",
        words: "kept in a toolbox",
        fits: "🗜🔨🔩🪚🪛🔧",
        arguable: "🪓🔋🧹🪣⛓🖍📌📍⚙👓🧤🥽⛑🪝🔑🗝🔪🪢💡🧴🧲🔎🪡🔒\
                   🖌📎🖊🖋✏⛏🩹🔌🪠🪒🧵📏🧷🦺✂📐🪏🧽🕶🗡🧰🪥🔦",
    },
    Clue {
        id: "sewing",
        words: "for sewing or knitting",
        fits: "🧶🪡🧵🧷✂",
        arguable: "🧺👙🐛🥢🧥🖍📌📍👗🪭👓🧤🪝👖🪢🧲🔎📎🖊\
                   🖋✏🎗🎀📏🦺🧣📐🐏🩳🧦🕷🕸🩱💉👕🏷🧸🧰",
    },
    Clue {
        id: "fastens",
        words: "holds things together",
        fits: "⛓🗜🪢🔩📎🧷",
        arguable: "⚓🎒🧶🧺🧱💼🪣📦🥢📋🦀🩼🍡🧬📌📍✉🗄🎣📁⚙🔨👜❤💜🍯🪝🫙🔑\
                   🗝🍴🦞🧴🧲🪡🔒🩹🔌🪠🎁🧩🧵🎗🎀💍🥪🧣✂🪛🛍🪏🔧🕸🧳🏷🧰🦷🏗",
    },
    Clue {
        id: "cleans",
        words: "dirt's worst enemy",
        fits: "🛁🧹🚿🧼🧽🪥",
        arguable: "🧺🫧🪣🪶🚒🧯⛲🦠🧤🥽🧊🍋🧴🪞🖌💊🩹🪠🪒🤖🧂🪏☀💉🧪🧻🦷🌪🚜🗑💧🌊",
    },
    Clue {
        id: "doctor",
        words: "helps the sick or hurt",
        fits: "🚑🩼🏥💊🩹🩺💉🌡",
        arguable: "🍎🍏🍼🍌🛁🛏🫐🦴🍚🥦🏎🚓🚕🚗🚙🥕📋🌼🧬🐕🐩🐶🚒🧯🧄🦠\
                   🫚👓🧤🥽🍇🍵❤💜🚁⛑🍯🧊🧃🔪🌿🍋🛟🧴🔬🥛📱🍄🪡🍊🧫📞\
                   🧵🎗🌹🧷🦺⚖🧣✂🌱🚿🧼🧽🥄🍲🌻🫖🧸☎🧪🧻🧰🦷🪥🔦🌷💧",
    },
    Clue {
        id: "rescue",
        words: "helps in an emergency",
        fits: "🚑🚒🧯🏥🛟",
        arguable: "⏰⚓🪓💳💴🔋🔔🚲🪣📯🚌🕯🛶🏎🚓🚕🚗🚙⛓🧥🧭🩼🐕🐩🐶🚪🕊🧨🎣🚩🔥🧤🥽🔨❤💜\
                   🚁⛑🪝🧊🔑🗝🔪🪢🪜💡🧲🗺📢📣🎙🎤📱💰🏍🛵🪡🪂📞⛏💊✈🩹🪠📻🚧🤖🧷🦺⛵📡🪚\
                   ✂🪛🛡⛴🚢🛳🪏🚿🤿🥤🔧🚤🛥🩺🗡💉☎🔭⛺🌡🥫🧰🎩🔦🏗🚜🚥🚦🚚🚛🛻☂🌂💧",
    },
    Clue {
        id: "science",
        words: "a scientist's equipment",
        fits: "🥽🔬🧫🔭🧪",
        arguable: "🧮⏰🍼🔋🦴📖📚🪣📅📷🕯💿🗜📋🧥☄🧭🖱🖍💎🧬🌍🗄🎥🎞🧯🔥💾🛸📁⚙🦠👓\
                   🧤🎓🔨🎧⛑🏥⏳🧊🫙🕹⌨🔪💻💡⚡🧴🧲🔎🗺🎙🎤🪞📱🌙🐀🐁🗞🔩🛢🖌🖊🖋✏\
                   ⛏💊🔌🖨📻🤖🪨🚀📏🦺📡🪐⚖✂🪛📜📐🪏🤿🔧🥄🩺⏱🕶💉📺🌡🧰🔦⌚💧",
    },
    Clue {
        id: "electric",
        words: "lives on electricity",
        fits: "🎮💻💡📱🖨📻🤖📺🔦🚥🚦",
        arguable: "⏰🚑💳💈🛁🔋🔔🚲🚄🚌🚡📷🕯🏎🚓🚕🚗🚙🏰💿🎄⛪🎪☕🖱🏭🎡🎥🎞🚒💾🛸\
                   ⛲🍳⚙🎸🎧🚁🏥🏠🏡🕹⌨🏮⚡🧲📢📣🎙🎤🔬🏍🛵🔒⛽📞🎹✈🔌🎃🪒🚧🚀📡\
                   🪚⚖🏫🛴🪛⛴🚢🛳🚿🛹🛋🚤🛥🏟⏱🫖☎🔭🌡🪥🗼🏗🚜🚂🚃🚚🚛🛻📼⌚",
    },
    Clue {
        id: "engine",
        words: "guzzles fuel to go",
        fits: "🚑🚌🏎🚓🚕🚗🚙🚒🚁🏍✈⛴🚢🛳🚤🛥🚜🚚🚛🛻",
        arguable: "💈🔋🚲🚄🚡🛶🏭🎡🛸⚙🛵🛢🪂⛽🖨🤖🚀🛼⛵🪚🛴🛹🛷🏗🚂🚃",
    },
    Clue {
        id: "records",
        words: "records sound or pictures",
        fits: "📷🎥🎙🎤📱",
        arguable: "📖📚💿📋🖱🖍🎞💾🎮🎸🎧🕹⌨💻📢📣🔬🪞🎵🗞\
                   🖌🎨🦜🖊🖋✏📞🎹🖨📻🤖📡📜☎🔭📺🚥🚦📼⌚",
    },
    Clue {
        id: "toys",
        words: "toys and games",
        fits: "♟🎲🎮🪁🀄🪆🧩🧸🪀",
        arguable: "🧮🚑🏈🏸🧶🎈⚾🏀🐻🚲🪃🏹🥊🧱🫧🪣🚄🚌🛶🏎🚓🚕🚗🚙🏰🎪🧭🖍\
                   🏏👑🎯🦕🦖🐉🥁🪘🦆🎡🚒🧨🎣🪈🥏🛸🪭⚽🎸🚁🏒🐎⛸🕹⌨🪢🏮💻\
                   🛟🪄🧲🔎🪇📢📣🎙🎤📱🏍🛵🎨🐼🎉🎹✈🎁🐇🐰🧧🎀🤖🚀🛼⛵🛴🛡\
                   🪏🛹🛷🤿⛄🧦🚤🛥🗡🏓🔭📺🎾🎭🎩🏗🚜🚂🚃🚚🚛🛻🎺🦄🏐🎐",
    },
    Clue {
        id: "sport",
        words: "sports equipment",
        fits: "🏈🏸⚾🏀🥊🏏⚽🏒⛸🏓🎾🏐",
        arguable: "🎒🥿🎈🚲👙🪃👢🥾🏹🛶🧢🏎🚓🚕🚗🚙⛓♟🧥🧭🎯🎲🎣🚩🩴🥏🎮👓🧤🥽🎧⛑🪝🐎👖\
                   🕹🪁🪢🛟🀄🎖📢📣🏍🛵🪂🎗🛼👟🦺⛵🛴🛡🩳🛹🛷🤿🧦🚤🛥🏟⏱🕶🩱🗡👕⛺🏆⌚🪀",
    },
    Clue {
        id: "party",
        words: "at a birthday party",
        fits: "🎈🍰🎂🕯🎉🎁",
        arguable: "🍎🍏🍌💴🍺🧋🫧📯🍔🌯📅📷🍮📦🏰💿🪑🍾🧀🍒🍗🍫🎄🎪🍸🍹☕🍪👑🧁🍡🎲🍩👗🥁🪘\
                   🥚✉🎥🧨🚩🔥🍟🎮🍇🎸❤💜👠🌭🍦🍨🧊🧃🔪🍴🏮🍭🪄🪇📢📣🎙🎤🥛📱🥮🎵🍜🍊🥞🍑\
                   🎹🥧🍕🍿🥨🧩📻🧧🎗🎀💍🌹🥗🥪🍧🛍🥤🍝🥄⭐🍓🌻🍣🌮🧸🎭🎩🎺🌷🦄🧇🍉🍷🍬🪀",
    },
    Clue {
        id: "treasure",
        words: "money or treasure",
        fits: "💴🪙👑💎💰💍🪎",
        arguable: "🧮💳🔔💼🏰⛓🪸🐉🥟👜🪪🏝🔑🗝🗺🎖🪞🛢🦪🔒🐖🐷🎁🧧🪨📜🐚🛍⭐🗡🎟🎫🏆🏺⌚",
    },
    Clue {
        id: "noise",
        words: "made to make a noise",
        fits: "⏰🔔📯🥁🪘🧨🪇📢📣📻🎷🪊🎺",
        arguable: "🧮🪗🚑🎈🪕🐝🚲🚄🚌📷🏎🚓🚕🚗🚙💿🍾🐤🐓🐔⛪🐂🐄🐮🎲🐕🐩🐶🦆🐘🎥🚒🪈\
                   🐸🎮🪿🦗🎸🔨🪉🎧🚁🕹⌨💻⚡🦁👄🎙🎤📱🏍🛵🎵🦜🎉📞🎹🐖🐷✈🍿🖨🤖🚀📡\
                   🪚🏫🛴🐚⛴🚢🛳🚤🛥🏟🩺⏱🫖🧸☎📺🌪🚜🚥🚦🚂🚃🚚🚛🛻📼🎻🌋⌚🌊🎐",
    },
];
