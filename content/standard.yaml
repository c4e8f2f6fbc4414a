# The default rule set is all the files beside this one, merged. Those in rules/ change parts of it.
name: standard
summary: The four traditions, blended into one game.
