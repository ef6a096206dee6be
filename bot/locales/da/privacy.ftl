export-under-way = Dine data er ved at blive hentet og kommer her om et øjeblik.
being-deleted = Dine data er ved at blive slettet. Prøv igen om et øjeblik.
record-damaged = Jeg kan ikke læse de gemte data, der skal bruges her. De bliver liggende, og dine andre spil er i orden.
