"""The hypermedia API and its client. All of it needs the extra `web`."""
