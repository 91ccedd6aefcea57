format: 1
name: My Game
description: Say in a line what players do.
players: 2-4

theme: plain   # see: pnp list themes

options:
  chip: {default: 25mm, help: Diameter of a token}   # change it with --set chip=30mm

components:
  board:
    kind: board
    grid: {square: [6, 6], pitch: "${chip + 3mm}"}

  tokens:
    kind: token
    size: $chip
    pieces:
      # Every colour with every symbol, three times over. See: pnp list icons WORD
      - each: {colour: [firebrick, seagreen, steelblue], symbol: [castle, pine-tree, sail-boat]}
        count: 3

  cards:
    kind: card
    size: poker
    pieces: cards.csv   # one row for each different card

# What must be true of the set. pnp checks these before it prints anything.
rules:
  - {count: tokens, per: colour, is: 9, assumed: every colour has an equal chance}
  - {count: board.cells, at_least: "${count(tokens)}", assumed: every token can be placed}
  - {count: cards, at_least: "${players * 2}", assumed: a starting hand of two}
