//! Clues about animals, and what takes after them. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "flies",
        words: "can fly",
        fits: "🦇🐝🦋🕊🦅🪰🛸🚁🦉🦜✈🚀",
        arguable: "🏈🐜🏸🎈⚾🏀🪲🪃🏹🧹🫧🚡🐛🐤🐓🐔☁☄🎯🦕🦖🐉🦆🍂🪶🧨🐟🐠🐡🚩🦩\
                   🥏⚽🪿🦗🐎🪁🐞🏮⚡🪄🍁🌙🪺🪂🦚🐧🤖🪐🛷❄🕷🐿⭐🦢🏓🎾🌪🦄🏐🎐",
    },
    Clue {
        id: "wings",
        words: "has wings",
        fits: "🦇🐝🦋🐤🐓🐔🕊🦆🦅🦩🪰🪿🦉🦜🦚✈🦢",
        arguable: "🐜🏸🪲🪃🏹🏎🚓🚕🚗🚙🐛🍗🦕🦖🐉🪶🐟🐠🐡🛸🦗🚁🐎🪁🐞🪺🪂🐧🚀🦈🕷🐿🦄",
    },
    Clue {
        id: "shell",
        words: "has a shell",
        fits: "🌰🥥🦀🥚🦞🥜🐌🐢",
        arguable: "🐜🥑🫘🐝🪲🌯🦋🐤🐓🐔🍫🪸🌽🐊🥟🌾🧨🐟🐠🐡🪰🍳🦗🦔⛑🥝🐞\
                   🦎📱🪺🐙🫒🍊🦪🫛⛽🥧💊🍍🍿🦐🎃🐚🛡🐍🍝🕷🦑🌻🍣🌮🍉🍬",
    },
    Clue {
        id: "horns",
        words: "has horns or antlers",
        fits: "🐂🐮🦌🐐🦏🐏🦄",
        arguable: "🚑🐜🦇🐝🪲🚲📯🚄🚌🦋🐫🛶🏎🚓🚕🚗🚙🐛🐓🐔🪸🐄🦀🐊🥐🦕🦖🐉🐘🚒🪰🦒🦗🦛\
                   🐎🐞🦎🦙🦞📢📣🏍🛵🦉🐖🐷🦐🤖⛵🎷⛴🚢🛳🐌🐍🚤🛥🚜🚂🚃🪊🚚🚛🛻🎺🐋🐳🦓",
    },
    Clue {
        id: "four_legs",
        words: "walks on four legs",
        fits: "🦡🐫🐈🐱🐂🐄🐮🐊🦌🐕🐩🐶🐘🦊🦒🐐🦛🐎🐆🦁🦎🦙🐖🐷🦏🐏🐅🐯🐢🦓",
        arguable: "🐜🦇🐻🛏🪲🐛🪑🦀🦕🦖🐉🐸🦗🦔🦘🐨🐒🐵🐀🐁🦦🐼🐾🐇🐰🦝🚧🤖🦭🦥🐍🛋🐿🧸🦄",
    },
    Clue {
        id: "many_legs",
        words: "has six legs or more",
        fits: "🐜🐝🪲🦀🪰🦗🐞🦞🕷",
        arguable: "🦋🐛🪸🦠🪼🐙🦐🐌🕸🦑🪱",
    },
    Clue {
        id: "hops",
        words: "goes hop, hop, hop",
        fits: "🐸🦗🦘🐇🐰",
        arguable: "🏈🐜⚾🏀🐝🍺🪲🦋🐈🐱🐛♟🐤🐓🐔🩼🦌🐕🐩🐶🐬🕊🦆🦅🐟🐠🐡🦩🪰⚽🦊🐐🪿🦔🐎\
                   🐞🐆🦎🦙🦞🐒🐵🐀🐁🦦🦉🦜🐾🦚🐧🍿🦐🦝🤖🦭🐏🐍🕷🐿🦢🎾🐅🐯🦄🏐🐋🐳🪀🦓",
    },
    Clue {
        id: "farm",
        words: "farm animals",
        fits: "🐤🐓🐔🐂🐄🐮🐐🪿🐎🐖🐷🐏",
        arguable: "🥓🦡🐝🐫🐈🐱🐛🍗🦌🐕🐩🐶🕊🦆🦅🥚🐘🪶🐟🐠🐡🦩🦊\
                   🐸🦔🦙🍖🥛🐀🐁🦉🦜🐾🦚🐧🐇🐰🦝🐿🥩🦢🚜🦄🪱🦓",
    },
    Clue {
        id: "zodiac",
        words: "in the Chinese zodiac",
        fits: "🐓🐔🐂🐄🐮🐕🐩🐶🐉🐐🐎🐒🐵🐀🐁🐖🐷🐇🐰🐍🐅🐯",
        arguable: "🦡🦇🐻🐝🏹🦋🐫🐈🐱🐛🐤🍗🖱🦀🐊🦌🦕🦖🐬🕊🦆🦅🐘🐟🐠🐡🦩🦊🐸🦒🪿🦔🦛🦘\
                   🐨🐆🦁🦎🦙🦞🐙🦦🦉🐼🦜🐾🦚🐧🦐🦝🦏⚖🦭🦈🐏🦥🐌🕷🐿🦢🧸🐢🦄🐋🐳🪱🦓",
    },
    Clue {
        id: "swims",
        words: "can swim",
        fits: "🐊🐬🦆🐟🐠🐡🐸🐙🦦🐧🦭🦈🦑🦢🐋🐳",
        arguable: "🐜🦡🦇🐻🪲👙🐫🛶🐈🐱🐛🐤🐓🐔🐂🐄🐮🦀🦌🦕🦖🐕🐩🐶🕊🐉🦅🐘🎣🦩\
                   🦊🦠🦒🐐🥽🪿🦗🦔🦛🐎🪼🦘🐨🐆🛟🦁🦎🦙🦞🐒🐵🐀🐁🦉🦪🐼🦜🦚🐖🐷\
                   🦐🐇🐰🦝🦏🤖⛵🐚🐏⛴🚢🛳🩳🦥🐌🐍🤿🚤🛥🕷🐿🩱🐅🐯🐢🦄🪱🦓",
    },
    Clue {
        id: "fins",
        words: "has fins or flippers",
        fits: "🐬🐟🐠🐡🦭🦈🐋🐳",
        arguable: "🏹🏎🚓🚕🚗🚙🦀🐊🎯🦕🦖🐉🦆🎣🩴🛸🐸🥽🪿\
                   🚁🪼🦎🦞🐙🦦🐧✈🦐🚀⛵🐍🤿🚤🛥🦑🍣🦢🐢",
    },
    Clue {
        id: "furry",
        words: "furry animals",
        fits: "🦡🐻🐈🐱🐕🐩🐶🦊🐨🦁🦙🐼🐇🐰🦝🦥🐿",
        arguable: "🐜🧶🦇🐝🦋🌵🐫🐛🐤🐓🐔🥥🐂🐄🐮🦌🕊🐉🦆🦅🐘🪶🦩🪰🦠🦒🐐🪿🦗🦔\
                   🦛🐎🦘🥝🐆🐒🐵🐀🐁🪺🦦🦉🦜🐾🍑🦚🐧🐖🐷🦏🧣🦭🐏🕷🦢🧸🐅🐯🦄🦓",
    },
    Clue {
        id: "fierce",
        words: "fierce animals",
        fits: "🐊🦅🐆🦁🦈🐅🐯",
        arguable: "🐜🦡🦇🐻🐝🪲🐫🐈🐱🐓🐔🐂🐄🐮🦀🦌🦕🦖🐕🐩🐶🐉🐘🐟🐠🐡🦊🐸🦠🦒🐐🪿🦔\
                   🦛🐎🪼🦘🦎🦞🐒🐵🐀🐁🐙🦦🦉🐼🐾🦚🐖🐷🦝🦏🦭🐏🐍🕷🦑🦢🧸🐢🦄🐋🐳🦓",
    },
];
