"""`truco referee --assume`: the ruling if some testimony is true."""
