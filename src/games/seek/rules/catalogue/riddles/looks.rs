//! Clues about how a thing looks, or what it is made of. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "red",
        english: "mostly red",
        chinese: "大部分是红色",
        fits: "🍎🎒🎈🥊🚗🍒🌶🦀🖍🎲📌🚩🪭❤👠🏮🦞🍁🦐🧧🎀🧣🍓☎🎟🍅🧰🗼🪀",
        arguable: "🪗⏰🏈🥓⛱🫘🚲🥾🍚🧱🚡🎂📅🛶🌸🍗🍫🎪🗜🪸🎯🚪📍🥁🪘🏭🍂🚒🧯🧨🔥🦩\
                   🍟🎸⛑🌺🌭🕹🐞🛟👄💄🍭🪷🧲🥭🪇🍖🎖📢🛵🍄🪆🍜🪂🎉🍑🧫🥧🐖💊🍕🪠🍿\
                   📮🎁🫜🌈🚀🌹👟✂🪛🍧🛍🛹🛷🧼🚤🦑🥩🍣🍠🏓🔭🌡🏗🚂🛻🌷🌋🍉🍷🪱🍬",
    },
    Clue {
        id: "yellow",
        english: "mostly yellow",
        chinese: "大部分是黄色",
        fits: "🍌🚕🐈🐱🐤🐠🪈🧃🍋🐆💡🌙🎗📏📐🧽🏷",
        arguable: "🥖🪕💳💴🏀🐝🍺🔔🦴🧹📯🍔🌯🧈🍰🕯🏎🍮🥕🧀⛪🍹🪙🧭🪸🌽🥐👑🧁🍛🍡🥟🌾🔥🥏🛸\
                   🦊🍟🫚🦒🔨🪉🚁🍯🪝🌭⏳🏠🏡🛖🍦🏝⚡🦁🍞🍭🧴🪇🎖💰🍜🧅🍊🦪🔒🥞🍐✏⛽⛏🥧💊\
                   🍍🍕🍿🥔🎁🥨🎃🚧🦺⛵🥪🪐🎷⚖🏫📜🐌🍝⭐☀👒🌻🍠🌮🎾⛺🐅🐯🪎🪊🏆🎺🎻🧇",
    },
    Clue {
        id: "green",
        english: "mostly green",
        chinese: "大部分是绿色",
        fits: "🍏🥿🔋🪲🥦🌵🎄🍀🐊🥒🦕🦖🐉🐸🦠🫑🥬🌿🌳🦎🦜🫛🍐🌲🧩🌱🩳🐍🎾🐢",
        arguable: "🥑🥕🍾🍒🌶🍹🌽🌼🍡🦆🌾🌍🦗🍵🏡🏝🥝🍋🥭🗺🏍🪺🫒\
                   🌴🎉🦚🍍🪴🫜🪒🌹🥗🤿🛋🍲🌻🧪🎭🥫🪥🚜🚃🚛🌷🍉🎐",
    },
    Clue {
        id: "blue",
        english: "mostly blue",
        chinese: "大部分是蓝色",
        fits: "⚓🧶🪣🦋🧢🚙🧥💎🐬👗🐟🩴📁👖🪼🪢📣🎵🛢🛡❄🧦🧳👕🫖💧🌊🐋🐳",
        arguable: "🍼🏸🛏🫐📖📚🧋🫧🚄🚡🛶🏎🏰☁☄🧁🧬🌍🐘🎞🎣🛸⛲👓🧤🥽🍇🎧🚁🦛🏥⏳🍨🧊🏝🪁\
                   💻🔎🗺🎤🪞📱🪺🖌🦚✈🖨🦏💍🤖🚀🛼⛵🏫🛴🦈🍧⛴🚢🛳🚿🛹🤿🥤🚤🛥💉📺🪥🦄🎐",
    },
    Clue {
        id: "purple",
        english: "mostly purple",
        chinese: "大部分是紫色",
        fits: "🍆👙🐛🍇👜💜🐙🧵🩱☂🌂",
        arguable: "🫐📚🧋🌸🍡🧬🎡🦩🌺🪁🪷🪡🎉🫜🌈🛍🐌🧼🦑🏟👒🍠🎭🎩🌷🦄🍷🪱",
    },
    Clue {
        id: "pink",
        english: "mostly pink",
        chinese: "大部分是粉色",
        fits: "🌸🦩🌺🪷🐖🐷🧼🦑🪱",
        arguable: "🪗🥓🍰🎂🍪🪸🐮🖍🏏🧁🍡🎲🐕🐶🥚🍂🐡🪭❤💜⛑👠🌭🍨🪪🦘👄💄🦙🍞🍭🥭🐒\
                   🐵🐀🐁🍄🐙🎨🪂🎉🍑🥜🧫🩹🪠🥔🦐🐇🐰🫜🎀🌹🍧🛍🥩🍓🍣🍠🏓🎭🎟🌷🍉🍬🪀",
    },
    Clue {
        id: "black_white",
        english: "black and white",
        chinese: "黑白相间",
        fits: "🦡🐄⚽🐼🐧🎹🦓",
        arguable: "🪗🐜🪕💳⚾🦇🐝🚲📖🚄🚌📅📷🚓💿🍾♟🐓🐔🎪📋🖱🐮🎲🐩🕊🦅🗄🎥🎞🧯💾🪰\
                   🍳🎮👓🐐🪿🎓🎧🏒⛸🕹🗝⌨🔪🐨💻🪄🀄🎙🎤📱🏍🐀🐁🎵🪆🗞🐾🖊🖋📞🔌🖨🐰\
                   🦝📻🍙🚧🧂🦭🐚🦈🐏🛒⛄🕷🕸🩺🗿⏱🕶🍣🦢🔭📺🌡🐯🎩🚥🚦🛻📼🌋🏐⌚",
    },
    Clue {
        id: "stripes",
        english: "has stripes",
        chinese: "有条纹",
        fits: "💈⛱🐝🍿🚧🐅🐯🦓",
        arguable: "🧮🪗🚑🏈🥓🦡🥖🧶💳💴⚾🧺🏀🪲📚🪃🚄🍔🚌🚡🍰🚓🚕🥕🐈🐱🐛🌰🎪\
                   🧥🖍🥐🥒🧁🎯🧬🐉🥁🪘🏭🎞🚒🧨🐠🪭🍟🧄🍯🏥🌭🏝🪜🏮🐆🛟🦞🍭🪇\
                   🎖🎙🪆🔩🛢🧅🥞🪂🎉✏🎹🦐🎁🎃🦝🌈🧵📏👟🦺🥪🪐🧣🐚🍧⛴🚢🛳🛷\
                   🐍🧦🥤🚤🛥🐿👒🍣🩱🎾🧰🎩🌪🗼🚃☂🌂🏺🏐🧇🗑🍉🐋🐳🪱🍬",
    },
    Clue {
        id: "paper",
        english: "made of paper",
        chinese: "纸做的",
        fits: "💴📖📚📅✉🗺🗞🧧📜🎟🎫🧻",
        arguable: "🎈💳⛱💼🧋📦🍫📋🖍👑🧁🎯🗄🎞🧨🚩📁🪭🍟🎓🪪🧃🪁🏮🀄📢📣\
                   💰🖌🎨📎🎉🖊🖋✏🩹🍿📬📮🎁🖨🧩🎗🎀🛍🥤🏷🎭☂🌂🗑🎐🍬",
    },
    Clue {
        id: "wood",
        english: "made of wood",
        chinese: "木头做的",
        fits: "🪃🪑🏏🚪🪜🪵🎻",
        arguable: "🧮🪗🪓🏸🪕🧺🛏📖📚🏹💼🧹🪣📅🛶📦🏰♟🌰🥢🎄⛪📋🥥🖍🩼🎯🍡\
                   🎲🥁🪘🌾✉🍂🗄🎣🚩🪈🥏🪭🎸🔨🪉🏒🪝🐎⏳🏠🏡🛖🍦🍨🔪🪁🏮🌿\
                   🌳🍭🪄🔎🀄🗺🍁🪇🪞🪺🪆🗞🛢🖌🎨🌴✏🎹⛏🌲🪠📬📮🧩📻🪒🧧🧵\
                   🚧📏⛵🪚⚖🪛📜📐🛡🪏🛹🛷🛋🥄🗡🏓🏷🔭🎭🧰🪥🪎🏺🎐🪀",
    },
    Clue {
        id: "glass",
        english: "made of glass",
        chinese: "玻璃做的",
        fits: "⏳🫙💡🪞🧪🍷",
        arguable: "⏰🚑🍼💈🍺🍚🧋🫧🚄🚌🚡📷🕯🏎🚓🚕🚗🚙🍮💿🍾♟🎄⛪🍸🍹☕🧭💎🚪\
                   🏭🎥🚒🛸👓🥽🍵🚁👠🍯🏥🏠🏡🍦🍨🧊🧃🏮💻🧴🔎🔬🥛📱🧫✈🖨💍🥗🧂\
                   🏫🍧⛴🚢🛳🤿🥤🚤🛥⏱🕶💉🫖🔭📺🌡🥫🔦🚜🚥🚦🚂🚃🏆🚚🚛🛻🏺⌚🎐",
    },
    Clue {
        id: "water",
        english: "made of water",
        chinese: "水做的",
        fits: "🧊❄⛄💧🌊",
        arguable: "🍼🛁🍺🧋🫧🪣🛶🍾☁🍸🍹🥥☕☄🥒🐬🌍🐟🐠🐡⛲🍵🍦🍨🏝🫙\
                   🪼🧃🧴🗺🥛🍜🐙🌈⛵🍧⛴🚢🛳🚿🥤🚤🛥🍲🫖🧪🌪🍉🐋🐳🍷",
    },
    Clue {
        id: "spiky",
        english: "could prick you",
        chinese: "会扎人",
        fits: "🌵📌📍🦔🪡🌹🧷💉",
        arguable: "⚓🐜🪓🧶⛱🐻🐝🪲🦴🏹🧹🏰🐈🐱🐛🌰🐓🐔🌶🥢🎄⛪🍸🍹🥥🪸🐂🐄🐮🦀🖍🐊👑🥒🎯🦌\
                   🍡💎🦕🦖🐉🦅🌾🍂🪶🐟🐠🐡🎣🚩🪰⚙🦠🐐🦗👠🪝⛸🪼🔪🍴🐞🌿🐆⚡🦁🦞🪄🍁🎖🔩🦉\
                   🖌🌴📎🦜🖊🖋✏⛏🌲🍍🔌🪴🦐🪒🦏🪚✂🪛🐚📐🦈🐏🪏🐍❄🕷⭐🗡🐅🐯🦷🪥🗼☂🌂🦄",
    },
    Clue {
        id: "pairs",
        english: "comes in pairs",
        chinese: "总是成双成对地用",
        fits: "🥿👢🥾🥢🩴🧤👠👞🪇👟🧦",
        arguable: "🏸🧶🔋🫘🔔👙🦴🥊🦋🕯⛓🍒🍸🍹🩼🍡🎲🧬🕊🥁🪘🦆🥚🍂🧨🐟🐠🐡🦩👓🥽🪿🎧❤💜🏒\
                   ⛸👖🍴🏮👄🎵🪆🔩🫒🐾🥜🍐🩹🥨🧧🎀💍🛼⚖✂🛍🩳🤿🕶🍣🦢🍠🩱🏓🎭🎟🎫🦷🏺⌚🍷",
    },
    Clue {
        id: "spins",
        english: "goes round and round",
        chinese: "转个不停",
        fits: "💿🌍🎡⚙🌪",
        arguable: "⏰🚑🏈🧶🎈💈⚾🏀🚲🪃📯🚄🚌🚡🛶🏎🚓🚕🚗🚙🎪🗜🪙☄🧭🖱🎯🎲🧬🍩🥁🪘🎥\
                   🎞🚒🎣💾🥏🛸🪭⚽🍳🚁⏳⛸🕹🔑🗝🪁🛟🍭🧲🌙🏍🛵🔩✈🌈🧵💍🚀🛼📡🪐🪚🛴\
                   🪛🐚🛒🛹🐌🔧🕷🕸🐿⭐⏱☀🌻🏓🎾🧻🏗🚜🚂🚃🚚🚛🛻☂🌂📼🏐⌚🌊🎐🍬🪀",
    },
    Clue {
        id: "spots",
        english: "has spots but feels fine",
        chinese: "一身斑点不是病",
        fits: "🐄🎲🦒🐞🐆🍄",
        arguable: "🧮🦡🍌🐝🪲🫐🍚🧋🫧🍔🌯🦋🌵🐈🐱🐛🧀🌸🎄🍪🪸🌽🐂🐮🐊👑🥒🧁\
                   🍛🦌🦕🦖🐕🐩🐶🍩🐉🥚🐟🐠🐡🪈🛸⚽🐸🎮🦠🦔🌺🌭🪁🥝🌳🍋🦎🍞\
                   🎙🎤🌙🪺🪆🔩🐙🍊🦉🎨🐼🎉🐾🦚🥜🧫🐖🐷🍍🍕🩹🍿🥔🥨🦝📻🍙🪨\
                   🥗🧂🥪🦭🐌🐍⛄🧽🦑🍓🌻🍣🌮☎🧪🐅🐯🚥🚦🐢🏐🧇🍉🎐🦓",
    },
    Clue {
        id: "hole",
        english: "has a hole in the middle",
        chinese: "正中间有个洞",
        fits: "💿🍩⚙🛟💍🧻",
        arguable: "⚓🥑🏸🪕🧺🚲🧱🫧🪣📯📷🕯⛓🧀🥥🪙🧭👑🌼🎯🎲🚪🥁🪘🎡🎥🎞💾🪈🥏🛸⛲🍳👓🥽🎓\
                   🎸🪉🎧🪝🛖🫙🔑🗝🥝🪢🪜🏮👄🪵🍭🧲🔎📢📣🪞🪡🪺🗞🔩🛢🫒🧅🦪🔒🎨📎🍑🧫🍍🩹🪠\
                   📬📮🥨🎃🧵🎗🎀🧷🪐🎷🧣✂📜📐🤿🔧🕸🧽🏟🌻🕶🏷🔭⛺🌪🪊🎺🏺📼🎻🌋🗑🍬🪀",
    },
];
