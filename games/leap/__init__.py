"""Shadow Leap: five frogs to bring home, across a road and a river."""
