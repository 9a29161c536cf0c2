"""What the tile engine and the warp-specialized engine share."""
