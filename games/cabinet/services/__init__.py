"""What the screens use and what outlives them. No service knows a screen."""
