export-under-way = Din eksport er ved at blive lavet og kommer her om et øjeblik.
being-deleted = Dine data er ved at blive slettet. Prøv igen om et øjeblik.
record-damaged = Jeg kan ikke læse de gemte data, som det kræver. De bliver liggende, og dine andre spil er i orden.
