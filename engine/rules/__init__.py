"""Cards, a trick, a deal, a match, and what one seat can see."""
