//! Clues about animals, and what takes after them. Model-labelled.

use super::Clue;

pub static CLUES: &[Clue] = &[
    Clue {
        id: "flies",
        english: "can fly",
        chinese: "会飞",
        fits: "🦇🐝🦋🕊🦅🪰🛸🚁🦉🦜✈🚀",
        arguable: "🏈🐜🏸🎈⚾🏀🪲🪃🏹🧹🫧🚡🐛🐤🐓🐔☁☄🎯🦕🦖🐉🦆🍂🪶🧨🐟🐠🐡🚩🦩\
                   🥏⚽🪿🦗🐎🪁🐞🏮⚡🪄🍁🌙🪺🪂🦚🐧🤖🪐🛷❄🕷🐿⭐🦢🏓🎾🌪🦄🏐🎐",
    },
    Clue {
        id: "wings",
        english: "has wings",
        chinese: "长着翅膀",
        fits: "🦇🐝🦋🐤🐓🐔🕊🦆🦅🦩🪰🪿🦉🦜🦚✈🦢",
        arguable: "🐜🏸🪲🪃🏹🏎🚓🚕🚗🚙🐛🍗🦕🦖🐉🪶🐟🐠🐡🛸🦗🚁🐎🪁🐞🪺🪂🐧🚀🦈🕷🐿🦄",
    },
    Clue {
        id: "shell",
        english: "has a shell",
        chinese: "天生带着壳",
        fits: "🌰🥥🦀🥚🦞🥜🐌🐢",
        arguable: "🐜🥑🫘🐝🪲🌯🦋🐤🐓🐔🍫🪸🌽🐊🥟🌾🧨🐟🐠🐡🪰🍳🦗🦔⛑🥝🐞\
                   🦎📱🪺🐙🫒🍊🦪🫛⛽🥧💊🍍🍿🦐🎃🐚🛡🐍🍝🕷🦑🌻🍣🌮🍉🍬",
    },
    Clue {
        id: "horns",
        english: "has horns or antlers",
        chinese: "头上长角",
        fits: "🐂🐮🦌🐐🦏🐏🦄",
        arguable: "🚑🐜🦇🐝🪲🚲📯🚄🚌🦋🐫🛶🏎🚓🚕🚗🚙🐛🐓🐔🪸🐄🦀🐊🥐🦕🦖🐉🐘🚒🪰🦒🦗🦛\
                   🐎🐞🦎🦙🦞📢📣🏍🛵🦉🐖🐷🦐🤖⛵🎷⛴🚢🛳🐌🐍🚤🛥🚜🚂🚃🪊🚚🚛🛻🎺🐋🐳🦓",
    },
    Clue {
        id: "four_legs",
        english: "walks on four legs",
        chinese: "四条腿走路",
        fits: "🦡🐫🐈🐱🐂🐄🐮🐊🦌🐕🐩🐶🐘🦊🦒🐐🦛🐎🐆🦁🦎🦙🐖🐷🦏🐏🐅🐯🐢🦓",
        arguable: "🐜🦇🐻🛏🪲🐛🪑🦀🦕🦖🐉🐸🦗🦔🦘🐨🐒🐵🐀🐁🦦🐼🐾🐇🐰🦝🚧🤖🦭🦥🐍🛋🐿🧸🦄",
    },
    Clue {
        id: "many_legs",
        english: "has six legs or more",
        chinese: "至少六条腿",
        fits: "🐜🐝🪲🦀🪰🦗🐞🦞🕷",
        arguable: "🦋🐛🪸🦠🪼🐙🦐🐌🕸🦑🪱",
    },
    Clue {
        id: "hops",
        english: "goes hop, hop, hop",
        chinese: "走路一蹦一跳",
        fits: "🐸🦗🦘🐇🐰",
        arguable: "🏈🐜⚾🏀🐝🍺🪲🦋🐈🐱🐛♟🐤🐓🐔🩼🦌🐕🐩🐶🐬🕊🦆🦅🐟🐠🐡🦩🪰⚽🦊🐐🪿🦔🐎\
                   🐞🐆🦎🦙🦞🐒🐵🐀🐁🦦🦉🦜🐾🦚🐧🍿🦐🦝🤖🦭🐏🐍🕷🐿🦢🎾🐅🐯🦄🏐🐋🐳🪀🦓",
    },
    Clue {
        id: "farm",
        english: "farm animals",
        chinese: "家禽家畜",
        fits: "🐤🐓🐔🐂🐄🐮🐐🪿🐎🐖🐷🐏",
        arguable: "🥓🦡🐝🐫🐈🐱🐛🍗🦌🐕🐩🐶🕊🦆🦅🥚🐘🪶🐟🐠🐡🦩🦊\
                   🐸🦔🦙🍖🥛🐀🐁🦉🦜🐾🦚🐧🐇🐰🦝🐿🥩🦢🚜🦄🪱🦓",
    },
    Clue {
        id: "zodiac",
        english: "in the Chinese zodiac",
        chinese: "十二生肖",
        fits: "🐓🐔🐂🐄🐮🐕🐩🐶🐉🐐🐎🐒🐵🐀🐁🐖🐷🐇🐰🐍🐅🐯",
        arguable: "🦡🦇🐻🐝🏹🦋🐫🐈🐱🐛🐤🍗🖱🦀🐊🦌🦕🦖🐬🕊🦆🦅🐘🐟🐠🐡🦩🦊🐸🦒🪿🦔🦛🦘\
                   🐨🐆🦁🦎🦙🦞🐙🦦🦉🐼🦜🐾🦚🐧🦐🦝🦏⚖🦭🦈🐏🦥🐌🕷🐿🦢🧸🐢🦄🐋🐳🪱🦓",
    },
    Clue {
        id: "swims",
        english: "can swim",
        chinese: "会游泳",
        fits: "🐊🐬🦆🐟🐠🐡🐸🐙🦦🐧🦭🦈🦑🦢🐋🐳",
        arguable: "🐜🦡🦇🐻🪲👙🐫🛶🐈🐱🐛🐤🐓🐔🐂🐄🐮🦀🦌🦕🦖🐕🐩🐶🕊🐉🦅🐘🎣🦩\
                   🦊🦠🦒🐐🥽🪿🦗🦔🦛🐎🪼🦘🐨🐆🛟🦁🦎🦙🦞🐒🐵🐀🐁🦉🦪🐼🦜🦚🐖🐷\
                   🦐🐇🐰🦝🦏🤖⛵🐚🐏⛴🚢🛳🩳🦥🐌🐍🤿🚤🛥🕷🐿🩱🐅🐯🐢🦄🪱🦓",
    },
    Clue {
        id: "fins",
        english: "has fins or flippers",
        chinese: "长着鳍",
        fits: "🐬🐟🐠🐡🦭🦈🐋🐳",
        arguable: "🏹🏎🚓🚕🚗🚙🦀🐊🎯🦕🦖🐉🦆🎣🩴🛸🐸🥽🪿\
                   🚁🪼🦎🦞🐙🦦🐧✈🦐🚀⛵🐍🤿🚤🛥🦑🍣🦢🐢",
    },
    Clue {
        id: "furry",
        english: "furry animals",
        chinese: "毛茸茸的动物",
        fits: "🦡🐻🐈🐱🐕🐩🐶🦊🐨🦁🦙🐼🐇🐰🦝🦥🐿",
        arguable: "🐜🧶🦇🐝🦋🌵🐫🐛🐤🐓🐔🥥🐂🐄🐮🦌🕊🐉🦆🦅🐘🪶🦩🪰🦠🦒🐐🪿🦗🦔\
                   🦛🐎🦘🥝🐆🐒🐵🐀🐁🪺🦦🦉🦜🐾🍑🦚🐧🐖🐷🦏🧣🦭🐏🕷🦢🧸🐅🐯🦄🦓",
    },
    Clue {
        id: "fierce",
        english: "fierce animals",
        chinese: "凶猛的动物",
        fits: "🐊🦅🐆🦁🦈🐅🐯",
        arguable: "🐜🦡🦇🐻🐝🪲🐫🐈🐱🐓🐔🐂🐄🐮🦀🦌🦕🦖🐕🐩🐶🐉🐘🐟🐠🐡🦊🐸🦠🦒🐐🪿🦔\
                   🦛🐎🪼🦘🦎🦞🐒🐵🐀🐁🐙🦦🦉🐼🐾🦚🐖🐷🦝🦏🦭🐏🐍🕷🦑🦢🧸🐢🦄🐋🐳🦓",
    },
];
