### The words of the trade that hints and lessons use.
### A term is underlined wherever one of its forms stands in a hint or a lesson. List in full, parted by commas, every plural,
### case and conjugation that your messages use. Capitals do not matter, and the longest form wins. In a script with spaces,
### only whole words are found. Leave out a form that is also an everyday word, as English leaves out "given".

glossary-cell-names-name = Cell names
glossary-cell-names-meaning = Rows count from the top and columns from the left, so r4c6 is the cell in row 4, column 6.

glossary-box-name = Box
glossary-box-forms = box, boxes
glossary-box-meaning = A block of cells with a thick border. Boxes are numbered in reading order.

glossary-house-name = House
glossary-house-forms = house, houses
glossary-house-meaning = A row, a column or a box: any set of cells in which a value may not repeat.

glossary-sees-name = Sees
glossary-sees-forms = see, sees
glossary-sees-meaning = Two cells see each other when they cannot hold the same value, as in one row, column or box.

glossary-given-name = Given
glossary-given-forms = givens
glossary-given-meaning = A value that was on the board from the start.

glossary-candidate-name = Candidate
glossary-candidate-forms = candidate, candidates
glossary-candidate-meaning = A value that an empty cell could still take.

glossary-pencil-marks-name = Pencil marks
glossary-pencil-marks-forms = pencil mark, pencil marks
glossary-pencil-marks-meaning = Small notes in a cell, which keep track of its candidates.

glossary-subset-name = Subset
glossary-subset-forms = subset, subsets
glossary-subset-meaning = Some cells of a house and just as many values, which belong to each other.

glossary-strong-link-name = Strong link
glossary-strong-link-forms = strong link, strong links
glossary-strong-link-meaning = Two candidates of which one must be true: a value's only two places in a house, or a cell's only two values.

glossary-weak-link-name = Weak link
glossary-weak-link-forms = weak link, weak links
glossary-weak-link-meaning = Two candidates that cannot both be true.

glossary-clash-name = Clash
glossary-clash-forms = clash, clashes
glossary-clash-meaning = Two candidates clash when they share a cell, or are the same value in cells that see each other.

glossary-fin-name = Fin
glossary-fin-forms = fin, fins
glossary-fin-meaning = A spare place or two for a value, without which a pattern such as an X-Wing would be exact.

glossary-pivot-name = Pivot
glossary-pivot-forms = pivot, pivots
glossary-pivot-meaning = The middle of a wing. Whichever value it takes, it forces one of the pincers.

glossary-pincer-name = Pincer
glossary-pincer-forms = pincer, pincers
glossary-pincer-meaning = One of the two ends of a wing, each of which the pivot sees.

glossary-web-name = Web
glossary-web-forms = web, webs
glossary-web-meaning = Candidates that are all joined by strong links, so that they are true and false by turns.

glossary-chain-name = Chain
glossary-chain-forms = chain, chains
glossary-chain-meaning = A run of steps, each of which forces the next.

glossary-almost-locked-set-name = Almost locked set
glossary-almost-locked-set-forms = almost locked set, almost locked sets
glossary-almost-locked-set-meaning = Some cells of a house with one candidate more than there are cells. If it loses one, it uses all the rest.

glossary-stem-name = Stem
glossary-stem-forms = stem, stems
glossary-stem-meaning = The middle cell of a Death Blossom. Each of its candidates forces a petal.

glossary-petal-name = Petal
glossary-petal-forms = petal, petals
glossary-petal-meaning = An almost locked set that would lose a value to the stem.

glossary-contradiction-name = Contradiction
glossary-contradiction-forms = contradiction, contradictions
glossary-contradiction-meaning = A broken rule. It proves that whatever was supposed on the way there is false.

glossary-cage-name = Cage
glossary-cage-forms = cage, cages
glossary-cage-meaning = A group of cells in a dashed outline, with a clue in its corner.

glossary-region-name = Region
glossary-region-forms = region, regions
glossary-region-meaning = An area of one colour, or within one thick border.

glossary-short-cut-name = Short cut
glossary-short-cut-forms = short cut, short cuts
glossary-short-cut-meaning = A step between two neighbouring cells that one path joins the long way round.

# Between a term and its meaning.
glossary-before-meaning = { ": " }
