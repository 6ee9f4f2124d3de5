"""One screen to a file. A screen asks for what the player wants, and knows no other screen."""
