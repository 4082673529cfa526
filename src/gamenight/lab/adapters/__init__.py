"""The parts of `lab.pettingzoo`, `lab.gymnasium` and `lab.openspiel` that users never import."""
