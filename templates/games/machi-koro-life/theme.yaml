format: 1
name: Scrapbook
description: Snapshots and daydreams on cream paper.

palette:
  paper: "#fffaf0"
  ink: "#33284a"
  accent: "#c72a50"
  trim: "#ffd04d"
  ground: "#fdeccb"
  night: "#343a78"
  # The four kinds of life card. Each is dark enough for white lettering.
  blue: "#2569b3"
  green: "#22794d"
  red: "#c5372f"
  purple: "#7a48ad"
fonts:
  display: {family: Fredoka, weight: 600}
  symbol: {family: Fredoka, weight: 600}
