"""The parts of Seahaven's screens. `bot.ui.board` puts a board together from them."""
