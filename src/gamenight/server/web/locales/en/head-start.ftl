### A head start: points that one seat is given, at a table of mixed strength.

head-start = Head start
    .help = Extra points for one seat, for all to see. The game is then unrated.
head-start-nobody = Nobody
# $name is a person's name, or a kind of seat such as "Easy bot".
head-start-seat = Seat { $number }: { $name }
head-start-points = Points of head start
# A narrow place leaves out what is in <span>.
head-start-tag = +{ $points }<span> head start</span>
head-start-rule = { $points ->
    [one] <bdi>{ $name }</bdi> has a head start of { $points } point.
   *[other] <bdi>{ $name }</bdi> has a head start of { $points } points.
}
