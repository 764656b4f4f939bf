"""What sites and their clients share. All but `linked` need the extra `web`."""
