"""Pictures: the palette, sprites, the font and the draw list."""
