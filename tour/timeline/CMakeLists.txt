towntour_leaf(USES tour/camera tour/curves tour/obstacles tour/route)
