export-under-way = Eksporten din lages nå og kommer her om et øyeblikk.
being-deleted = Dataene dine slettes nå. Prøv igjen om et øyeblikk.
record-damaged = De lagrede dataene som trengs til dette, er skadet og lagt til side. De andre spillene dine er i orden.
