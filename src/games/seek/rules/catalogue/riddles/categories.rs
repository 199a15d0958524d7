//! Kinds of thing, in the plural since a card asks for at least two. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "ball",
        english: "balls",
        chinese: "球",
        fits: "🏈⚾🏀⚽🎾🏐",
        arguable: "🏸🧶🎈🔔🫧🥥🏏🎯🍡📌📍🌍🥏🏒🍦🍨🕹🪇🍙🪐⛄🏓🪀",
    },
    Clue {
        id: "bird",
        english: "birds",
        chinese: "鸟类",
        fits: "🐤🐓🐔🕊🦆🦅🦩🪿🦉🦜🦚🐧🦢",
        arguable: "🏸🦇🐝🦋🍗🦕🦖🐉🥚🪶🥝🪺🐾🏗",
    },
    Clue {
        id: "boat",
        english: "boats",
        chinese: "船",
        fits: "🛶⛵⛴🚢🛳🚤🛥",
        arguable: "⚓🥿🛁🛸🛟🚀🛷🌊",
    },
    Clue {
        id: "building",
        english: "buildings",
        chinese: "建筑",
        fits: "🏰⛪🏭🏥🏠🏡🏫🏟",
        arguable: "🧱🎪🪙🚪🎡⛲🛖🏝🪺⛽📬📮🚧🗿⛺🗼🏗",
    },
    Clue {
        id: "drink",
        english: "drinks",
        chinese: "饮品",
        fits: "🍺🧋🍾🍸🍹☕🍵🧃🥛🥤🍷",
        arguable: "🍼🍮🥥⛲🍯🍦🍨🧊🫙🧴🍜🛢🍧🍲🫖🧪🥫🏺💧",
    },
    Clue {
        id: "flower",
        english: "flowers",
        chinese: "花",
        fits: "🌸🌼🌺🪷🌹🌻🌷",
        arguable: "🥦🌵🎄🍀🪸🌾🍂🏠🏡🥬🌿🌳🍁🪆🫒🌴🌲🪴🎀🌱❄☀👒🏺🎐",
    },
    Clue {
        id: "footwear",
        english: "shoes or boots",
        chinese: "鞋靴",
        fits: "🥿👢🥾🩴👠👞👟",
        arguable: "⛸🛼🧦",
    },
    Clue {
        id: "fruit",
        english: "fruits",
        chinese: "水果",
        fits: "🍎🍏🍌🫐🍒🍇🥝🍋🥭🍊🍑🍐🍍🍓🍉",
        arguable: "🍆🥑🫘🍰🎂🌰🌶🍸🍹🥥🌽🥒🫑🍯🍦🍨🏝🧃🌳🫒🌴🫛🥜🥧🎃🫜🥗🍧🍠🥫🍅🍷",
    },
    Clue {
        id: "insect",
        english: "insects",
        chinese: "昆虫",
        fits: "🐜🐝🪲🦋🪰🦗🐞",
        arguable: "🦇🐛🦀🦠🦎🦞🦐🐌🕷🕸🪱",
    },
    Clue {
        id: "instrument",
        english: "musical instruments",
        chinese: "乐器",
        fits: "🪗🪕📯🥁🪘🪈🎸🪉🪇🎹🎷🪊🎺🎻",
        arguable: "🔔🏹💿🎧⌨📢📣🎙🎤🎵📻🪚🐚📐🥄🎐",
    },
    Clue {
        id: "sea",
        english: "sea creatures",
        chinese: "海洋动物",
        fits: "🦀🐬🐟🐠🐡🪼🦞🐙🦐🦭🦈🦑🐋🐳",
        arguable: "🪸🐊🦕🦖🕊🐉🦆🦅🎣🦩🐸🦠🪿🦛🦎🦦🦪🐧🐚🐌🐍🧽⭐🍣🦢🐢🌊🪱",
    },
    Clue {
        id: "sweet",
        english: "sweet treats",
        chinese: "糖果甜点",
        fits: "🍰🎂🍮🍫🍪🧁🍩🍦🍨🍭🍧🍬",
        arguable: "🍎🍏🥖🍌🫐🧋🍒🌰🍸🍹🥥🥐🍡🍇🍯🧃🥝🍞🥭🥛🥮🍊🥞🍑🥜🍐🥧💊🍍🍿🥨🥤🍓🍠🧇🍉",
    },
    Clue {
        id: "vegetable",
        english: "vegetables",
        chinese: "蔬菜",
        fits: "🍆🥦🥕🥒🫑🥬🧅🫛🥔🫜",
        arguable: "🥑🫘🌵🌰🌶🍀🌽🍛🌾🍟🧄🫚🥝🌿🍄🫒🥜🪴🎃🥗🌱🍲🍠🥫🍅🍉",
    },
    Clue {
        id: "wheels",
        english: "things with wheels",
        chinese: "有轮子的东西",
        fits: "🚑🚲🚌🏎🚓🚕🚗🚙🚒🏍🛵🛼🛴🛒🛹🚜🚂🚃🚚🚛🛻",
        arguable: "🚄🚡🛶💿🪑🧀🖱🎡🎥🎞🎣🛸⚙🚁⛸🛟✈🧵🤖⛵⛴🚢🛳🛷🚤🛥🧳🏗📼🗑🪀",
    },
];
