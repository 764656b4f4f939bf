"""From overrides to validated, fingerprinted runs."""
