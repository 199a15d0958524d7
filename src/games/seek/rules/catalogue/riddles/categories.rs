//! Kinds of thing, in the plural since a card asks for at least two. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "ball",
        words: "balls",
        fits: "🏈⚾🏀⚽🎾🏐",
        arguable: "🏸🧶🎈🔔🫧🥥🏏🎯🍡📌📍🌍🥏🏒🍦🍨🕹🪇🍙🪐⛄🏓🪀",
    },
    Clue {
        id: "bird",
        words: "birds",
        fits: "🐤🐓🐔🕊🦆🦅🦩🪿🦉🦜🦚🐧🦢",
        arguable: "🏸🦇🐝🦋🍗🦕🦖🐉🥚🪶🥝🪺🐾🏗",
    },
    Clue {
        id: "boat", words: "boats", fits: "🛶⛵⛴🚢🛳🚤🛥", arguable: "⚓🥿🛁🛸🛟🚀🛷🌊"
    },
    Clue {
        id: "building",
        words: "buildings",
        fits: "🏰⛪🏭🏥🏠🏡🏫🏟",
        arguable: "🧱🎪🪙🚪🎡⛲🛖🏝🪺⛽📬📮🚧🗿⛺🗼🏗",
    },
    Clue {
        id: "drink",
        words: "drinks",
        fits: "🍺🧋🍾🍸🍹☕🍵🧃🥛🥤🍷",
        arguable: "🍼🍮🥥⛲🍯🍦🍨🧊🫙🧴🍜🛢🍧🍲🫖🧪🥫🏺💧",
    },
    Clue {
        id: "flower",
        words: "flowers",
        fits: "🌸🌼🌺🪷🌹🌻🌷",
        arguable: "🥦🌵🎄🍀🪸🌾🍂🏠🏡🥬🌿🌳🍁🪆🫒🌴🌲🪴🎀🌱❄☀👒🏺🎐",
    },
    Clue {
        id: "footwear", words: "shoes or boots", fits: "🥿👢🥾🩴👠👞👟", arguable: "⛸🛼🧦"
    },
    Clue {
        id: "fruit",
        words: "fruits",
        fits: "🍎🍏🍌🫐🍒🍇🥝🍋🥭🍊🍑🍐🍍🍓🍉",
        arguable: "🍆🥑🫘🍰🎂🌰🌶🍸🍹🥥🌽🥒🫑🍯🍦🍨🏝🧃🌳🫒🌴🫛🥜🥧🎃🫜🥗🍧🍠🥫🍅🍷",
    },
    Clue {
        id: "insect",
        words: "insects",
        fits: "🐜🐝🪲🦋🪰🦗🐞",
        arguable: "🦇🐛🦀🦠🦎🦞🦐🐌🕷🕸🪱",
    },
    Clue {
        id: "instrument",
        words: "musical instruments",
        fits: "🪗🪕📯🥁🪘🪈🎸🪉🪇🎹🎷🪊🎺🎻",
        arguable: "🔔🏹💿🎧⌨📢📣🎙🎤🎵📻🪚🐚📐🥄🎐",
    },
    Clue {
        id: "sea",
        words: "sea creatures",
        fits: "🦀🐬🐟🐠🐡🪼🦞🐙🦐🦭🦈🦑🐋🐳",
        arguable: "🪸🐊🦕🦖🕊🐉🦆🦅🎣🦩🐸🦠🪿🦛🦎🦦🦪🐧🐚🐌🐍🧽⭐🍣🦢🐢🌊🪱",
    },
    Clue {
        id: "sweet",
        words: "sweet treats",
        fits: "🍰🎂🍮🍫🍪🧁🍩🍦🍨🍭🍧🍬",
        arguable: "🍎🍏🥖🍌🫐🧋🍒🌰🍸🍹🥥🥐🍡🍇🍯🧃🥝🍞🥭🥛🥮🍊🥞🍑🥜🍐🥧💊🍍🍿🥨🥤🍓🍠🧇🍉",
    },
    Clue {
        id: "vegetable",
        words: "vegetables",
        fits: "🍆🥦🥕🥒🫑🥬🧅🫛🥔🫜",
        arguable: "🥑🫘🌵🌰🌶🍀🌽🍛🌾🍟🧄🫚🥝🌿🍄🫒🥜🪴🎃🥗🌱🍲🍠🥫🍅🍉",
    },
    Clue {
        id: "wheels",
        words: "things with wheels",
        fits: "🚑🚲🚌🏎🚓🚕🚗🚙🚒🏍🛵🛼🛴🛒🛹🚜🚂🚃🚚🚛🛻",
        arguable: "🚄🚡🛶💿🪑🧀🖱🎡🎥🎞🎣🛸⚙🚁⛸🛟✈🧵🤖⛵⛴🚢🛳🛷🚤🛥🧳🏗📼🗑🪀",
    },
];
