towntour_leaf(USES tour/curves tour/route tour/track)
