//! Clues about food and plants. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "meat",
        words: "meaty food",
        fits: "🥓🍔🍗🌭🍖🥩",
        arguable: "🦴🍚🌯🐤🐓🐔🐂🐄🐮🦀🐊🍛🦌🐬🕊🦆🥟🥚🐟🐠🐡🎣🍟🐸🍳🐐🪿🐎🪼🦘\
                   🦞🥮🍜🐙🦪🥧🐖🐷🍕🦐🐇🐰🍙🥗🥪🦭🦈🐏🐌🐍🍝🦑🍲🍣🌮🥫🐢🐋🐳",
    },
    Clue {
        id: "fast_food",
        words: "fast food",
        fits: "🍔🌯🍟🌭🍕🌮",
        arguable: "🥓🥖🍺🍚🧋🍰🎂🍮🧀🐓🐔🍗🍫☕🍪🌽🥐🧁🍛🍡🍩🥟🥚🐟🐠🐡🍳🍦\
                   🍨🧃🍞🍭🍖🥛🥮🍜🧅🥞🥧🍿🥔🦐🥨🍙🥗🥪🍧🥤🍝🥩🍲🍣🍠🥫🧇🍬",
    },
    Clue {
        id: "bakery",
        words: "from the bakery",
        fits: "🥖🍰🎂🍪🥐🧁🍩🍞🥧🥨",
        arguable: "🧺🧋🍔🌯🧈🕯🍮🧀🍫☕🍡🥟🌾🥚🍵🍯🌭🍦🍨🫙\
                   🧃🔪🍭🥛🥮🥞🍕🍿🥔🥗🧂🥪⚖🍧🥤🍓🍠🌮🧇🍬",
    },
    Clue {
        id: "dairy",
        words: "milk, or made from it",
        fits: "🧈🧀🍦🍨🥛",
        arguable: "🍼🥖🧋🍔🌯🍰🎂🐫🍮🍫🍸🍹🥥☕🍪🐂🐄🐮🥐🧁🍛🍡🍩🥚🍳\
                   🐐🍵🫙🧃🍞🍭🧴🥮🥞🥧🍕🍿🥨🥗🥪🍧🐏🧼🥤🍝🍲🌮🥫🧇🍬",
    },
    Clue {
        id: "on_trees",
        words: "grows on a tree",
        fits: "🍎🍏🥑🍒🌰🥥🍋🥭🫒🍊🍑🍐",
        arguable: "🍆🍌💴🫘🫐🥦🌵🥕🐛🌸🌶🍫🎄🍀☕🪸🌽🥒🌼🕊🌾🍂🧄🫚🍇🫑🍵🌺🍯🏝🥝🐨\
                   🥬🌿🌳🪵🪷🍁💰🐒🐵🍄🪺🧅🌴🫛🥜🌲🍍🪴🥔🎃🫜🌹🌱🦥🐿🍓🌻🍠🍅🌷🍉",
    },
    Clue {
        id: "underground",
        words: "dug up for dinner",
        fits: "🥕🫚🥔🫜🍠",
        arguable: "🐜🍆🥑🦡🫘🪲🦴🥦🌵🐛🌰🌶🍀🥥🌽🦀🥒🌼💎🌾🍂🦊🍟🧄🫑🦔🥬🌿🌳🪷🍁\
                   🐀🐁🍄🛢🫒🧅🦪🌴🫛🥜⛏🌲🍍🪴🎃🐇🐰🪨🌹🥗🐚🌱🪏🍲🍓🌻🍅🚜🌷🍉🪱",
    },
    Clue {
        id: "greenery",
        words: "trees and leaves",
        fits: "🎄🍂🌿🌳🍁🌴🌲",
        arguable: "🍎🍏🍆🥑🍌🫐🥦🌵🥕🍒🌸🌰🌶🍀🥥🪸🌽🥒🌼🕊🌾🪶🍇🫑🍵🌺🏠\
                   🏡🏝🥬🍋🪵🪷🥭🍄🪺🫒🍊🫛🍑🍐🍍🪴🎃🫜🌹🥗🌱🦥🍓🌻🍅🌷",
    },
    Clue {
        id: "melts",
        words: "turns runny in the sun",
        fits: "🧈🍫🍦🍨🧊🍧❄⛄",
        arguable: "🧋🫧🍔🌯🍰🎂🕯🍮🧀☁🍸🍹☄🍪🖍🧁🍡🍩❤💜\
                   🍯🫙💄🍭🧴🥛🥞🥧💊🍕🧂🥪🧼🥤🍓🌮🧇💧🌊🍬",
    },
    Clue {
        id: "icy",
        words: "cold as ice",
        fits: "🍦🍨🧊🍧❄⛄",
        arguable: "⚓🐻🍺🧋🫧🧈🍰🎂🍮⛓🍾🍫🎄☁🧥🍸🍹🥥☄🥒💎🧯🐟🐠🐡🪭⛲🧤🏒⛸\
                   🏝🪼🧃🔪🍋🥛🪞🌙🐧🌲🤖🪨🥗🪐🧣🦭🚿🛷🐍🥤🥄🗿🍓🍣🌡🦷💧🍉🌊🍷",
    },
    Clue {
        id: "hot",
        words: "too hot to touch",
        fits: "🕯🔥🍳☀🌋",
        arguable: "🍼🥓🥖🛁🔋🍚🧱🧋🍔🌯🍰🎂🏎🚓🚕🚗🚙🌰🍗🌶☕☄🍪🌽🦀🥐🍛🍡🍩🐉🥟🥚\
                   🏭🚒🧯🧨🐟🐠🐡🛸🍟🫚🫑🍵🌭🏝🏮💻💡⚡🍞🦞🪵🍖🥛📱🥮🏍🛵🍜🛢🥞⛽🥧\
                   🍕🔌🍿🥔🦐🥨🎃🍙🪨🚀🥗🥪🪐🚿🍝🥄⭐🥩🍲🍣🍠🌮🫖🧪🌡🥫🔦🚂🚃🧇",
    },
    Clue {
        id: "tableware",
        words: "kitchenware or tableware",
        fits: "🥢🍳🔪🍴🥄🫖",
        arguable: "⏰🪓🍼🧺🍺🍚🧹🧋🪣🧈🍰🎂🕯🍮🪑🍾🍸🍹☕🍛🍡🧯🔥🍟🧤🍵🔨🍯⏳🍦🍨🧊🫙\
                   🧃🧴🥛🍜🥞🧫🥧🪠🍿🥗🧂⚖✂🍧🛒🪏🧼🥤🍝🧽🍲⏱🍣🗡🧪🌡🥫🧻🏆🏺🧇🗑🍷",
    },
];
