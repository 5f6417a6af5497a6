nothing: nothing
with-kickers: "{hand} with {kickers:space}"
high-card-0: high card
high-card-1: "{first} high"
pair-0: a pair
pair-1: a pair of {first}
two-pair-0: two pair
two-pair-1: two pair, {first} up
two-pair-2: two pair, {first} and {second}
three-of-a-kind-0: three of a kind
three-of-a-kind-1: three {first}
straight-0: a straight
straight-1: a straight, {first} high
flush-0: a flush
flush-1: a flush, {first} high
full-house-0: a full house
full-house-1: a full house of {first}
full-house-2: a full house, {first} over {second}
four-of-a-kind-0: four of a kind
four-of-a-kind-1: four {first}
straight-flush-0: a straight flush
straight-flush-1: a straight flush, {first} high
one-2: two
many-2: twos
one-3: three
many-3: threes
one-4: four
many-4: fours
one-5: five
many-5: fives
one-6: six
many-6: sixes
one-7: seven
many-7: sevens
one-8: eight
many-8: eights
one-9: nine
many-9: nines
one-10: ten
many-10: tens
one-11: jack
many-11: jacks
one-12: queen
many-12: queens
one-13: king
many-13: kings
one-14: ace
many-14: aces
