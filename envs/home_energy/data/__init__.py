"""Reading weather and water-draw files."""
