"""The warp-specialized engine for sm_90."""
