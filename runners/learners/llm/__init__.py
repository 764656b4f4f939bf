"""Language models as policies: `prompted` plays one as it is, and `tuned` trains an adapter."""
