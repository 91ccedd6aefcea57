# The cards that each print shop makes: the finished size, and the picture at 300 dpi with bleed.
gamecrafter:
  cards:
    Poker Deck: {size: 2.5x3.5in, pixels: [825, 1125]}
    Euro Poker Deck: {size: 63x88mm, pixels: [825, 1125]}
    Bridge Deck: {size: 2.25x3.5in, pixels: [750, 1125]}
    US Game Deck: {size: 2.2x3.43in, pixels: [750, 1125]}
    Tarot Deck: {size: 2.75x4.75in, pixels: [900, 1500]}
    Jumbo Deck: {size: 3.5x5.5in, pixels: [1125, 1725]}
    Business Deck: {size: 2x3.5in, pixels: [675, 1125]}
    Mini Deck: {size: 1.75x2.5in, pixels: [600, 825]}
    Micro Deck: {size: 1.25x1.75in, pixels: [450, 600]}
mpc:
  cards:
    Poker: {size: 2.5x3.5in, pixels: [822, 1122]}
    Standard: {size: 63x88mm, pixels: [816, 1110]}
    Bridge: {size: 2.25x3.5in, pixels: [747, 1122]}
    Tarot: {size: 2.75x4.75in, pixels: [897, 1497]}
    Mini: {size: 1.75x2.5in, pixels: [597, 822]}
