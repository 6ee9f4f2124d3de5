"""What every game stands on: the loop, input, drawing, sound, playback and the Host protocol."""
