"""Both halves of a double tap reach the bot before it has handled either."""

from tests.support.club import opened, playable, shown, told


async def test_join_gives_one_panel_and_no_refusal(club):
    for number in range(8):
        table = await club.open(club.member(f"Host {number}"), "sevens start")
        first, second = await club.double_tap(club.member(f"Guest {number}"), table, "Join")
        assert "You have a seat" in shown(opened(first))
        assert not opened(second)


async def test_a_card_moves_once_and_nothing_is_called_out_of_date(club):
    for number in range(8):
        person = club.member(f"Player {number}")
        board = await club.open(person, "seahaven play", deal=1)
        assert "6♦" in playable(board)
        assert not any(map(told, await club.double_tap(person, board, "6♦")))
        assert (await club.game(board)).moves == 1


async def test_a_deletion_has_one_answer(club):
    await club.open(club.ann, "seahaven play", deal=1)
    question = opened(await club.ann.click(await club.open(club.ann, "privacy"), label="Delete my data"))
    results = await club.double_tap(club.ann, question, "Yes, delete")
    assert "is deleted" in shown(question)
    assert not any(result.followups or "being deleted" in told(result) for result in results)
