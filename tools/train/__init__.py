"""The trainer that makes the two networks in engine/ai."""
