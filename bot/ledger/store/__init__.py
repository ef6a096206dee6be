"""The ledger's tables and queries."""
