"""The winners of `tilework tune` as PyTorch operators."""
