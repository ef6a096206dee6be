export-under-way = Din eksport er ved at blive lavet og kommer her om et øjeblik.
being-deleted = Dine data er ved at blive slettet. Prøv igen om et øjeblik.
record-damaged = De gemte data, som det kræver, er beskadiget og lagt til side. Dine andre spil er i orden.
