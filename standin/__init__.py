"""A stand-in for Discord on loopback, so that the real process can be tested and measured in real time."""
