"""Maps: grids with blocked cells, thin walls or costly ground, read from text and searched."""
