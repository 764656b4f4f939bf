"""A network as a policy over any action space: what the policy-gradient learners share."""
