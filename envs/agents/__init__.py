"""Playing policies, and algorithms that need no training."""
