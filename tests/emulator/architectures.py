# One for each instruction set. The emulator's other architectures differ only in their sizes.
ARCHITECTURES = ("gfx908", "gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1151", "gfx1201")
