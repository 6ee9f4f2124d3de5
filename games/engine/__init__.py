"""What every game stands on: the loop, input, drawing, sound, runs and the Host protocol."""
