"""The trainer that makes engine/ai/weights.bin."""
