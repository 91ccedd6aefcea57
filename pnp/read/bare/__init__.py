"""Write the game file for a bare deck, which is only a spreadsheet or a folder of pictures."""
