//! What else suits each chapter, beside its own things. Model-labelled.

/// No kind comes twice in a scene, so the larger a chapter's scenes, the more guests it needs.
pub static GUESTS: [&str; 6] = [
    // Kitchen: more to eat and drink, and what lies about a house.
    "🐜🍺🦴📖🧹🧋🪣📅🕯🐈🍾🌰🍸🍹🥥🦀🍡🥟🌾🧯🐟🪰🧤🍦🔑🌿💡🦞🍭🥮🐁🗞🦪🍑🥜✏🍍🩹🔌🍿\
     🪴🦐🎃📻✂🍧🛍🥤🦑⏱🌡🧻🌷💧🍉🍷🍬",
    // Seaside: a picnic, beach games and what one packs for a holiday.
    "🏈🍎🍏🥑🎒🥖🎈🍌🪕⚾🧺🚲🫐🦴📖🧋🍔🦋🍰🎂🍮🐛🍾🍒🌰🍫☕🪙🍪🥐🧁🍡💎🐕🍩👗🦆🦅✉🔥\
     🪈⚽👓🪿🍇🍵🎸👜🎧🚁🍯🧃🥝🍋⚡🦎🪵🍭🥭🪇🥛📱🌙🛵🗞🫒🍊🍑🥜🍐🍕✈🩹🍿🥨📻🌈🍙💍🛼\
     👟🥗🥪🛴🛹🐌🥄🍓🍣🦢🏓🌮🧸🎾🎟🍅🔦☂🌂⌚🎐🍷🪱🍬🪀",
    // Garden: what grows or lives there, its tools, and games and a picnic on the grass.
    "🏈🍎🍆🥑🥖🎈🍌🏀⛱🫘🔔🚲🫐📖🪃👢🏹🧱🥦🫧🪣🍰📷🕯🧢⛓🪑🧀🍒🐓🍗🌶🎄☁🧥🥥☕🍪🌽🐂\
     🐮🏏🧁🎯🐕🐩🥚🐟🐠🔥🦩🩴🪈🥏🧄🫚🧤🐐🍇🫑🍵🎸🔨🍯🪝🐎🌭🏠🛖🍦🫙🧃🔑🗝🪁🥝🪢🏮🥬🍋\
     ⚡🦙🍞🍭🔎🥭🍖🥛🌙🐀🫒🧅🍊🦦🔒🖌🎨🌴🦜🍑🥜⛏🥧🐖🐷🍍📬🫜🦺🥗🥪🪚🧣✂🛴🛹🛷🐍❄⛄\
     🥤🥄⭐🥩👒🕶🍠🏓🫖🧸🔭⛺🌡🍅🔦🌪🐢🌂🏺🏐🗑🍉🪀",
    // Town: whatever is in its streets and its shop windows.
    "🧮🪗⏰🍎🍏🍆🥑🍼🥓🏸🎈🍌🪕💴⚾🧺🦇🔋🍺🔔🫐📖🪃🥾🏹🍚🥦🧹🫧🪣📯🌯🧈🍰🎂📅📷🕯🧢🍮\
     📦🥕🐈💿🪑🍾🧀🍒🌸♟🌰🍫🥢📋☁🍸🍹🥥🪙🖱🍪🌽🖍🏏🥐👑🥒🧁🍛🌼🎯🍡💎🎲🐕🍩📌📍🥁🪘\
     🦆🥟🥚🎞🎣🚩🩴💾🪈🥏📁⚽🦊🍟🍳🎮🧤🍇🍵🔨🪉⛑🌺🍯🌭🏡🍦🍨⛸🫙🕹🧃🗝⌨🔪🪁🥝🍴🪜🏮\
     💻🌳🍋💡🍞🍭🧴🪷🪄🔎🀄🥭🗺🪇🎖🎙🥛💰🌙🐀🎵🪆🍜🔩🫒🍊🦉🔒🖌🎨🥞📎🍑🍐🖊🖋✏🎹🥧💊\
     🌲🍍🍕🩹🔌🪴🎁🥨🖨🧩🦝📻🎀🍙🤖🌹📏🧷⛵🥗🧂🥪🎷⚖🧣✂🪛📜📐🍧🚢🩳🪏🛷🧼🧦🥤🍝🔧🚤\
     🧽⭐🥩🍓👒🌻🕶🍣🦢🍠🩱💉🏓🌮🫖🧸☎🎾🥫🍅🔦🚜🪊🏆🎺🌷🏺📼🎻🏐🧇🍉🍷🍬🪀",
    // Workshop: whatever is made, mended or packed there.
    "🪗🚑🏈⚓🍼🎒🏸🥿🎈🪕💳💈⚾🧺🏀🛁⛱🛏🔔🚲🪃👢🥾🏹🥊🧹🫧🪣📯🚄🚌🚡🕯🛶🧢🏎🚓🚕🚗🚙\
     🐈♟🥢🧥☕🪙🏏👑🩼🎯🎲🚪👗🥁🪘✉🏭🪶🚒🧨🎣🚩🔥🩴🪈🥏🪭⚽🍳🎮👓🎓🎸👜🪉🚁👠🏒⛸🪪\
     👖🧃🔪🪁🍴🪢🏮👞🛟💄🧴🪄🀄🗺🪇🎖📢🎤🪞🏍🛵🐁🪆🗞🪂🎉⛽📞🎹✈📬📮🪴🎁🧩🪒🎗🎀💍🚧\
     🪨🛼👟⛵🧂🥪🎷🧣🛴📜🛍🛒🩳🪏🚿🛹🛷🤿🧼🧦🛋🥤🚤🕷🕸🧽🥄🗿🧳👒🕶🩱🗡👕🏓🫖🧸🎾⛺🎭\
     🎟🥫🧻🪥🎩🚜🚥🚦🚂🚃🪎🪊🏆🚚🚛🛻🎺☂🌂🏺🎻🏐🗑⌚💧🎐🪀",
    // New Year: the reunion dinner, flowers, lucky animals, gifts, games and the way home.
    "🧮⏰🍎🍏🍆🎒🏸🧶🥿🍌🧺🏀🦇🫘🐝🍺🚲🫐📖📚🪃👢🍚🥦🧹🧋🫧🪣🚄🚌🦋🍰📅📷🧢🚕🚗🍮📦🥕\
     🐈🐱🪑🌰🐤🐔🌶🍫🎪☁🍀🥥☕🍪🌽🐄🦀🖍🥒🧁🌼🦌💎🐩🐶🚪🍩🕊👗🦆🌾🥚✉🪶🎡🐠🚩🔥🥏⚽\
     🍳🧄🫚🪿🍇🫑👜🎧💜🌺👠🍯⏳🏠🏡🍦🍨🫙👖🕹🧃🔑🥝🪢🐞🥬🌿👞🍋💡💄🦞🪷🥭🍖🎙🎤🥛🪞📱\
     🛵🍄🪡🗞🍜🧅🦪🖌🎨🦜🫛🦚🍐🖊🖋✏📞🌲✈🍿🪴🥔🦐🎃🐰📻🫜🌈🧵💍🤖🛼🌹👟🧂✂🛴🌱🍧⛴\
     🛍🛒🛹🛋🥤🥄🦑🍓🧳☀🌻🦢🍠☎📺🎭🎟🎫🍅🚂🌷🐢☂⌚🍉🎐",
];
