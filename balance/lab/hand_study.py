"""What is known of a fresh hand in one setting: exact, sampled and published, side by side."""

from dataclasses import dataclass
from typing import Any

from balance.lab import published
from balance.lab.hands import Distributions
from balance.lab.sampling import Sample
from balance.lab.scoring import outcomes
from balance.lab.setting import STANDARD, Setting
from balance.lab.table import Table, percent

_TITLES = {
    "sum_pairs": ("Pairs in the hand that sum to a pile", "Pairs"),
    "matches": ("Cards in the hand that match a pile", "Cards"),
    "discards": ("Forced discards", "Cards"),
    "discard_value": ("Value discarded, by the article: the lowest cards", "Value"),
    "discard_value_legal": ("Value discarded, by the rules: never the matched card", "Value"),
}
_Z_NOTE = "z is how many standard errors a count lies from the exact chance."


@dataclass(frozen=True)
class HandStudy:
    setting: Setting
    exact: Distributions | None
    opening: Distributions | None
    sample: Sample | None = None

    def to_json(self) -> dict[str, Any]:
        figures: dict[str, Any] = {
            quantity: {value: self._figures(quantity, value) for value in self._values(quantity)}
            for quantity in _TITLES
        }
        return {**figures, "against_the_real_opening": self.opening}

    def tables(self) -> list[Table]:
        return [self._table(quantity) for quantity in _TITLES]

    def _samples(self, quantity: str) -> dict[str, Sample]:
        samples = {"sampled": self.sample} if self.sample else {}
        if self.setting == STANDARD and quantity in published.HANDS.counts:
            samples["published"] = published.HANDS
        return samples

    def _values(self, quantity: str) -> list[int]:
        """Those that can come up."""
        sources = [self.exact, self.opening, self.sample and self.sample.counts]
        return [
            value
            for value in range(outcomes(self.setting.hand)[quantity])
            if any(value in source[quantity] for source in sources if source)
        ]

    def _figures(self, quantity: str, value: int) -> dict[str, Any]:
        figures: dict[str, Any] = {"p": self.exact[quantity].get(value, 0.0)} if self.exact else {}
        for name, sample in self._samples(quantity).items():
            count = sample.counts[quantity].get(value)
            if count is None and sample is published.HANDS:
                continue  # The article does not count the deals that discard nothing.
            figures[f"{name}_count"] = count or 0
            if self.exact:
                figures[f"{name}_z"] = sample.z_score(quantity, value, figures["p"])
        return figures

    def _table(self, quantity: str) -> Table:
        title, unit = _TITLES[quantity]
        samples = self._samples(quantity)
        # An opening that never forces a discard has nothing to say about them.
        opening = (
            self.opening[quantity] if self.opening and self.opening[quantity].keys() - {0} else {}
        )
        headings = [unit, *(["Exact"] if self.exact else [])]
        for name in samples:
            headings += [name.capitalize(), *(["z"] if self.exact else [])]
        rows = []
        for value in self._values(quantity):
            figures = self._figures(quantity, value)
            row = [str(value), *([percent(figures["p"])] if self.exact else [])]
            for name, sample in samples.items():
                count, z = figures.get(f"{name}_count"), figures.get(f"{name}_z")
                row.append("" if count is None else percent(count / sample.deals))
                if self.exact:
                    row.append("" if z is None else f"{z:+z.1f}")
            rows.append([*row, percent(opening.get(value, 0))] if opening else row)
        notes = []
        if quantity == "sum_pairs":
            notes += [f"{name.capitalize()}: {s.deals:,} deals." for name, s in samples.items()]
            notes += [_Z_NOTE] if samples and self.exact else []
            notes += ["Opening is exact, against the markers."] if opening else []
        return Table(title, [*headings, "Opening"] if opening else headings, rows, " ".join(notes))
