"""The parts of the Sevens table and panel, and the messages that go with them."""
