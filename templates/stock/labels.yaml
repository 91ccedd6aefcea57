# The figures agree with the gLabels product templates. `first` is the first label's left and top.
avery-8293:
  {name: Avery 8293, paper: letter, size: 1.5in, grid: [4, 5], first: [0.5in, 0.75in], pitch: 2in}
onlinelabels-ol1025:
  {name: OnlineLabels OL1025, paper: letter, size: 1in, grid: [7, 9], first: [0.375in, 0.5in], pitch: 1.125in}
rayfilm-2525k:
  {name: Rayfilm 2525K, paper: a4, size: 25mm, grid: [7, 10], first: [8.5mm, 10mm], pitch: 28mm}
hisago-gb3019:
  {name: Hisago GB3019, paper: a4, size: 40mm, grid: [4, 6], first: [16mm, 13.5mm], pitch: 46mm}
