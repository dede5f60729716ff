"""A PyBadge made of Blinka and simulated chips. It knows nothing of the game that it runs."""
