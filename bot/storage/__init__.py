"""Tables and queries. Functions take a connection; the services decide what is one transaction."""
