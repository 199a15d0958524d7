//! Little riddles. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "lights",
        english: "lights up the dark",
        chinese: "照亮黑夜",
        fits: "🕯🔥🏮💡🌙🔦",
        arguable: "⏰🚑💈🔋🪲🚲🚄🚌🍰🎂📷🏎🚓🚕🚗🚙🏰🎄🎪☁☄💎🐉🌍🎡\
                   🚒🧨🪰🛸🎮🚁🏥🏠🏡🪼⌨💻⚡🪵🪄📱🏍🛵🎉✈🔌🎃🌈🚧🚀\
                   🦺🪐🏫🛋🏟⭐☀🕶📺⛺🧪🗼🏗🚜🚥🚦🚂🚃🚚🚛🛻🌋⌚",
    },
    Clue {
        id: "see_through",
        english: "you look through it",
        chinese: "眼睛透过它看",
        fits: "👓🥽🔎🔬🤿🕶🔭",
        arguable: "🍺📖📚🧋🫧🚌📅📷🏎🚓🚕🚗🚙🍾📋🍸🍹🧭💎🚪🍩🗄🎥🎞📁⏳\
                   🏠🏡🧊🫙🔑🗝💻🛟💡🗺🥛🪞📱🪡🗞🔒🧫💍📜🥤🕸📺🧪🎭💧🍷",
    },
    Clue {
        id: "time",
        english: "keeps track of time",
        chinese: "告诉你时间",
        fits: "⏰📅⏳⏱⌚",
        arguable: "🧮🔔🍰🎂🕯🏰🐓🐔⛪🧭🥁🪘🌍🏭💻📱🌙🎵🗞📻🤖🏫⭐☀📺🌡🗼🚥🚦",
    },
    Clue {
        id: "strings",
        english: "has a string or strings",
        chinese: "有弦或牵着线",
        fits: "🎈🪕🏹🎣🎸🪉🪁🎻🪀",
        arguable: "🧮🪗🏈⚓🎒🏸🧶🍌⚾🔔👙🪃👢🥾🥊🧹🚡🕯📦⛓🧀🍒🎄🧥🖱🌽🧬🥁🪘🧨\
                   🚩🪭🎮🥽🎓🍵🎧🪝⛸🪼🕹⌨🪢🏮👞🛟🪄🪇🎖🎙🎤💰🪡🍜🪂🎉🫛📞🎹🔌\
                   🎁🧧🧵🎗🎀🛼👟🧷⛵⚖🧣📜🛍🩳🛷🤿🍝🕷🕸🩺🩱🏷☎🎾⛺🎭🏗🏐🎐",
    },
    Clue {
        id: "blown",
        english: "blow it and it sings",
        chinese: "一吹就响",
        fits: "📯🪈🎷🪊🎺",
        arguable: "🪗🍼🎈🪕🍺🔔🫧🏎🚓🚕🚗🚙🍾🥁🪘🍂🪶🧨🪭🎸🪉🏮🌿🪇\
                   📢📣🎙🎤🎵🦜🎉🎹🐚⛴🚢🛳🥤🫖🧪🌪🚂🚃🎻🌊🐋🐳🎐",
    },
    Clue {
        id: "keys",
        english: "has keys, opens no doors",
        chinese: "身上一排排按键",
        fits: "🪗⌨💻🎹🎷",
        arguable: "🧮⏰🪕💳📯📷🏎🚓🚕🚗🚙🧥🖱🚪🥁🪘🎥💾🪈🎮🎸🪉🎧⏳🏠🏡🕹🔑🗝🗺\
                   🪇📢📣🎙🎤📱🎵🔒🖊🖋⛽📞🖨📻🤖📡⏱👕☎📺🌡🔦🚥🚦🪊🎺📼🎻⌚",
    },
    Clue {
        id: "rings",
        english: "rings or chimes",
        chinese: "叮铃铃地响",
        fits: "⏰🔔📱☎🎐",
        arguable: "🪗🚑🪕🚲🥊📯🏎🚓🚕🚗🚙🏰🐈🐱⛓🎄⛪🪙🧭🐂🐄🐮🎯🦌🎲\
                   🚪🍩🥁🪘🚒🪈🐐🎸🪉🎧🔑🗝💻🌳🛟🪵🪇📢📣🎙🎤💰🎵🧅🎉\
                   📞🎹🎁📻💍📡🪐🎷🏫🐏🛷⏱📺🗼🚥🚦🚂🚃🪊🎺🎻⌚🍷",
    },
    Clue {
        id: "sky",
        english: "up above, but has no wings",
        chinese: "没翅膀却在天上",
        fits: "☁☄🌙🌈🪐⭐☀",
        arguable: "🏸🎈🦇🐝🪃🏹🧹🫧🦋🚡🏰🐤🐓🐔🕊🐉🦆🦅🌍🍂🪶🎡🧨🚩🔥🦩🥏🛸🪿🚁🪁\
                   🏮🌳⚡🪄🍁🦉🌴🪂🦜🎉🦚🐧🌲✈🚀📡❄🦢🔭🌪🗼🏗🚥🚦☂🌂🦄🌋💧🌊🎐",
    },
    Clue {
        id: "weather",
        english: "in the weather forecast",
        chinese: "天气预报里有",
        fits: "☁⚡❄☀🌪",
        arguable: "⏰🎈⛱👢🥾🫧🌵📅🧢🧥☄🧭🌍🍂🚩🔥🪭🧤🧊🏝🪁🧴🗺🎙🎤\
                   📱🌙🗞🌴🌲📻🌈📡🪐🧣⛄⭐👒🌻🕶🩱🔭📺🌡☂🌂🌋💧🌊🎐",
    },
    Clue {
        id: "space",
        english: "out in space",
        chinese: "在太空里",
        fits: "☄🌍🛸🌙🚀🪐⭐☀",
        arguable: "☁💎🦠🚁🧊⚡🔬🪂✈🌈🤖🪨📡❄🗿🔭🌪🦄🌋",
    },
];
