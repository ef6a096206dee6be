"""The rules, solvers and players. Pure: no Discord, database, clock or global random."""
