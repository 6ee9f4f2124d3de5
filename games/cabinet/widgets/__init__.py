"""What screens are built from: menus, panels, notices and their decoration."""
