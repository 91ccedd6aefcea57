# The look of each kind of piece that gives none of its own. A theme may replace any of these.

# What stands in the middle of a token or a tile: its symbol, or else its first value.
emblem:
  defaults: {icon: "", picture: "", symbol: "${icon or picture}", words: "${symbol or piece.label}"}
  elements:
    - icon: ${symbol or words}
      when: ${symbol or is-icon(words) or length(words) == 1}
      scale: ${0.8 if piece.shape == 'rectangle' else 0.88}
    - text: $words
      when: ${not symbol and not is-icon(words) and length(words) != 1}
      font: symbol
      size: 40%
      min-size: 4pt
      line-height: 1

# A ring of the colour's motif, so that the colour is never the only signal.
wreath:
  defaults: {motifs: 10, ring: 41.5%, motif-size: 12%, spin: 0}
  elements:
    - icon: $mark
      when: $mark
      repeat: $motifs
      with: {turn: "${(index - 1) * 360 / motifs}"}
      at: ["${50% + ring * sin(turn)}", "${50% - ring * cos(turn)}"]
      size: $motif-size
      rotate: ${turn + spin}

token:
  defaults: {colour: "", tint: "${colour or ink}", is-round: "${piece.shape == 'circle'}"}
  elements:
    - fill: {radial: ["${lighten(tint, 15%)}", $tint]}
    - use: wreath
      when: $is-round
      with: {mark: "${motif(colour)}", motifs: 12, ring: 40.5%, motif-size: 8%}
      colour: ${fade(contrast(tint), 75%)}
    - shape: inherit
      margin: ${16% if is-round else 11%}
      fill: paper
      stroke: ${darken(tint, 25%)}
      stroke-width: 2%
      colour: ${readable(tint, paper)}
      stack: [use: emblem]

token-back:
  - fill: accent
  - fill: {pattern: lattice, size: 25%, colour: "${fade(paper, 25%)}"}

tile: token

marker:
  defaults: {colour: accent}
  elements:
    - fill: $colour
    - {use: emblem, shape: inherit, margin: 14%}

die:
  defaults: {colour: paper}
  with:
    pips:
      - []
      - [[0, 0]]
      - [[-1, 1], [1, -1]]
      - [[-1, 1], [0, 0], [1, -1]]
      - [[-1, -1], [-1, 1], [1, -1], [1, 1]]
      - [[-1, -1], [-1, 1], [0, 0], [1, -1], [1, 1]]
      - [[-1, -1], [-1, 0], [-1, 1], [1, -1], [1, 0], [1, 1]]
    has-pips: ${face in range(0, 6)}
  elements:
    - {id: ground, fill: $colour}
    - id: pip
      shape: circle
      repeat: ${pips[face + 1] if has-pips else 0}
      at: ["${50% + item[1] * 26%}", "${50% + item[2] * 26%}"]
      size: 19%
      colour: ${contrast(colour)}
    - use: emblem
      when: ${not has-pips}
      with: {symbol: "", words: $face}
      colour: ${contrast(colour)}

backdrop:
  - fill: ground
  - fill: {pattern: lattice, size: 14mm, colour: "${fade(accent, 12%)}"}

# Art for the four corners that a round or hexagonal playing area leaves over.
corners:
  defaults: {scenery: ""}
  elements:
    - image: ${scenery}/corner-${index}
      when: $scenery
      repeat: [top-left, top-right, bottom-left, bottom-right]
      anchor: $item
      x: ${0% if index mod 2 else 100%}
      y: ${0% if index < 3 else 100%}
      width: ${piece.width * 69 / 292}
      height: ${piece.width * 119 / 292}

space:
  - {shape: inherit, fill: space, stroke: "${mix(accent, space, 45%)}", stroke-width: 0.4mm}

board:
  - use: backdrop
  - {cells: [use: space], when: "${piece.grid}"}
  - {text: "${plain(game.name)}", when: "${not piece.grid}", font: display, size: 12%, colour: accent}

# The background of a player aid or a score track.
panel:
  - fill: paper
  - {shape: inherit, margin: 2.5mm, radius: 2mm, stroke: trim, stroke-width: 0.4mm}

aid:
  defaults: {title: "${piece.title}", name: $title, text: ""}
  elements:
    - use: panel
    - margin: 3mm
      gap: 3mm
      valign: top
      column:
        - {text: $name, font: display, size: 16pt, colour: accent}
        - {text: $text, size: 10pt, align: start, paragraph-gap: 1.5mm}

sheet:
  defaults: {title: "${piece.title}", name: $title, text: ""}
  elements:
    - gap: 6mm
      valign: top
      align: start
      column:
        - {text: $name, font: display, size: 26pt, colour: accent}
        - {fill: trim, height: 0.5mm}
        - {text: $text, size: 11pt, line-height: 1.35, paragraph-gap: 2mm}
