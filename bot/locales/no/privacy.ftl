export-under-way = Dataene dine hentes nå og kommer hit om et øyeblikk.
being-deleted = Dataene dine slettes nå. Prøv igjen om et øyeblikk.
record-damaged = Jeg får ikke lest de lagrede dataene som trengs til dette. De blir liggende, og de andre spillene dine er i orden.
