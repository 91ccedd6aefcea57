a4: {name: A4, size: 210x297mm}
letter: {name: Letter, size: 8.5x11in}
a3: {name: A3, size: 297x420mm}
12x12in: {name: 12 × 12 in, size: 12x12in}
a5: {name: A5, size: 148x210mm}
legal: {name: Legal, size: 8.5x14in}
tabloid: {name: Tabloid, size: 11x17in}
