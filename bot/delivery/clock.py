"""Unix time and sleeping, by discord.py's clock, which is the one that the simulator moves."""

import discord


def now() -> float:
    return discord.utils.utcnow().timestamp()


async def sleep(client: discord.Client, seconds: float, *, woken_by: str) -> bool:
    """Wait for the time or for `client.dispatch(woken_by)`, and say whether the whole time passed.

    simcord and the playground would sit out a plain sleep, but their clock skips a wait for an event.
    """
    try:
        await client.wait_for(woken_by, timeout=seconds)
    except TimeoutError:
        # discord.py keeps a wait that has timed out until its event comes.
        client.dispatch(woken_by)
        return True
    return False
