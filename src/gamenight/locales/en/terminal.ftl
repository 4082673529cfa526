### The command line's and the lab's own output is English. It takes only these from here.

list = { $items }
count-tables = { $count ->
    [one] { $count } table
   *[other] { $count } tables
}
count-comparisons = { $count ->
    [one] { $count } comparison
   *[other] { $count } comparisons
}
count-differences = { $count ->
    [one] { $count } difference
   *[other] { $count } differences
}
count-figures = { $count ->
    [one] { $count } figure
   *[other] { $count } figures
}
