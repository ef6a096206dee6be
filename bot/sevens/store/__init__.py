"""Tables and queries. The service decides what is one transaction."""
