// The screen on method.

const methodScreen = () => [
  heading("Method", "How the rows of this page were found and scored."),
  card(
    "From sentences to rows",
    bullets(
      "Each sentence is parsed. Wordings such as “cities such as Lima” and “Lima, a city” put " +
        "a name in a class. A name with a class is a pair.",
      "Wordings such as “Lima is the capital of Peru” and “Ruiz founded Parallax” give facts. " +
        "What is denied, planned or asked gives none.",
      "The names of one thing are joined, and things that share a name are told apart. Where " +
        "a row rests on a guess, such as who “she” is, its sentence says so.",
      "A fact's years come from dates in its sentences, or else from the dates of the " +
        "documents that state it. They need not be when it began or ended.",
      "Each row gets a probability from how clearly and how often the text says it. The " +
        "weights were fitted on model-labelled rows of other text.",
    ),
  ),
  box(
    "columns",
    card("Pairs kept by threshold", thresholdPlot(summary.thresholds, summary.totals)),
    card(
      "Class sizes",
      summary.sizes.length ? bars(summary.sizes) : note("There are no classes."),
      note("Classes, by the number of their members."),
    ),
    card(
      "The J and K filter",
      sweepPlot(summary.sweep),
      note(
        "A cluster is a group of names that are used alike. Lines coincide where K makes no ",
        "difference. The filter is there for comparison: it did not choose this page's rows.",
      ),
    ),
  ),
];
