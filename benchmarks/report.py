"""Prints figures, and keeps count of the targets that they miss."""

from collections.abc import Sequence


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def heading(self, text: str) -> None:
        print(f"\n{text}", flush=True)

    def figure(self, name: str, value: str) -> None:
        print(f"  {name:<62} {value}", flush=True)

    def at_most(self, name: str, value: float, most: float) -> None:
        self._target(name, value, f"at most {most:g}", is_met=value <= most)

    def at_least(self, name: str, value: float, least: float) -> None:
        self._target(name, value, f"at least {least:g}", is_met=value >= least)

    def _target(self, name: str, value: float, target: str, *, is_met: bool) -> None:
        if not is_met:
            self.missed.append(name)
        shown = f"{value:,}" if isinstance(value, int) else f"{value:.2f}"
        self.figure(name, f"{shown} ({target}: {'met' if is_met else 'MISSED'})")


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def spread(seconds: Sequence[float]) -> str:
    median, high, longest = (1000 * percentile(seconds, each) for each in (50, 99, 100))
    return f"{median:,.0f} ms median, {high:,.0f} ms at 99%, {longest:,.0f} ms longest"
