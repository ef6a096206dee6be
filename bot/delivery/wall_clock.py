import discord


def now() -> float:
    """Unix time by discord.py's clock, which is the one that the simulator moves."""
    return discord.utils.utcnow().timestamp()
