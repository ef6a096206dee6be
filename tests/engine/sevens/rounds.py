from dataclasses import replace


def rewound(round, turns):
    """The round as it stood after its first `turns` turns."""
    return replace(round, history=round.history[:turns])
