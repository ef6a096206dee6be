export-under-way = Your export is being made, and arrives here in a moment.
being-deleted = Your data is being deleted. Try again in a moment.
record-damaged = The stored record that this needs is damaged, and has been set aside. Your other games are fine.
