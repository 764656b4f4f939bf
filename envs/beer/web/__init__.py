"""The beer game in a browser: plain forms, and charts drawn on the server."""
