//! Clues about food and plants. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "meat",
        english: "meaty food",
        chinese: "肉类食物",
        fits: "🥓🍔🍗🌭🍖🥩",
        arguable: "🦴🍚🌯🐤🐓🐔🐂🐄🐮🦀🐊🍛🦌🐬🕊🦆🥟🥚🐟🐠🐡🎣🍟🐸🍳🐐🪿🐎🪼🦘\
                   🦞🥮🍜🐙🦪🥧🐖🐷🍕🦐🐇🐰🍙🥗🥪🦭🦈🐏🐌🐍🍝🦑🍲🍣🌮🥫🐢🐋🐳",
    },
    Clue {
        id: "fast_food",
        english: "fast food",
        chinese: "西式快餐",
        fits: "🍔🌯🍟🌭🍕🌮",
        arguable: "🥓🥖🍺🍚🧋🍰🎂🍮🧀🐓🐔🍗🍫☕🍪🌽🥐🧁🍛🍡🍩🥟🥚🐟🐠🐡🍳🍦\
                   🍨🧃🍞🍭🍖🥛🥮🍜🧅🥞🥧🍿🥔🦐🥨🍙🥗🥪🍧🥤🍝🥩🍲🍣🍠🥫🧇🍬",
    },
    Clue {
        id: "bakery",
        english: "from the bakery",
        chinese: "面包房里有",
        fits: "🥖🍰🎂🍪🥐🧁🍩🍞🥧🥨",
        arguable: "🧺🧋🍔🌯🧈🕯🍮🧀🍫☕🍡🥟🌾🥚🍵🍯🌭🍦🍨🫙\
                   🧃🔪🍭🥛🥮🥞🍕🍿🥔🥗🧂🥪⚖🍧🥤🍓🍠🌮🧇🍬",
    },
    Clue {
        id: "dairy",
        english: "milk, or made from it",
        chinese: "牛奶或奶制品",
        fits: "🧈🧀🍦🍨🥛",
        arguable: "🍼🥖🧋🍔🌯🍰🎂🐫🍮🍫🍸🍹🥥☕🍪🐂🐄🐮🥐🧁🍛🍡🍩🥚🍳\
                   🐐🍵🫙🧃🍞🍭🧴🥮🥞🥧🍕🍿🥨🥗🥪🍧🐏🧼🥤🍝🍲🌮🥫🧇🍬",
    },
    Clue {
        id: "on_trees",
        english: "grows on a tree",
        chinese: "长在树上",
        fits: "🍎🍏🥑🍒🌰🥥🍋🥭🫒🍊🍑🍐",
        arguable: "🍆🍌💴🫘🫐🥦🌵🥕🐛🌸🌶🍫🎄🍀☕🪸🌽🥒🌼🕊🌾🍂🧄🫚🍇🫑🍵🌺🍯🏝🥝🐨\
                   🥬🌿🌳🪵🪷🍁💰🐒🐵🍄🪺🧅🌴🫛🥜🌲🍍🪴🥔🎃🫜🌹🌱🦥🐿🍓🌻🍠🍅🌷🍉",
    },
    Clue {
        id: "underground",
        english: "dug up for dinner",
        chinese: "从土里刨来吃",
        fits: "🥕🫚🥔🫜🍠",
        arguable: "🐜🍆🥑🦡🫘🪲🦴🥦🌵🐛🌰🌶🍀🥥🌽🦀🥒🌼💎🌾🍂🦊🍟🧄🫑🦔🥬🌿🌳🪷🍁\
                   🐀🐁🍄🛢🫒🧅🦪🌴🫛🥜⛏🌲🍍🪴🎃🐇🐰🪨🌹🥗🐚🌱🪏🍲🍓🌻🍅🚜🌷🍉🪱",
    },
    Clue {
        id: "greenery",
        english: "trees and leaves",
        chinese: "树木和叶子",
        fits: "🎄🍂🌿🌳🍁🌴🌲",
        arguable: "🍎🍏🍆🥑🍌🫐🥦🌵🥕🍒🌸🌰🌶🍀🥥🪸🌽🥒🌼🕊🌾🪶🍇🫑🍵🌺🏠\
                   🏡🏝🥬🍋🪵🪷🥭🍄🪺🫒🍊🫛🍑🍐🍍🪴🎃🫜🌹🥗🌱🦥🍓🌻🍅🌷",
    },
    Clue {
        id: "melts",
        english: "turns runny in the sun",
        chinese: "一晒就化",
        fits: "🧈🍫🍦🍨🧊🍧❄⛄",
        arguable: "🧋🫧🍔🌯🍰🎂🕯🍮🧀☁🍸🍹☄🍪🖍🧁🍡🍩❤💜\
                   🍯🫙💄🍭🧴🥛🥞🥧💊🍕🧂🥪🧼🥤🍓🌮🧇💧🌊🍬",
    },
    Clue {
        id: "icy",
        english: "cold as ice",
        chinese: "冰冰凉",
        fits: "🍦🍨🧊🍧❄⛄",
        arguable: "⚓🐻🍺🧋🫧🧈🍰🎂🍮⛓🍾🍫🎄☁🧥🍸🍹🥥☄🥒💎🧯🐟🐠🐡🪭⛲🧤🏒⛸\
                   🏝🪼🧃🔪🍋🥛🪞🌙🐧🌲🤖🪨🥗🪐🧣🦭🚿🛷🐍🥤🥄🗿🍓🍣🌡🦷💧🍉🌊🍷",
    },
    Clue {
        id: "hot",
        english: "too hot to touch",
        chinese: "烫得不能摸",
        fits: "🕯🔥🍳☀🌋",
        arguable: "🍼🥓🥖🛁🔋🍚🧱🧋🍔🌯🍰🎂🏎🚓🚕🚗🚙🌰🍗🌶☕☄🍪🌽🦀🥐🍛🍡🍩🐉🥟🥚\
                   🏭🚒🧯🧨🐟🐠🐡🛸🍟🫚🫑🍵🌭🏝🏮💻💡⚡🍞🦞🪵🍖🥛📱🥮🏍🛵🍜🛢🥞⛽🥧\
                   🍕🔌🍿🥔🦐🥨🎃🍙🪨🚀🥗🥪🪐🚿🍝🥄⭐🥩🍲🍣🍠🌮🫖🧪🌡🥫🔦🚂🚃🧇",
    },
    Clue {
        id: "tableware",
        english: "kitchenware or tableware",
        chinese: "餐具厨具",
        fits: "🥢🍳🔪🍴🥄🫖",
        arguable: "⏰🪓🍼🧺🍺🍚🧹🧋🪣🧈🍰🎂🕯🍮🪑🍾🍸🍹☕🍛🍡🧯🔥🍟🧤🍵🔨🍯⏳🍦🍨🧊🫙\
                   🧃🧴🥛🍜🥞🧫🥧🪠🍿🥗🧂⚖✂🍧🛒🪏🧼🥤🍝🧽🍲⏱🍣🗡🧪🌡🥫🧻🏆🏺🧇🗑🍷",
    },
];
