card:
  defaults: {title: "", name: $title, effect: "", text: $effect, picture: "", colour: accent}
  elements:
    - fill: $colour
    - fill: paper
      radius: 2mm
      padding: 3mm
      column:
        - {text: $name, font: display, size: 13pt}
        - {icon: $picture, when: $picture, colour: "${readable(colour, paper)}"}
        - {text: $text}
