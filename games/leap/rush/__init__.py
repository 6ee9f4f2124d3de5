"""Shadow Leap's Rush: short crossings of generated lanes, where daring scores."""
