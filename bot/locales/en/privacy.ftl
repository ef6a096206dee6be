export-under-way = Your export is being made, and arrives here in a moment.
being-deleted = Your data is being deleted. Try again in a moment.
record-damaged = I cannot read the stored record that this needs. It is kept as it is, and your other games are fine.
