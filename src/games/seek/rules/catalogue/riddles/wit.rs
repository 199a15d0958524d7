//! Little riddles. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "lights",
        words: "lights up the dark",
        fits: "🕯🔥🏮💡🌙🔦",
        arguable: "⏰🚑💈🔋🪲🚲🚄🚌🚡🍰🎂📷🏎🚓🚕🚗🚙🏰🎄⛪🎪☁☄💎🐉🌍🏭🎡\
                   🎥🚒🧨🪰🛸🎮🚁🏥🏠🏡🏝🪼⌨💻⚡🪵🪄🪞📱🏍🛵🎉✈🔌🎃🌈🚧🚀\
                   🦺🪐🏫⛴🚢🛳🛋🚤🛥🏟⭐☀🕶📺⛺🧪🗼🏗🚜🚥🚦🚂🚃🚚🚛🛻🌋⌚",
    },
    Clue {
        id: "see_through",
        words: "you look through it",
        fits: "👓🥽🔎🔬🤿🕶🔭",
        arguable: "🚑🎒🍺📖📚💼🧋🫧🚄🚌🚡📅📷🏎🚓🚕🚗🚙📦🍾📋🍸🍹🧭💎\
                   🚪🍩🗄🎥🎞🚒📁👜🚁🏥⏳🏠🏡🧊🫙🔑🗝💻🛟💡🗺🥛🪞📱🪡\
                   🗞🔒🧫✈💍🏫📜🥤🕸🧳📺🧪🎭🧻🧰🚂🚃🪎🚚🚛🛻💧🍷",
    },
    Clue {
        id: "time",
        words: "keeps track of time",
        fits: "⏰📅⏳⏱⌚",
        arguable: "🧮🔔🍰🎂🕯🏰🐓🐔⛪🧭🥁🪘🌍🏭⚙💻🪵📱🌙🎵🗞📞📻🤖🏫⭐☀☎📺🌡🗼🚥🚦",
    },
    Clue {
        id: "strings",
        words: "has strings attached",
        fits: "🎈🪕🏹🎣🎸🪉🪁🎻🪀",
        arguable: "🧮🪗🏈⚓🎒🏸🧶🍌⚾🫘🔔👙🪃👢🥾🥊🧹🚡📷🕯📦⛓🧀🍒🎄🧥🖱🌽🧬🥁🪘🧨\
                   🚩🪭🎮🥽🎓🍵🎧🪝⛸🪼🕹⌨🪢🏮👞🛟💡🪄🪇🎖🎙🎤💰🪡🍜🪂🎉🫛📞🎹🔌🎁\
                   🧧🧵🎗🎀🛼👟🧷⛵⚖🧣📜🛍🩳🚿🛷🤿🍝🕷🕸🩺⏱👒🩱🏷☎🎾⛺🎭🏗🏐🎐",
    },
    Clue {
        id: "blown",
        words: "blow it and it sings",
        fits: "📯🪈🎷🪊🎺",
        arguable: "🪗🚑🍼🎈🪕🍺🔔🫧🚌🍰🎂🕯🏎🚓🚕🚗🚙🍾🥁🪘🐘🍂🪶🚒🧨🪭🎸🪉🏮\
                   🌿👄🪇📢📣🎙🎤🎵🦜🎉🎹🐚⛴🚢🛳🥤🫖🧪🌪🚂🚃🚚🚛🛻🎻🌊🐋🐳🎐",
    },
    Clue {
        id: "keys",
        words: "has keys, opens no doors",
        fits: "🪗⌨💻🎹🎷",
        arguable: "🧮⏰🚑🪕💳📯🚌📷🏎🚓🚕🚗🚙🧥🖱🚪🥁🪘🗄🎥🚒💾🪈🎮🎸\
                   🪉🎧⏳🏠🏡🏝🕹🔑🗝🗺🪇📢📣🎙🎤📱🐒🐵🏍🛵🎵🔒🖊🖋⛽\
                   📞🖨📻🤖📡🔧⏱👕☎📺🌡🔦🚜🚥🚦🪎🪊🚚🚛🛻🎺📼🎻⌚",
    },
    Clue {
        id: "rings",
        words: "rings or chimes",
        fits: "⏰🔔📱📞☎",
        arguable: "🪗🚑🪕🚲🥊📯🚌🏎🚓🚕🚗🚙🏰🐈🐱⛓🎄⛪🎪🪙🧭🐂🐄🐮🎯🦌🎲\
                   🚪🍩🥁🪘🚒🪈🐐🎸🪉🎧🏠🏡🔑🗝💻🌳🛟🪵🪇📢📣🎙🎤💰🏍🛵🎵\
                   🧅🎉🎹🎁📻💍📡🪐🎷🏫🛴🐏🛷⏱📺🗼🚥🚦🚂🚃🪊🎺🎻⌚🎐🍷",
    },
    Clue {
        id: "sky",
        words: "in the sky without wings",
        fits: "☁☄🌙🌈🪐⭐☀",
        arguable: "🏈🏸🎈⚾🏀🦇🐝🪃🏹🧹🫧🦋🚡🏰🐤🐓🐔🕊🐉🦆🦅🌍🍂🪶🎡🧨🚩🔥🦩🪰🥏🛸⚽🪿🚁🏝\
                   🪁🏮🌳💡⚡🪄🍁🦉🌴🪂🦜🎉🦚🐧🌲✈🚀📡🛷❄🦢🔭🎾🌪🗼🏗🚥🚦☂🌂🦄🌋🏐💧🌊🎐",
    },
    Clue {
        id: "weather",
        words: "in the weather forecast",
        fits: "☁⚡❄☀🌪",
        arguable: "⏰🎈⛱👙👢🥾🫧🌵📅🧢🐓🐔🧥☄🧭🌍🏭🍂🚩🔥🩴🪭🧤🧊⛸🏝🪁💻🧴🗺🍁\
                   🎙🎤📱🌙🗞🌴🌲📻🌈📡🪐🧣🩳🚿🛷⛄⭐👒🌻🕶🩱👕🔭📺🌡☂🌂🌋💧🌊🎐",
    },
    Clue {
        id: "space",
        words: "out in space",
        fits: "☄🌍🛸🌙🚀🪐⭐☀",
        arguable: "☁💎🥏🦠🚁🧊🏝⚡🔬🪂✈🌈🤖🪨📡❄🗿🔭🌪🦄🌋",
    },
    Clue {
        id: "teeth",
        words: "has teeth, never eats",
        fits: "⚙🔑🗝🎃🤖🪚",
        arguable: "🧮🪗⏰🪓🎒🚲🦴🧹🏰⛓🗜🧥🌽🐊👑🦕🦖🐉🎥🎞🪭🧄🔨👜🪝👖🔪🍴👄🍁🪆\
                   🔩🦪🎹⛏🔌🧩🪒📏✂🪛🦈🩳🪏⛄🍝🔧🗿⏱🧳🗡🧸🎭🎟🎫🦷🪥🚜🪎🦄📼⌚",
    },
    Clue {
        id: "legs",
        words: "has legs, never walks",
        fits: "🛏🪑👖🚧🛋",
        arguable: "⏰🦇🛁⛱🐝👙👢🥾🦋🐛♟🐓🐔🍗🍸🍹🧭🦀🩼🦕🦖🐉🥁🪘🎡🗄🎥🪰🛸\
                   🐸👓🥽🦗🪉🛖🪼🦘🪜🦞🧲🍖🎙🎤🔬🍄🪆🐙🐾🎹🔌📬📮🦐🐇🐰🤖🚀🧷\
                   📡⚖✂🦭📐🛒🩳🛷🦥🐍⛄🧦🕷🦑🥩🗿🕶🩱🧸🔭📺⛺🦷🗼🏗🏆🦄🍷",
    },
    Clue {
        id: "tail",
        words: "has a tail but no legs",
        fits: "☄🐬🐟🐠🪁✈🦈🐋🐳",
        arguable: "🏸🎈🦇🐻🐝🏹🛶🏎🚓🚕🚗🚙🥕🐱🐛🐔🧥🍸🍹🪙🖱🐮🐊🎯🦌🐶🕊🐉🦆🦅🪶\
                   🧨🐡🎣🥏🦊🐸🦠🎓🚁🪼🐨🦁🦎🦞🐵🐀🐁🎵🪡🐙🦦🐼🦜🦚🐧🐷🔌🦐🐰🦝🫜\
                   🦏🎗🎀🚀⛵🧣🦭🐚⛴🚢🛳🐌🐍🚤🛥🦑⭐🍣🦢🏷🐯🌪🛻🐢🦄🎐🪱🪀🦓",
    },
    Clue {
        id: "blind",
        words: "has eyes that cannot see",
        fits: "🪆🎃⛄🗿🧸",
        arguable: "⚓🦇🫘🐻👢🥾🦋📷🐛💿🧀♟🌶🥥🪙🪸🌽🎯🎲🦕🦖🍩🐉🪶🎡🎥🐟🐠🐡\
                   🎣🪈⛲🍳⚙🦠👓🥽⛑🪝⛸🪪🪼🔑🗝👞🛟🦞🪷🔎🔬🪡🔩🐙🦪🔒🐾🦚🍍\
                   🔌🥔🦐🤖🛼👟🧷✂🐚🐌🐍🤿🕸🧽🦑🥩🌻🕶🍠🏷🔭🎭🌪🚥🚦🦄🍉🪱",
    },
    Clue {
        id: "talks",
        words: "talks without a mouth",
        fits: "📢📱📞📻☎📺",
        arguable: "🪗⏰🚑🪕💴🔔📖📚📯📅📷🏎🚓🚕🚗🚙💿📋🪙🧭🖍🥁🪘✉🎥🎞🚒🚩💾\
                   🪈🎮🎸🪉🎧❤💜🪪🕹⌨💻👄🗺🪇📣🎙🎤🪞💰🎵🪆🗞🦜🖊🖋✏🎹📬📮\
                   🖨🚧🤖🌹📡🎷⚖📜🐚⛄🩺🗿⏱🏷🧸🎭🌡🎟🎫🚥🚦🪊🎺📼🎻⌚🎐",
    },
    Clue {
        id: "shrinks",
        words: "shrinks as you use it",
        fits: "🕯🖍💄✏🧼🧻",
        arguable: "🪗🍎🍏🍼🥖🧶🎈🍌💳💴🔋🍺🧹🧋🫧🧈🍰🎂📅🥕🍾🧀🍫☕🪙☄🍪🌽🥒🍡🍩\
                   🎞🧯🧨🔥🧄🫚🍵🍯⏳🍦🍨🧊👖🧃🔪🪢🏮🍋🍞🪵🍭🧴🥛💰🌙🪆🛢🧅🍊🖌🎨\
                   🖊🖋⛽🥧💊🍕🩹🥔🪒🧵🎗🎀🪨🧂🍧❄⛄🧦🥤🧽👕🔭🪥☂🌂📼💧🍉🍷🍬",
    },
    Clue {
        id: "peeled",
        words: "coat off before you eat it",
        fits: "🍌🍫🥚🧅🍊🥜🍬",
        arguable: "🍎🍏🍆🥑🥓🫘🫐🍔🌯🧈🥕🧀🍒🌰🐓🐔🍗🌶🧥🥥🌽🦀🥒🧁🥟🌾🐟🐠🐡🧄🫚🍇🫑🌭\
                   🍦🍨🥝🍋🦞🍭🥭🥮🍄🪺🫒🦪🫛🍑🍐💊🍍🥔🦐🎃🐇🐰🫜🍙🐚🐏🐌🦑🌻🍣🍠🥫🍅🍉",
    },
    Clue {
        id: "ride",
        words: "a ride without wheels",
        fits: "🚡🐫🛶🚁🐎⛵⛴🚢🛳🛷🚤🛥",
        arguable: "🥿🎈🧺🛁🐻🛏👢🥾🧹🚄🪑☁🐂🐄🐮🐊🩼🦌🦕🦖🐕🐩🐶🐬🐉🦅🐘🎡🩴🛸🦒🐐👠🦛⛸🦘\
                   🪁🪜👞🐆🛟🦁🦙🪵🐼🪂🐖🐷✈🦏🚀🛼👟🛴🦈🐏🛹🛋🦢🐅🐯🌪🏗🚂🚃🐢🦄🌊🐋🐳🦓",
    },
    Clue {
        id: "hatched",
        words: "once lived in an egg",
        fits: "🐤🐓🐔🐊🦕🦖🕊🦆🦅🦩🪿🦉🦜🦚🐧🦢🐢",
        arguable: "🐜🦇🐝🪲🦋🐛🍗🪸🦀🐬🐉🥚🪶🐟🐠🐡🎣🪰🐸🍳🦠🦗🦔🪼\
                   🦘🐞🦎🦞🐒🐵🪺🐙🦦🦪🦐🐇🐰🦭🐚🦈🐌🐍🕷🦑🦄🐋🐳🪱",
    },
    Clue {
        id: "neck",
        words: "really sticks its neck out",
        fits: "🦕🦩🦒🪿🦙🦢",
        arguable: "🪕🐫🐛🍾🐓🐔🐊🦌🦖🐕🐩🐶🕊🐉🦆🦅🐘🐐🎸🐎🦘\
                   🐆🦎🦦🦉🦜🦚🐧🎷🦭🐌🐍🫖🔭🏗🐢🦄🏺🎻🍷🪱🦓",
    },
];
