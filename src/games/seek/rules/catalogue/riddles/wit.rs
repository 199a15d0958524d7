//! Little riddles. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "lights",
        english: "lights up the dark",
        chinese: "照亮黑夜",
        fits: "🕯🔥🏮💡🌙🔦",
        arguable: "⏰🚑💈🔋🪲🚲🚄🚌🚡🍰🎂📷🏎🚓🚕🚗🚙🏰🎄⛪🎪☁☄💎🐉🌍🏭🎡\
                   🎥🚒🧨🪰🛸🎮🚁🏥🏠🏡🏝🪼⌨💻⚡🪵🪄🪞📱🏍🛵🎉✈🔌🎃🌈🚧🚀\
                   🦺🪐🏫⛴🚢🛳🛋🚤🛥🏟⭐☀🕶📺⛺🧪🗼🏗🚜🚥🚦🚂🚃🚚🚛🛻🌋⌚",
    },
    Clue {
        id: "see_through",
        english: "you look through it",
        chinese: "眼睛透过它看",
        fits: "👓🥽🔎🔬🤿🕶🔭",
        arguable: "🚑🎒🍺📖📚💼🧋🫧🚄🚌🚡📅📷🏎🚓🚕🚗🚙📦🍾📋🍸🍹🧭💎\
                   🚪🍩🗄🎥🎞🚒📁👜🚁🏥⏳🏠🏡🧊🫙🔑🗝💻🛟💡🗺🥛🪞📱🪡\
                   🗞🔒🧫✈💍🏫📜🥤🕸🧳📺🧪🎭🧻🧰🚂🚃🪎🚚🚛🛻💧🍷",
    },
    Clue {
        id: "time",
        english: "keeps track of time",
        chinese: "告诉你时间",
        fits: "⏰📅⏳⏱⌚",
        arguable: "🧮🔔🍰🎂🕯🏰🐓🐔⛪🧭🥁🪘🌍🏭⚙💻🪵📱🌙🎵🗞📞📻🤖🏫⭐☀☎📺🌡🗼🚥🚦",
    },
    Clue {
        id: "strings",
        english: "has strings attached",
        chinese: "有弦或牵着线",
        fits: "🎈🪕🏹🎣🎸🪉🪁🎻🪀",
        arguable: "🧮🪗🏈⚓🎒🏸🧶🍌⚾🫘🔔👙🪃👢🥾🥊🧹🚡📷🕯📦⛓🧀🍒🎄🧥🖱🌽🧬🥁🪘🧨\
                   🚩🪭🎮🥽🎓🍵🎧🪝⛸🪼🕹⌨🪢🏮👞🛟💡🪄🪇🎖🎙🎤💰🪡🍜🪂🎉🫛📞🎹🔌🎁\
                   🧧🧵🎗🎀🛼👟🧷⛵⚖🧣📜🛍🩳🚿🛷🤿🍝🕷🕸🩺⏱👒🩱🏷☎🎾⛺🎭🏗🏐🎐",
    },
    Clue {
        id: "blown",
        english: "blow it and it sings",
        chinese: "一吹就响",
        fits: "📯🪈🎷🪊🎺",
        arguable: "🪗🚑🍼🎈🪕🍺🔔🫧🚌🍰🎂🕯🏎🚓🚕🚗🚙🍾🥁🪘🐘🍂🪶🚒🧨🪭🎸🪉🏮\
                   🌿👄🪇📢📣🎙🎤🎵🦜🎉🎹🐚⛴🚢🛳🥤🫖🧪🌪🚂🚃🚚🚛🛻🎻🌊🐋🐳🎐",
    },
    Clue {
        id: "keys",
        english: "has keys, opens no doors",
        chinese: "身上一排排按键",
        fits: "🪗⌨💻🎹🎷",
        arguable: "🧮⏰🚑🪕💳📯🚌📷🏎🚓🚕🚗🚙🧥🖱🚪🥁🪘🗄🎥🚒💾🪈🎮🎸\
                   🪉🎧⏳🏠🏡🏝🕹🔑🗝🗺🪇📢📣🎙🎤📱🐒🐵🏍🛵🎵🔒🖊🖋⛽\
                   📞🖨📻🤖📡🔧⏱👕☎📺🌡🔦🚜🚥🚦🪎🪊🚚🚛🛻🎺📼🎻⌚",
    },
    Clue {
        id: "rings",
        english: "rings or chimes",
        chinese: "叮铃铃地响",
        fits: "⏰🔔📱📞☎",
        arguable: "🪗🚑🪕🚲🥊📯🚌🏎🚓🚕🚗🚙🏰🐈🐱⛓🎄⛪🎪🪙🧭🐂🐄🐮🎯🦌🎲\
                   🚪🍩🥁🪘🚒🪈🐐🎸🪉🎧🏠🏡🔑🗝💻🌳🛟🪵🪇📢📣🎙🎤💰🏍🛵🎵\
                   🧅🎉🎹🎁📻💍📡🪐🎷🏫🛴🐏🛷⏱📺🗼🚥🚦🚂🚃🪊🎺🎻⌚🎐🍷",
    },
    Clue {
        id: "sky",
        english: "in the sky without wings",
        chinese: "没翅膀却在天上",
        fits: "☁☄🌙🌈🪐⭐☀",
        arguable: "🏈🏸🎈⚾🏀🦇🐝🪃🏹🧹🫧🦋🚡🏰🐤🐓🐔🕊🐉🦆🦅🌍🍂🪶🎡🧨🚩🔥🦩🪰🥏🛸⚽🪿🚁🏝\
                   🪁🏮🌳💡⚡🪄🍁🦉🌴🪂🦜🎉🦚🐧🌲✈🚀📡🛷❄🦢🔭🎾🌪🗼🏗🚥🚦☂🌂🦄🌋🏐💧🌊🎐",
    },
    Clue {
        id: "weather",
        english: "in the weather forecast",
        chinese: "天气预报里有",
        fits: "☁⚡❄☀🌪",
        arguable: "⏰🎈⛱👙👢🥾🫧🌵📅🧢🐓🐔🧥☄🧭🌍🏭🍂🚩🔥🩴🪭🧤🧊⛸🏝🪁💻🧴🗺🍁\
                   🎙🎤📱🌙🗞🌴🌲📻🌈📡🪐🧣🩳🚿🛷⛄⭐👒🌻🕶🩱👕🔭📺🌡☂🌂🌋💧🌊🎐",
    },
    Clue {
        id: "space",
        english: "out in space",
        chinese: "在太空里",
        fits: "☄🌍🛸🌙🚀🪐⭐☀",
        arguable: "☁💎🥏🦠🚁🧊🏝⚡🔬🪂✈🌈🤖🪨📡❄🗿🔭🌪🦄🌋",
    },
    Clue {
        id: "teeth",
        english: "has teeth, never eats",
        chinese: "有牙有齿不吃饭",
        fits: "⚙🔑🗝🎃🤖🪚",
        arguable: "🧮🪗⏰🪓🎒🚲🦴🧹🏰⛓🗜🧥🌽🐊👑🦕🦖🐉🎥🎞🪭🧄🔨👜🪝👖🔪🍴👄🍁🪆\
                   🔩🦪🎹⛏🔌🧩🪒📏✂🪛🦈🩳🪏⛄🍝🔧🗿⏱🧳🗡🧸🎭🎟🎫🦷🪥🚜🪎🦄📼⌚",
    },
    Clue {
        id: "legs",
        english: "has legs, never walks",
        chinese: "有腿不会走",
        fits: "🛏🪑👖🚧🛋",
        arguable: "⏰🦇🛁⛱🐝👙👢🥾🦋🐛♟🐓🐔🍗🍸🍹🧭🦀🩼🦕🦖🐉🥁🪘🎡🗄🎥🪰🛸\
                   🐸👓🥽🦗🪉🛖🪼🦘🪜🦞🧲🍖🎙🎤🔬🍄🪆🐙🐾🎹🔌📬📮🦐🐇🐰🤖🚀🧷\
                   📡⚖✂🦭📐🛒🩳🛷🦥🐍⛄🧦🕷🦑🥩🗿🕶🩱🧸🔭📺⛺🦷🗼🏗🏆🦄🍷",
    },
    Clue {
        id: "tail",
        english: "has a tail but no legs",
        chinese: "有尾巴没有腿",
        fits: "☄🐬🐟🐠🪁✈🦈🐋🐳",
        arguable: "🏸🎈🦇🐻🐝🏹🛶🏎🚓🚕🚗🚙🥕🐱🐛🐔🧥🍸🍹🪙🖱🐮🐊🎯🦌🐶🕊🐉🦆🦅🪶\
                   🧨🐡🎣🥏🦊🐸🦠🎓🚁🪼🐨🦁🦎🦞🐵🐀🐁🎵🪡🐙🦦🐼🦜🦚🐧🐷🔌🦐🐰🦝🫜\
                   🦏🎗🎀🚀⛵🧣🦭🐚⛴🚢🛳🐌🐍🚤🛥🦑⭐🍣🦢🏷🐯🌪🛻🐢🦄🎐🪱🪀🦓",
    },
    Clue {
        id: "blind",
        english: "has eyes that cannot see",
        chinese: "有眼却看不见",
        fits: "🪆🎃⛄🗿🧸",
        arguable: "⚓🦇🫘🐻👢🥾🦋📷🐛💿🧀♟🌶🥥🪙🪸🌽🎯🎲🦕🦖🍩🐉🪶🎡🎥🐟🐠🐡\
                   🎣🪈⛲🍳⚙🦠👓🥽⛑🪝⛸🪪🪼🔑🗝👞🛟🦞🪷🔎🔬🪡🔩🐙🦪🔒🐾🦚🍍\
                   🔌🥔🦐🤖🛼👟🧷✂🐚🐌🐍🤿🕸🧽🦑🥩🌻🕶🍠🏷🔭🎭🌪🚥🚦🦄🍉🪱",
    },
    Clue {
        id: "talks",
        english: "talks without a mouth",
        chinese: "没有嘴也会说话",
        fits: "📢📱📞📻☎📺",
        arguable: "🪗⏰🚑🪕💴🔔📖📚📯📅📷🏎🚓🚕🚗🚙💿📋🪙🧭🖍🥁🪘✉🎥🎞🚒🚩💾\
                   🪈🎮🎸🪉🎧❤💜🪪🕹⌨💻👄🗺🪇📣🎙🎤🪞💰🎵🪆🗞🦜🖊🖋✏🎹📬📮\
                   🖨🚧🤖🌹📡🎷⚖📜🐚⛄🩺🗿⏱🏷🧸🎭🌡🎟🎫🚥🚦🪊🎺📼🎻⌚🎐",
    },
    Clue {
        id: "shrinks",
        english: "shrinks as you use it",
        chinese: "越用越短越小",
        fits: "🕯🖍💄✏🧼🧻",
        arguable: "🪗🍎🍏🍼🥖🧶🎈🍌💳💴🔋🍺🧹🧋🫧🧈🍰🎂📅🥕🍾🧀🍫☕🪙☄🍪🌽🥒🍡🍩\
                   🎞🧯🧨🔥🧄🫚🍵🍯⏳🍦🍨🧊👖🧃🔪🪢🏮🍋🍞🪵🍭🧴🥛💰🌙🪆🛢🧅🍊🖌🎨\
                   🖊🖋⛽🥧💊🍕🩹🥔🪒🧵🎗🎀🪨🧂🍧❄⛄🧦🥤🧽👕🔭🪥☂🌂📼💧🍉🍷🍬",
    },
    Clue {
        id: "peeled",
        english: "coat off before you eat it",
        chinese: "脱了外衣才能吃",
        fits: "🍌🍫🥚🧅🍊🥜🍬",
        arguable: "🍎🍏🍆🥑🥓🫘🫐🍔🌯🧈🥕🧀🍒🌰🐓🐔🍗🌶🧥🥥🌽🦀🥒🧁🥟🌾🐟🐠🐡🧄🫚🍇🫑🌭\
                   🍦🍨🥝🍋🦞🍭🥭🥮🍄🪺🫒🦪🫛🍑🍐💊🍍🥔🦐🎃🐇🐰🫜🍙🐚🐏🐌🦑🌻🍣🍠🥫🍅🍉",
    },
    Clue {
        id: "ride",
        english: "a ride without wheels",
        chinese: "没轮子也能载人",
        fits: "🚡🐫🛶🚁🐎⛵⛴🚢🛳🛷🚤🛥",
        arguable: "🥿🎈🧺🛁🐻🛏👢🥾🧹🚄🪑☁🐂🐄🐮🐊🩼🦌🦕🦖🐕🐩🐶🐬🐉🦅🐘🎡🩴🛸🦒🐐👠🦛⛸🦘\
                   🪁🪜👞🐆🛟🦁🦙🪵🐼🪂🐖🐷✈🦏🚀🛼👟🛴🦈🐏🛹🛋🦢🐅🐯🌪🏗🚂🚃🐢🦄🌊🐋🐳🦓",
    },
    Clue {
        id: "hatched",
        english: "once lived in an egg",
        chinese: "小时候住在蛋里",
        fits: "🐤🐓🐔🐊🦕🦖🕊🦆🦅🦩🪿🦉🦜🦚🐧🦢🐢",
        arguable: "🐜🦇🐝🪲🦋🐛🍗🪸🦀🐬🐉🥚🪶🐟🐠🐡🎣🪰🐸🍳🦠🦗🦔🪼\
                   🦘🐞🦎🦞🐒🐵🪺🐙🦦🦪🦐🐇🐰🦭🐚🦈🐌🐍🕷🦑🦄🐋🐳🪱",
    },
    Clue {
        id: "neck",
        english: "really sticks its neck out",
        chinese: "脖子伸得老长",
        fits: "🦕🦩🦒🪿🦙🦢",
        arguable: "🪕🐫🐛🍾🐓🐔🐊🦌🦖🐕🐩🐶🕊🐉🦆🦅🐘🐐🎸🐎🦘\
                   🐆🦎🦦🦉🦜🦚🐧🎷🦭🐌🐍🫖🔭🏗🐢🦄🏺🎻🍷🪱🦓",
    },
];
